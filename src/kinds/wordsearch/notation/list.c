/*
 * A word search's own words. The grid settles whether ICE CREAM is one word or two, and whether a
 * colon ends a caption or starts a clue.
 */
#include "kinds/wordsearch/notation/notation.h"
#include "lexicon/lost_letters.h"

#define DIGITS "0123456789"
#define LONGEST_ASIDE 3

typedef struct list_reader {
    cx_wordsearch *puzzle;
    cx_context *context;
    cx_loss_survey losses;
    bool has_digits;    /* in the grid */
    bool has_clues;     /* after its words, as in "cat: a pet" */
    bool drops_numbers; /* of the line in hand, as scores or numbering, since it has words too */
} list_reader;

/* A single letter is in most grids, so it tells nothing and does not count. */
static bool is_in_grid(const list_reader *reader, cx_span text)
{
    cx_char letters[CX_GRID_MAX_SIDE];
    size_t length = cx_fold(&reader->puzzle->folding, text, letters, CX_GRID_MAX_SIDE);
    return length > 1 && length <= CX_GRID_MAX_SIDE &&
           cx_grid_has_word(&reader->puzzle->grid, letters, (int)length);
}

/* Whether it has letters, and is no score or numbering. */
static bool is_word(const list_reader *reader, cx_span text)
{
    cx_char letters[LONGEST_ASIDE];
    size_t length = cx_fold(&reader->puzzle->folding, text, letters, LONGEST_ASIDE);
    for (size_t i = 0; i < length; i++)
        if (!reader->drops_numbers || length > LONGEST_ASIDE || letters[i] > '9')
            return true;
    return false;
}

/* How many words it is, if the grid lacks it but has most of its parts; or else 0. */
static int count_parts(const list_reader *reader, cx_span phrase)
{
    int parts = 0, found = 0;
    if (!cx_span_find_any(phrase, " ") || is_in_grid(reader, phrase))
        return 0;
    for (cx_span rest = phrase, part; cx_next_token(&rest, " ", &part);) {
        parts += is_word(reader, part);
        found += is_in_grid(reader, part);
    }
    bool is_too_long = cx_fold(&reader->puzzle->folding, phrase, NULL, 0) > CX_GRID_MAX_SIDE;
    return is_too_long || 2 * found > parts ? parts : 0;
}

static bool add_word(list_reader *reader, cx_span text, bool is_quoted, cx_place place)
{
    cx_wordsearch *puzzle = reader->puzzle;
    cx_context *context = reader->context;
    cx_sought_word word;
    if (!is_word(reader, text))
        return true;
    if (puzzle->word_count == CX_WORDSEARCH_MAX_WORDS)
        return cx_fail_limit(&context->error, place, "the list has over the limit of %d words",
                             CX_WORDSEARCH_MAX_WORDS);
    if (!cx_sought_word_read(&word, text, place, &puzzle->folding, context))
        return false;
    word.is_quoted = is_quoted;
    cx_loss_survey_add(&reader->losses, cx_span_of(word.spelling), place.line);
    return CX_APPEND(context->arena, puzzle->words, puzzle->word_count, word) ||
           cx_fail_memory(&context->error);
}

/* Takes what stands between separators or quotes, without a bullet or a length. */
static bool next_entry(const list_reader *reader, cx_span *rest, cx_span *text, bool *is_quoted)
{
    cx_span_skip(rest, " " CX_CELL_SEPARATORS);
    *rest = cx_without_list_mark(*rest);
    *is_quoted = cx_span_starts_with(*rest, "\"");
    if (!cx_next_token(rest, *is_quoted ? "\"" : CX_CELL_SEPARATORS, text))
        return false;
    if (*is_quoted && cx_span_starts_with(*rest, "\""))
        *rest = cx_span_after(*rest, 1);
    const char *length = *is_quoted || reader->has_digits ? NULL : cx_find_text(*text, " (");
    if (length && cx_span_only(cx_span_between(length, cx_span_end(*text)), " ()-" DIGITS))
        *text = cx_span_between(text->data, length);
    *text = cx_span_trim(*text);
    return true;
}

static bool has_word_of_grid(const list_reader *reader, cx_span entries)
{
    bool is_quoted;
    for (cx_span text; next_entry(reader, &entries, &text, &is_quoted);)
        if (is_in_grid(reader, text) || (!is_quoted && count_parts(reader, text) > 0))
            return true;
    return false;
}

