#include "search/words/fill/grid_problem.h"

#include <stdlib.h>

#include "base/bits.h"
#include "lexicon/stems.h"

/* A slot's cells in the problem, and their folded letters with 0 for an empty one. */
typedef struct folded_entry {
    int slot;
    size_t length;
    uint32_t *cells;
    cx_char *chars;
    bool is_complete;
} folded_entry;

typedef struct problem_builder {
    cx_grid_problem *problem;
    cx_arena *arena;
    const cx_alphabet *alphabet;

    /* A grid cell's letters are the cells from first[cell], of which there are span[cell]. */
    uint32_t *first, *span;
    cx_buffer chars; /* by the problem's cell */

    folded_entry *entries;
    cx_word_pool *pools;
    uint32_t pool_of_length[CX_MAX_WORD_LENGTH + 1]; /* its number and one, or 0 */
} problem_builder;

/* A cell that folds to several letters, as ß does, is a rebus to the solver. */
static bool fold_cell(problem_builder *build, int cell)
{
    const cx_grid_problem *problem = build->problem;
    const cx_folding *folding = cx_lexicon_folding(problem->terms.lexicon);
    cx_char letter = cx_grid_letter(problem->grid, problem->letters, cell);
    build->first[cell] = (uint32_t)cell;
    build->span[cell] = 1;
    if (letter == 0)
        return true;

    cx_span text = cx_span_of(CX_CELL_TEXT(&problem->grid->cells[cell], letter));
    CX_BUFFER_ITEMS(&build->chars, cx_char)[cell] = letter;
    size_t length = cx_fold(folding, text, CX_BUFFER_ITEMS(&build->chars, cx_char) + cell, 1);
    if (length <= 1)
        return true;
    build->first[cell] = (uint32_t)CX_BUFFER_COUNT(&build->chars, cx_char);
    build->span[cell] = (uint32_t)length;
    cx_char *chars = (void *)cx_buffer_extend(&build->chars, length * sizeof *chars);
    return chars && cx_fold(folding, text, chars, length) == length;
}

static bool add_cells(problem_builder *build)
{
    size_t size = (size_t)cx_grid_size(build->problem->grid);
    build->first = CX_NEW(build->arena, uint32_t, size);
    build->span = CX_NEW(build->arena, uint32_t, size);
    if (!build->first || !build->span || !cx_buffer_extend(&build->chars, size * sizeof(cx_char)))
        return false;
    memset(build->chars.data, 0, build->chars.size);
    for (int cell = 0; cell < (int)size; cell++)
        if (!fold_cell(build, cell))
            return false;

    size_t count = CX_BUFFER_COUNT(&build->chars, cx_char);
    uint64_t *letters = CX_NEW(build->arena, uint64_t, count);
    for (size_t cell = 0; letters && cell < count; cell++) {
        cx_char given = CX_BUFFER_ITEMS(&build->chars, cx_char)[cell];
        int letter = given ? cx_alphabet_find(build->alphabet, given) : CX_NO_LETTER;
        letters[cell] = given == 0               ? ~build->problem->terms.shunned_letters
                        : letter == CX_NO_LETTER ? 0
                                                 : cx_bit(letter);
    }
    build->problem->words.cell_count = (uint32_t)count;
    build->problem->words.cell_letters = letters;
    return letters != NULL;
}

static bool read_entry(problem_builder *build, int number, folded_entry *read)
{
    const cx_slot *slot = &build->problem->grid->slots[number];
    size_t length = 0;
    for (int i = 0; i < slot->length; i++)
        length += build->span[cx_slot_cell(slot, i)];
    *read = (folded_entry){number, length, CX_NEW(build->arena, uint32_t, length),
                           CX_NEW(build->arena, cx_char, length), true};
    if (!read->cells || !read->chars)
        return false;
    size_t at = 0;
    for (int i = 0; i < slot->length; i++) {
        int cell = cx_slot_cell(slot, i);
        for (uint32_t part = 0; part < build->span[cell]; part++, at++) {
            read->cells[at] = build->first[cell] + part;
            read->chars[at] = CX_BUFFER_ITEMS(&build->chars, cx_char)[read->cells[at]];
            read->is_complete &= read->chars[at] != 0;
        }
    }
    return true;
}

static void note_flaw(cx_grid_problem *problem, cx_flaw flaw, int slot, int other)
{
    if (problem->flaw != CX_FLAW_NONE)
        return;
    problem->flaw = flaw;
    problem->flawed_slots[0] = slot;
    problem->flawed_slots[1] = other;
}

