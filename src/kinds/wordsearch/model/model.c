#include "kinds/wordsearch/model/model.h"

#include "kinds/lettering.h"
#include "lexicon/entries.h"

bool cx_wordsearch_set_folding(cx_wordsearch *puzzle, const char *keep_letters, cx_context *context)
{
    cx_options options = *context->options;
    options.keep_letters = keep_letters;
    options.syllables = CX_SYLLABLES_ALWAYS;
    return cx_folding_of(puzzle->puzzle.labels, &options, &puzzle->folding, &context->error);
}

bool cx_sought_word_read(cx_sought_word *word, cx_span spelling, cx_place place,
                         const cx_folding *folding, cx_context *context)
{
    cx_char letters[CX_GRID_MAX_SIDE];
    size_t length = cx_fold(folding, spelling, letters, CX_GRID_MAX_SIDE);
    if (length > CX_GRID_MAX_SIDE)
        return cx_fail_limit(&context->error, place, "'%.*s...' has over the limit of %d letters",
                             CX_SPAN_ARGS(cx_text_clip(spelling, 40)), CX_GRID_MAX_SIDE);
    cx_buffer name = {0};
    for (size_t i = 0; i < length; i++)
        cx_buffer_unicode(&name, letters[i]);

    /* Between double quotes, any spelling must be able to stand on one line. */
    char *typed = cx_arena_string(context->arena, cx_span_trim(spelling));
    for (char *at = typed; at && (at = strpbrk(at, "\"\t\n")) != NULL;)
        *at = *at == '"' ? '\'' : ' ';
    *word = (cx_sought_word){typed, cx_buffer_keep(&name, context->arena),
                             cx_arena_copy(context->arena, letters, length * sizeof *letters),
                             (int)length, false};
    return (word->spelling && word->name && word->letters) || cx_fail_memory(&context->error);
}

static bool fail_too_many(size_t count, cx_error *error)
{
    return cx_fail_limit(error, CX_NOWHERE,
                         "the list has %zu words, and the limit for a word search is %d", count,
                         CX_WORDSEARCH_MAX_WORDS);
}

bool cx_wordsearch_borrow_words(cx_wordsearch *puzzle, cx_context *context)
{
    cx_entries entries;
    if (!cx_entries_read(context->options->words, &puzzle->folding, context->arena,
                         &context->warnings, &entries, &context->error))
        return false;
    if (entries.count > CX_WORDSEARCH_MAX_WORDS)
        return fail_too_many(entries.count, &context->error);
    puzzle->words = CX_NEW(context->arena, cx_sought_word, entries.count);
    if (!puzzle->words)
        return cx_fail_memory(&context->error);
    for (const cx_entry *entry = entries.items; entry < entries.items + entries.count; entry++) {
        if (entry->score < context->options->min_score)
            continue;
        cx_sought_word *word = &puzzle->words[puzzle->word_count++];
        if (!cx_sought_word_read(word, entry->spelling, CX_NOWHERE, &puzzle->folding, context))
            return false;
    }
    return puzzle->word_count > 0 ||
           cx_fail_option(&context->error, "min-score", "no word scores as much as --min-score");
}

bool cx_wordsearch_finish(cx_wordsearch *puzzle, cx_context *context)
{
    int listed = puzzle->word_count;
    size_t letters = 0;
    if (listed > CX_WORDSEARCH_MAX_WORDS)
        return fail_too_many((size_t)listed, &context->error);
    for (int i = 0; i < listed; i++)
        letters += (size_t)puzzle->words[i].length;
    if (!cx_trie_init(&puzzle->trie, letters, context->arena))
        return cx_fail_memory(&context->error);

    puzzle->word_count = 0;
    for (const cx_sought_word *word = puzzle->words; word < puzzle->words + listed; word++) {
        int next = puzzle->word_count;
        if (cx_trie_add(&puzzle->trie, word->letters, word->length, next) == next)
            puzzle->words[puzzle->word_count++] = *word;
        else
            cx_warn(&context->warnings, NULL, CX_NOWHERE, "%s is listed again, and is used once",
                    word->spelling);
    }
    return true;
}

void cx_wordsearch_cover(const cx_wordsearch *puzzle, const cx_ray *solution,
                         uint8_t cover[CX_WORDSEARCH_MAX_CELLS])
{
    memset(cover, 0, (size_t)cx_letter_count(&puzzle->grid));
    for (const cx_ray *ray = solution; ray < solution + puzzle->word_count; ray++) {
        for (int position = 0; position < ray->length; position++) {
            uint8_t *words = &cover[cx_ray_cell(&puzzle->grid, *ray, position)];
            *words += *words < 2;
        }
    }
}

void cx_wordsearch_write_leftovers(const cx_wordsearch *puzzle, const cx_ray *solution,
                                   bool as_message, cx_buffer *out)
{
    uint8_t cover[CX_WORDSEARCH_MAX_CELLS];
    cx_wordsearch_cover(puzzle, solution, cover);
    for (int cell = 0, word = 0, written = 0; cell < cx_letter_count(&puzzle->grid); cell++) {
        if (cover[cell])
            continue;
        if (as_message && written == puzzle->hidden[word]) {
            if (++word == puzzle->hidden_count)
                return;
            cx_buffer_char(out, ' ');
            written = 0;
        }
        cx_buffer_unicode(out, puzzle->grid.letters[cell]);
        written++;
    }
}

const char *cx_ray_cell_name(cx_ray ray, int position, cx_arena *arena)
{
    return cx_phrase_copy(
        arena, cx_cell_name(cx_ray_row(ray, position), cx_ray_column(ray, position)).text);
}

const char *cx_ray_name(cx_ray ray, cx_arena *arena)
{
    return cx_phrase(arena, "%s-%s", cx_ray_cell_name(ray, 0, arena),
                     cx_ray_cell_name(ray, ray.length - 1, arena));
}