/* Cuts a line at a colon in its first entry, if there is one. */
static bool cut_at_colon(cx_span line, cx_span *before, cx_span *after)
{
    const char *colon = cx_span_find_any(line, ":\"" CX_CELL_SEPARATORS);
    if (!colon || *colon != ':')
        return false;
    *before = cx_span_between(line.data, colon);
    *after = cx_span_between(colon + 1, cx_span_end(line));
    return true;
}

/* Tells "cat: a pet" from "Pets: cat, dog", and fails on a line that could be either. */
static bool look_for_clue(list_reader *reader, cx_passage line)
{
    cx_span before, after;
    if (!cut_at_colon(line.text, &before, &after) || cx_span_only(after, " " CX_CELL_SEPARATORS) ||
        !has_word_of_grid(reader, before))
        return true;
    cx_place place = cx_place_in(line.line, cx_span_end(before));
    if (has_word_of_grid(reader, after))
        return cx_fail(&reader->context->error, place,
                       "the grid has words from both sides of this colon; remove the caption or "
                       "the clue, or put a comma between two words");
    if (!reader->has_clues)
        cx_warn(&reader->context->warnings, NULL, place,
                "the grid lacks what follows this colon, so that is left out as a clue");
    reader->has_clues = true;
    return true;
}

static bool read_line(list_reader *reader, cx_passage line)
{
    cx_span before, after;
    if (cut_at_colon(line.text, &before, &after)) {
        bool is_clue = reader->has_clues && !cx_span_only(after, " " CX_CELL_SEPARATORS) &&
                       !has_word_of_grid(reader, after);
        line.text = is_clue ? before : after;
    }
    reader->drops_numbers =
        !reader->has_digits && !cx_span_only(line.text, " " DIGITS CX_CELL_SEPARATORS);
    bool is_quoted;
    for (cx_span text, part; next_entry(reader, &line.text, &text, &is_quoted);) {
        cx_place place = cx_place_in(line.line, text.data);
        int parts = is_quoted ? 0 : count_parts(reader, text);
        if (parts == 2)
            cx_warn(&reader->context->warnings, NULL, place,
                    "'%.*s' is read as two words, as the grid has them only apart",
                    CX_SPAN_ARGS(text));
        while (cx_next_token(&text, parts > 0 ? " " : "", &part))
            if (!add_word(reader, part, is_quoted, place))
                return false;
    }
    return true;
}

/* Whether the list starts with a paragraph of rows that a blank line has cut off the grid. */
static bool starts_with_rows(const list_reader *reader, const cx_passage *lines, size_t count)
{
    size_t width = (size_t)reader->puzzle->grid.width, rows = 0;
    for (; rows < count && lines[rows].line.number == lines->line.number + rows; rows++) {
        cx_span text = cx_span_trim(lines[rows].line.text);
        if (cx_line_has_key(text, "words", NULL))
            break;
        if (cx_span_find_any(text, " :") || width < 2 ||
            cx_fold(&reader->puzzle->folding, text, NULL, 0) != width || is_in_grid(reader, text))
            return false;
    }
    return rows > 0 && (rows < count || reader->context->options->words.count > 0);
}

bool cx_wordsearch_has_heading(const cx_wordsearch *puzzle)
{
    const cx_sought_word *first = puzzle->words;
    return puzzle->word_count > 1 &&
           cx_span_is_among(cx_span_of(first->name), "words wordlist wordbank wordstofind") &&
           !cx_grid_has_word(&puzzle->grid, first->letters, first->length);
}

bool cx_wordsearch_read_list(cx_wordsearch *puzzle, const cx_passage *lines, size_t count,
                             cx_context *context)
{
    list_reader reader = {puzzle, context, .losses = {.folding = &puzzle->folding},
                          .has_digits = cx_wordsearch_has_digits(puzzle)};
    for (size_t i = 0; i < count; i++)
        if (!look_for_clue(&reader, lines[i]))
            return false;
    for (size_t i = 0; i < count; i++)
        if (!read_line(&reader, lines[i]))
            return false;
    cx_loss_survey_end(&reader.losses, NULL, &context->warnings);

    bool is_keyed = count > 0 && lines->text.data > lines->line.text.data;
    if (count > 1 && !is_keyed && cx_wordsearch_has_heading(puzzle)) {
        puzzle->words++;
        puzzle->word_count--;
    } else if (starts_with_rows(&reader, lines, count)) {
        return cx_fail(&context->error, cx_passage_place(*lines),
                       "this looks like a row of the grid: remove the blank line above it, or put "
                       "title: before a title");
    }
    return true;
}