static bool add_pool(problem_builder *build, size_t length)
{
    cx_grid_problem *problem = build->problem;
    const cx_words *words = cx_lexicon_indexed(problem->terms.lexicon, (int)length);
    uint64_t *banned = words ? CX_NEW(build->arena, uint64_t, words->blocks + 1) : NULL;
    if (!banned)
        return false;
    uint32_t good = cx_words_scoring(words, problem->terms.min_score);
    memset(banned + good / 64, 0xFF, (words->blocks + 1 - good / 64) * sizeof *banned);
    banned[good / 64] = ~cx_bits_below((int)(good % 64));

    build->pools[problem->words.pool_count++] =
        (cx_word_pool){words->length, words->count,     words->letters,
                       words->scores, .banned = banned, .index = words->index};
    build->pool_of_length[length] = problem->words.pool_count;
    return true;
}

static bool add_slots(problem_builder *build)
{
    cx_grid_problem *problem = build->problem;
    size_t count = (size_t)problem->grid->slot_count;
    cx_word_slot *slots = CX_NEW(build->arena, cx_word_slot, count);
    problem->words.slots = slots;
    problem->words.pools = build->pools =
        CX_NEW(build->arena, cx_word_pool, CX_MIN(count, CX_MAX_WORD_LENGTH));
    problem->grid_slots = CX_NEW(build->arena, int, count);
    build->entries = CX_NEW(build->arena, folded_entry, count);
    if (!slots || !build->pools || !problem->grid_slots || !build->entries)
        return false;
    for (int slot = 0; slot < (int)count; slot++) {
        folded_entry *open = &build->entries[slot];
        if (!read_entry(build, slot, open))
            return false;
        if (open->is_complete)
            continue;
        if (open->length > CX_MAX_WORD_LENGTH) {
            note_flaw(problem, CX_FLAW_TOO_LONG, slot, slot);
            continue;
        }
        if (build->pool_of_length[open->length] == 0 && !add_pool(build, open->length))
            return false;
        problem->grid_slots[problem->words.slot_count] = slot;
        slots[problem->words.slot_count++] =
            (cx_word_slot){build->pool_of_length[open->length] - 1, open->cells};
    }
    return true;
}

/* A complete entry counts as used, and may have to be listed. */
static bool use_entry(problem_builder *build, const folded_entry *given)
{
    cx_grid_problem *problem = build->problem;
    uint32_t pool = given->length <= CX_MAX_WORD_LENGTH ? build->pool_of_length[given->length] : 0;
    if (pool == 0 && !problem->terms.require_listed)
        return true;

    cx_listed_word word;
    if (!cx_lexicon_find(problem->terms.lexicon, given->chars, given->length, &word))
        return false;
    bool is_listed = word.number != CX_NO_WORD && word.score >= problem->terms.min_score;
    if (is_listed && pool > 0 && !problem->terms.repeats)
        cx_bitset_add((uint64_t *)build->pools[pool - 1].banned, word.number);
    if (!is_listed && problem->terms.require_listed)
        note_flaw(problem, CX_FLAW_UNLISTED, given->slot, given->slot);
    return true;
}

static void use_stems(const cx_char *chars, size_t length, cx_buffer *used)
{
    cx_stems stems = cx_stems_of(chars, length);
    cx_buffer_add(used, stems.hashes, (size_t)stems.count * sizeof stems.hashes[0]);
}

static bool is_theme(const cx_grid_problem *problem, int slot)
{
    return problem->terms.themes
               ? problem->terms.themes[slot]
               : cx_slot_is_complete(problem->grid, &problem->grid->slots[slot], NULL);
}

static bool add_dupe_rule(problem_builder *build)
{
    cx_grid_problem *problem = build->problem;
    cx_buffer used = {0};
    for (int slot = 0; slot < problem->grid->slot_count; slot++) {
        const folded_entry *given = &build->entries[slot];
        if (!given->is_complete)
            continue;
        use_stems(given->chars, given->length, &used);
        if (!problem->terms.no_theme_parts || !is_theme(problem, slot))
            continue;
        for (cx_phrase_part part = {0}; cx_next_phrase_part(given->length, &part);)
            use_stems(given->chars + part.start, part.length, &used);
    }
    size_t count = CX_BUFFER_COUNT(&used, uint64_t);
    uint64_t *stems = used.failed ? NULL : CX_NEW(build->arena, uint64_t, count + 1);
    if (stems && count > 0)
        qsort(memcpy(stems, used.data, used.size), count, sizeof *stems, cx_compare_uint64);
    cx_buffer_free(&used);
    cx_dupe_rule rule = {build->alphabet, stems, count};
    problem->words.dupes = cx_arena_copy(build->arena, &rule, sizeof rule);
    return stems && problem->words.dupes;
}

static int compare_letters(const folded_entry *a, const folded_entry *b)
{
    if (a->length != b->length)
        return a->length < b->length ? -1 : 1;
    return memcmp(a->chars, b->chars, a->length * sizeof *a->chars);
}

static int compare_entries(const void *left, const void *right)
{
    const folded_entry *a = left, *b = right;
    int order = compare_letters(a, b);
    return order != 0 ? order : a->slot - b->slot;
}

