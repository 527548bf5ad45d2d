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

bool cx_wordsearch_add_word(cx_wordsearch *puzzle, cx_span spelling, bool is_quoted, cx_place place,
                            cx_context *context)
{
    cx_sought_word word;
    if (!cx_sought_word_read(&word, spelling, place, &puzzle->folding, context))
        return false;
    word.is_quoted = is_quoted;
    for (int i = 0; i < puzzle->word_count; i++) {
        if (strcmp(puzzle->words[i].name, word.name) == 0) {
            cx_warn(&context->warnings, NULL, place, "%s is listed again, and is used once",
                    word.spelling);
            return true;
        }
    }
    if (puzzle->word_count == CX_WORDSEARCH_MAX_WORDS)
        return cx_fail_limit(&context->error, place,
                             "the list has over the limit of %d words for a word search",
                             CX_WORDSEARCH_MAX_WORDS);
    return CX_APPEND(context->arena, puzzle->words, puzzle->word_count, word) ||
           cx_fail_memory(&context->error);
}

bool cx_wordsearch_borrow_words(cx_wordsearch *puzzle, cx_context *context)
{
    cx_entries entries;
    if (!cx_entries_read(context->options->words, &puzzle->folding, context->arena,
                         &context->warnings, &entries, &context->error))
        return false;
    for (const cx_entry *entry = entries.items; entry < entries.items + entries.count; entry++)
        if (entry->score >= context->options->min_score &&
            !cx_wordsearch_add_word(puzzle, entry->spelling, false, CX_NOWHERE, context))
            return false;
    return puzzle->word_count > 0 ||
           cx_fail_option(&context->error, "min-score", "no word scores as much as --min-score");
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
