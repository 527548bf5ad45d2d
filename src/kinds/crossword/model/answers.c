#include "kinds/crossword/model/answers.h"

#include <stdlib.h>

#include "lexicon/entries.h"
#include "lexicon/lexicon.h"

enum {
    LONGEST_LOOSE_MATCH = 256 /* a longer rebus matches only its own spelling */
};

/* As folding, but a symbol stays: in a cell it is an answer, and not punctuation. */
static void fold_cell(const cx_cell *cell, const cx_folding *folding, cx_buffer *letters)
{
    cx_span text = cx_span_of(CX_CELL_TEXT(cell, cell->letter));
    size_t before = letters->size;
    for (cx_span rest = text; rest.size > 0;) {
        cx_char folded[CX_MAX_FOLDED];
        int count = cx_fold_next(folding, &rest, folded);
        cx_buffer_add(letters, folded, (size_t)count * sizeof(cx_char));
    }
    for (bool is_symbol = letters->size == before; is_symbol && text.size > 0;) {
        cx_char symbol = cx_next_char(&text);
        cx_buffer_add(letters, &symbol, sizeof symbol);
    }
}

static size_t fold_into(const cx_cell *cell, const cx_folding *folding, cx_char *letters)
{
    return cx_fold(folding, cx_span_of(CX_CELL_TEXT(cell, cell->letter)), letters,
                   LONGEST_LOOSE_MATCH);
}

bool cx_cells_match(const cx_cell *a, const cx_cell *b, const cx_folding *folding)
{
    if (a->letter == b->letter && (a->letter != CX_REBUS || strcmp(a->rebus, b->rebus) == 0))
        return true;
    cx_char first[LONGEST_LOOSE_MATCH], second[LONGEST_LOOSE_MATCH];
    size_t length = fold_into(a, folding, first);
    return length > 0 && length <= LONGEST_LOOSE_MATCH && length == fold_into(b, folding, second) &&
           memcmp(first, second, length * sizeof *first) == 0;
}

static int compare_words(const cx_answer *a, const cx_answer *b)
{
    if (a->length != b->length)
        return a->length < b->length ? -1 : 1;
    return memcmp(a->letters, b->letters, a->length * sizeof(cx_char));
}

static int by_word_then_slot(const void *left, const void *right)
{
    const cx_answer *a = *(const cx_answer *const *)left, *b = *(const cx_answer *const *)right;
    int order = compare_words(a, b);
    return order != 0 ? order : (a > b) - (a < b);
}

static void sort_and_find_twins(cx_answers *answers)
{
    cx_answer **sorted = answers->sorted;
    for (int slot = 0; slot < answers->count; slot++)
        if (answers->items[slot].is_complete)
            sorted[answers->complete_count++] = &answers->items[slot];
    qsort(sorted, (size_t)answers->complete_count, sizeof *sorted, by_word_then_slot);
    for (int first = 0, next = 1; next < answers->complete_count; next++) {
        if (compare_words(sorted[first], sorted[next]) == 0)
            sorted[next]->twin = (int)(sorted[first] - answers->items);
        else
            first = next;
    }
}

static int compare_with_sorted(const void *key, const void *item)
{
    return compare_words(key, *(const cx_answer *const *)item);
}

int cx_answers_find(const cx_answers *answers, cx_span word)
{
    cx_char letters[CX_MAX_ENTRY_LENGTH];
    cx_answer key = {.letters = letters,
                     .length = cx_fold(&answers->folding, word, letters, CX_COUNT_OF(letters))};
    if (key.length > CX_COUNT_OF(letters))
        return CX_NO_SLOT;
    cx_answer **found = bsearch(&key, answers->sorted, (size_t)answers->complete_count,
                                sizeof *answers->sorted, compare_with_sorted);
    if (!found)
        return CX_NO_SLOT;
    return (*found)->twin != CX_NO_SLOT ? (*found)->twin : (int)(*found - answers->items);
}

static bool read_answer(cx_answer *answer, const cx_grid *grid, const cx_slot *slot,
                        const cx_folding *folding, cx_buffer *work, cx_arena *arena)
{
    *answer = (cx_answer){.twin = CX_NO_SLOT, .score = CX_UNLISTED};
    work->size = 0;
    cx_slot_write(grid, slot, NULL, work);
    answer->text = cx_arena_string(arena, cx_buffer_view(work));
    answer->is_complete = cx_slot_is_complete(grid, slot, NULL);
    if (!answer->is_complete)
        return answer->text && !work->failed;

    work->size = 0;
    for (int position = 0; position < slot->length; position++)
        fold_cell(&grid->cells[cx_slot_cell(slot, position)], folding, work);
    answer->length = CX_BUFFER_COUNT(work, cx_char);
    answer->letters = work->failed ? NULL : cx_arena_copy(arena, work->data, work->size);
    return answer->text && answer->letters;
}

bool cx_answers_read(cx_answers *answers, const cx_grid *grid, const cx_labels *labels,
                     cx_context *context)
{
    *answers = (cx_answers){
        .items = CX_NEW(context->arena, cx_answer, (size_t)grid->slot_count + 1),
        .count = grid->slot_count,
        .labels = labels,
        .sorted = CX_NEW(context->arena, cx_answer *, (size_t)grid->slot_count + 1),
    };
    if (!cx_folding_of(labels, context->options, &answers->folding, &context->error))
        return false;
    cx_buffer work = {0};
    bool ok = answers->items && answers->sorted;
    for (int slot = 0; ok && slot < grid->slot_count; slot++)
        ok = read_answer(&answers->items[slot], grid, &grid->slots[slot], &answers->folding, &work,
                         context->arena);
    cx_buffer_free(&work);
    if (!ok)
        return cx_fail_memory(&context->error);
    sort_and_find_twins(answers);
    return true;
}

bool cx_answers_score(cx_answers *answers, cx_context *context)
{
    answers->are_scored = true;
    const cx_lexicon *lexicon = NULL;
    for (cx_answer *answer = answers->items; answer < answers->items + answers->count; answer++) {
        if (!answer->is_complete || answer->length > CX_MAX_WORD_LENGTH)
            continue;
        lexicon = lexicon ? lexicon : cx_lexicon_of(answers->labels, context);
        if (!lexicon)
            return false;
        cx_listed_word word;
        if (!cx_lexicon_find(lexicon, answer->letters, answer->length, &word))
            return cx_fail_memory(&context->error);
        answer->score = word.number != CX_NO_WORD ? word.score : CX_UNLISTED;
    }
    return true;
}

bool cx_answers_score_if_able(cx_answers *answers, cx_context *context)
{
    return !cx_has_lexicon(answers->labels, context->options, NULL) ||
           cx_answers_score(answers, context);
}

int cx_answers_mean_score(const cx_answers *answers)
{
    int total = 0, listed = 0;
    for (int slot = 0; slot < answers->count; slot++) {
        if (answers->items[slot].score != CX_UNLISTED) {
            total += answers->items[slot].score;
            listed++;
        }
    }
    return listed > 0 ? (total * 10 + listed / 2) / listed : CX_UNLISTED;
}