static bool add_complete_entries(problem_builder *build)
{
    cx_grid_problem *problem = build->problem;
    folded_entry *entries = build->entries;
    size_t count = 0, size = 0;
    for (int slot = 0; slot < problem->grid->slot_count; slot++) {
        if (entries[slot].is_complete) {
            size += entries[slot].length + 1;
            entries[count++] = entries[slot];
        }
    }
    uint8_t *text = CX_NEW(build->arena, uint8_t, size);
    if (!text)
        return false;
    problem->words.others = text;
    problem->words.others_size = size;
    for (size_t i = 0; i < count; i++) {
        if (!use_entry(build, &entries[i]))
            return false;
        for (size_t at = 0; at < entries[i].length; at++) {
            uint64_t letter = problem->words.cell_letters[entries[i].cells[at]];
            *text++ = letter ? (uint8_t)cx_bits_first(letter) : CX_GAP;
        }
        *text++ = CX_GAP;
    }

    qsort(entries, count, sizeof *entries, compare_entries);
    for (size_t i = 1; i < count && !problem->terms.repeats; i++)
        if (compare_letters(&entries[i - 1], &entries[i]) == 0)
            note_flaw(problem, CX_FLAW_REPEAT, entries[i - 1].slot, entries[i].slot);
    return true;
}

bool cx_grid_problem_init(cx_grid_problem *problem, const cx_grid *grid, const cx_char *letters,
                          const cx_fill_terms *terms, cx_arena *arena)
{
    problem_builder build = {problem, arena, .alphabet = cx_lexicon_alphabet(terms->lexicon)};
    *problem = (cx_grid_problem){.words = {.letter_count = build.alphabet->size,
                                           .repeats = terms->repeats,
                                           .max_shared = terms->max_shared},
                                 .grid = grid,
                                 .letters = letters,
                                 .terms = *terms};
    bool built = add_cells(&build) && add_slots(&build) &&
                 (!terms->no_dupes || add_dupe_rule(&build)) && add_complete_entries(&build);
    cx_buffer_free(&build.chars);
    return built;
}

void cx_grid_problem_read(const cx_grid_problem *problem, const cx_word_solver *solver,
                          cx_char *letters)
{
    const cx_alphabet *alphabet = cx_lexicon_alphabet(problem->terms.lexicon);
    const cx_grid *grid = problem->grid;
    for (int cell = 0, size = cx_grid_size(grid); cell < size; cell++) {
        letters[cell] = cx_grid_letter(grid, problem->letters, cell);
        if (letters[cell] != 0 || !cx_grid_is_open(grid, cell))
            continue;
        uint64_t left = cx_words_letters(solver, (uint32_t)cell);
        if (cx_bits_single(left))
            letters[cell] = alphabet->chars[cx_bits_first(left)];
        else if (!cx_cell_is_in_slot(&grid->cells[cell]))
            letters[cell] = alphabet->size > 0 ? alphabet->chars[0] : 'A';
    }
}

void cx_grid_problem_hints(const cx_grid_problem *problem, const cx_char *fill, uint8_t *hints)
{
    const cx_alphabet *alphabet = cx_lexicon_alphabet(problem->terms.lexicon);
    memset(hints, CX_GAP, problem->words.cell_count);
    for (int cell = 0; cell < cx_grid_size(problem->grid); cell++) {
        int letter = cx_alphabet_find(alphabet, fill[cell]);
        if (letter != CX_NO_LETTER)
            hints[cell] = (uint8_t)letter;
    }
}

cx_outcome cx_grid_problem_solve(const cx_grid_problem *problem, cx_word_solver *solver,
                                 cx_word_search *search, cx_budget *budget, cx_char *letters,
                                 uint8_t *hints)
{
    cx_words_begin(search, solver);
    cx_outcome outcome = cx_words_next(search, budget);
    if (outcome == CX_ENOUGH && letters)
        cx_grid_problem_read(problem, solver, letters);
    if (outcome == CX_ENOUGH && hints)
        cx_words_take_hints(solver, hints);
    cx_words_end(search);
    return outcome;
}

cx_listed_word cx_look_up_entry(const cx_lexicon *lexicon, const cx_grid *grid, const cx_char *fill,
                                int slot)
{
    const cx_slot *run = &grid->slots[slot];
    cx_char chars[CX_MAX_WORD_LENGTH];
    size_t length = 0;
    for (int position = 0; position < run->length && length <= CX_MAX_WORD_LENGTH; position++) {
        int cell = cx_slot_cell(run, position);
        length += cx_fold(cx_lexicon_folding(lexicon),
                          cx_span_of(CX_CELL_TEXT(&grid->cells[cell], fill[cell])), chars + length,
                          CX_MAX_WORD_LENGTH - length);
    }
    cx_listed_word word;
    cx_lexicon_find(lexicon, chars, length, &word);
    return word;
}
