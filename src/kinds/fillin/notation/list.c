#include "kinds/fillin/notation/list.h"

#include <stdlib.h>

#include "lexicon/lost_letters.h"
#include "table/table.h"

#define LINES_TO_TELL_A_LANGUAGE 100

#define SEPARATORS ",;\t|"
#define DIGITS "0123456789"
#define QUOTED_SIZE 40
#define MOST_WORDS_IN_A_ROW 100 /* of a table, with those of its clue */

/* One way to read a list. */
typedef struct list_reading {
    const char *separators; /* between words; with none, it is a table with a column of them */
    bool has_header;        /* or, in a table, titles and headings */
    bool drops_extras; /* numbering and lengths beside words, Across and Down, and a last "and" */
} list_reading;

/* In order of preference. */
static const list_reading readings[] = {
    {SEPARATORS, false, false},     {SEPARATORS " ", false, false}, {"", false, false},
    {SEPARATORS, true, false},      {SEPARATORS " ", true, false},  {"", true, false},
    {SEPARATORS, false, true},      {SEPARATORS " ", false, true},  {"", true, true},
    {SEPARATORS "/", false, false},
};

typedef struct list_cursor {
    cx_fillin_lines lines;
    const list_reading *reading;
    cx_table table;
    const cx_warnings *warnings;
    int64_t titles; /* that have been left out */
    size_t next_line;
    cx_span rest;
    bool has_comma; /* the line in hand */
    bool has_directions, has_numbering;
} list_cursor;

static bool has_line(cx_fillin_lines lines, const char *text)
{
    for (size_t index = 0; index < lines.count; index++)
        if (cx_span_is(cx_span_trim(lines.items[index].text), text))
            return true;
    return false;
}

/* Three or more runs of digits, in a list that is mostly letters, are not among its words. */
static bool is_numbered(cx_fillin_lines lines)
{
    size_t numbers = 0, digits = 0, others = 0;
    for (size_t index = 0; index < lines.count; index++) {
        cx_span text = cx_fillin_without_preamble(lines.items[index].text);
        for (size_t at = 0; at < text.size; at++) {
            bool is_digit = cx_is_digit(text.data[at]);
            numbers += is_digit && (at == 0 || !cx_is_digit(text.data[at - 1]));
            digits += is_digit;
            others += cx_is_ascii_letter(text.data[at]) || (text.data[at] & 0x80);
        }
    }
    return numbers >= 3 && others > digits;
}

static list_cursor start_reading(cx_fillin_lines lines, const list_reading *reading)
{
    list_cursor cursor = {lines, reading,
                          .next_line = reading->has_header && reading->separators[0],
                          .rest = {"", 0}};
    if (reading->drops_extras) {
        cursor.has_directions = has_line(lines, "across") && has_line(lines, "down");
        cursor.has_numbering = is_numbered(lines);
    }
    if (!reading->separators[0])
        cursor.table = cx_table_of(cx_span_between(lines.items[0].text.data,
                                                   cx_span_end(lines.items[lines.count - 1].text)),
                                   NULL);
    return cursor;
}

static cx_span trimmed_of(cx_span token, const char *characters)
{
    cx_span_skip(&token, characters);
    return cx_span_strip_end(token, characters);
}

static cx_span without_extras(const list_cursor *cursor, cx_span token)
{
    bool joins_last = cursor->has_comma && cursor->rest.size > 0 && cx_span_is(token, "and") &&
                      !cx_span_find_any(cursor->rest, ",");
    bool is_direction =
        cursor->has_directions && (cx_span_is(token, "across") || cx_span_is(token, "down"));
    if (joins_last || is_direction)
        token.size = 0;
    return cursor->has_numbering ? trimmed_of(token, DIGITS " .()") : token;
}

static bool start_line(list_cursor *cursor)
{
    if (cursor->next_line >= cursor->lines.count)
        return false;
    cursor->rest = cx_fillin_without_preamble(cursor->lines.items[cursor->next_line++].text);
    cursor->has_comma = cursor->reading->drops_extras && cx_span_find_any(cursor->rest, ",");
    return true;
}

static int compare_with_line(const void *at, const void *item)
{
    const cx_line *line = item;
    return (const char *)at < line->text.data ? -1 : (const char *)at > cx_span_end(line->text);
}

/* The table's text also has the settings that stand between the list's lines. */
static bool start_row(list_cursor *cursor)
{
    cx_fillin_lines lines = cursor->lines;
    for (cx_table_row row; cx_table_next(&cursor->table, &row);) {
        const cx_line *line =
            bsearch(row.text.data, lines.items, lines.count, sizeof *line, compare_with_line);
        if (!line || cx_fillin_is_heading(row.text))
            continue;
        if (!row.is_title || !cursor->reading->has_header) {
            cursor->next_line = (size_t)(line - lines.items) + 1;
            cursor->rest = cx_fillin_without_preamble(row.fields[CX_FIELD_WORD].text);
            return true;
        }
        cursor->titles++;
        cx_warn(cursor->warnings, NULL, line->number ? cx_line_start(*line) : CX_NOWHERE,
                "left out '%.*s', which looks like a heading and is one word too many",
                CX_SPAN_ARGS(cx_text_clip(cx_span_trim(row.text), QUOTED_SIZE)));
    }
    return false;
}

/* Gives the next word's spelling and returns its length, or 0 at the end of the list. */
static size_t next_word(list_cursor *cursor, const cx_folding *folding, cx_span *spelling,
                        cx_char letters[CX_MAX_WORD_LENGTH])
{
    for (;;) {
        while (!cx_next_token(&cursor->rest, cursor->reading->separators, spelling))
            if (!(cursor->reading->separators[0] ? start_line(cursor) : start_row(cursor)))
                return 0;
        *spelling = trimmed_of(*spelling, " \"'");
        if (cursor->reading->drops_extras)
            *spelling = without_extras(cursor, *spelling);
        size_t length = cx_fold(folding, *spelling, letters, CX_MAX_WORD_LENGTH);
        if (length > 0)
            return length;
    }
}

static cx_fillin_fit measure(cx_fillin_lines lines, size_t reading, const cx_slot_lengths *lengths,
                             const cx_folding *folding)
{
    cx_slot_lengths left = *lengths;
    cx_fillin_fit fit = {.reading = reading};
    list_cursor cursor = start_reading(lines, &readings[reading]);
    cx_span spelling;
    cx_char letters[CX_MAX_WORD_LENGTH];
    for (size_t length; (length = next_word(&cursor, folding, &spelling, letters)) > 0;) {
        int *waiting = &left.slots[length <= CX_MAX_WORD_LENGTH && left.slots[length] ? length : 0];
        fit.words++;
        if (*waiting > 0) {
            --*waiting;
            fit.matched++;
        }
    }
    fit.titles = cursor.titles;
    fit.misfit = fit.words - fit.matched;
    for (int length = 0; length <= CX_MAX_WORD_LENGTH; length++)
        fit.misfit += left.slots[length];
    return fit;
}

/* Dropping fields or a header could hide surplus words, so it takes a reason beyond the fit. */
static bool is_conceivable(cx_fillin_lines lines, const list_reading *reading)
{
    if (reading->separators[0])
        return !reading->has_header ||
               (lines.count > 1 && cx_fillin_is_header(lines.items[0].text));
    size_t with_fields = 0, with_separators = 0;
    for (size_t index = 0; index < lines.count; index++) {
        with_fields += cx_first_separator(lines.items[index].text, SEPARATORS ":-") != 0;
        with_separators += cx_first_separator(lines.items[index].text, SEPARATORS) != 0;
    }
    return lines.count > 0 && (2 * with_fields > lines.count || with_separators == 0 ||
                               start_reading(lines, reading).table.layout.entry_fields > 0);
}

static cx_fillin_fit best_fit(cx_fillin_lines lines, const cx_slot_lengths *lengths,
                              const cx_folding *folding)
{
    cx_fillin_fit best = measure(lines, 0, lengths, folding);
    int64_t slots = best.misfit - best.words + 2 * best.matched;
    bool is_far_too_long = false; /* to be a table of the words, which is slow to read */
    for (size_t index = 1; index < CX_COUNT_OF(readings) && best.misfit > 0; index++) {
        if ((is_far_too_long && !readings[index].separators[0]) ||
            !is_conceivable(lines, &readings[index]))
            continue;
        cx_fillin_fit fit = measure(lines, index, lengths, folding);
        is_far_too_long |= fit.words > MOST_WORDS_IN_A_ROW * (slots + 1);
        if (fit.misfit <= best.misfit && fit.matched >= best.matched &&
            (fit.misfit < best.misfit || fit.matched > best.matched))
            best = fit;
    }
    return best;
}

static bool is_ascii(cx_fillin_lines lines)
{
    for (size_t index = 0; index < lines.count; index++)
        if (cx_text_length(lines.items[index].text) != lines.items[index].text.size)
            return false;
    return true;
}

/* Counts in syllables or in characters, whichever suits the slots, and leaves `folding` so. */
static cx_fillin_fit fit_either_way(cx_fillin_lines lines, const cx_slot_lengths *lengths,
                                    cx_folding *folding)
{
    folding->syllables = true;
    cx_fillin_fit fit = best_fit(lines, lengths, folding);
    if (fit.misfit == 0 || is_ascii(lines))
        return fit;
    folding->syllables = false;
    cx_fillin_fit other = best_fit(lines, lengths, folding);
    folding->syllables = fit.misfit <= other.misfit;
    return folding->syllables ? fit : other;
}

static bool needs_language(cx_fillin_lines lines, const cx_folding *folding)
{
    for (size_t index = 0; index < CX_MIN(lines.count, LINES_TO_TELL_A_LANGUAGE); index++)
        if (cx_fold_needs_language(folding, lines.items[index].text))
            return true;
    return false;
}

/* Lines are sorted before the puzzle's language is known, so any in which all the words fit will
 * do. */
cx_fillin_fit cx_fillin_list_fit(cx_fillin_lines lines, const cx_slot_lengths *lengths)
{
    cx_fillin_fit fit = fit_either_way(lines, lengths, &(cx_folding){0});
    for (cx_language language = 0; fit.misfit > 0 && language < cx_language_count(); language++) {
        cx_folding folding = {0};
        cx_folding_set_language(&folding, language);
        cx_fillin_fit own =
            needs_language(lines, &folding) ? best_fit(lines, lengths, &folding) : fit;
        fit = own.misfit == 0 ? own : fit;
    }
    return fit;
}

static void warn_of_lost_letters(const cx_fillin *fillin, cx_fillin_lines lines,
                                 cx_context *context)
{
    if (is_ascii(lines))
        return;
    cx_loss_survey survey = {.folding = &fillin->folding};
    for (uint32_t word = 0; word < CX_MIN(fillin->word_count, CX_LOSS_SAMPLE); word++)
        cx_loss_survey_add(&survey, fillin->words[word].spelling, 0);
    cx_loss_survey_end(&survey, NULL, &context->warnings);
}

bool cx_fillin_read_list(cx_fillin *fillin, cx_fillin_lines lines, const cx_slot_lengths *lengths,
                         cx_context *context)
{
    cx_arena *arena = context->arena;
    cx_error *error = &context->error;
    cx_fillin_fit fit = context->options->syllables == CX_SYLLABLES_AUTO
                            ? fit_either_way(lines, lengths, &fillin->folding)
                            : best_fit(lines, lengths, &fillin->folding);
    list_cursor cursor = start_reading(lines, &readings[fit.reading]);
    cursor.warnings = &context->warnings;
    if (fit.words > CX_FILLIN_MAX_WORDS || lines.count > CX_FILLIN_MAX_LINES)
        return cx_fail_limit(error, CX_NOWHERE, "the list has more than the limit of %d words",
                             CX_FILLIN_MAX_WORDS);
    fillin->words = CX_NEW(arena, cx_fillin_word, (size_t)fit.words);
    if (!fillin->words)
        return cx_fail_memory(error);

    cx_span spelling;
    cx_char letters[CX_MAX_WORD_LENGTH];
    for (size_t length; (length = next_word(&cursor, &fillin->folding, &spelling, letters)) > 0;) {
        if (length > CX_MAX_WORD_LENGTH)
            return cx_fail_limit(
                error, cx_place_in(lines.items[cursor.next_line - 1], spelling.data),
                "this word has %zu letters, and the limit is %d", length, CX_MAX_WORD_LENGTH);
        cx_fillin_word *word = &fillin->words[fillin->word_count++];
        word->spelling = (cx_span){cx_arena_string(arena, spelling), spelling.size};
        word->letters = cx_arena_copy(arena, letters, length * sizeof *letters);
        word->length = (int)length;
        if (!word->spelling.data || !word->letters)
            return cx_fail_memory(error);
    }
    warn_of_lost_letters(fillin, lines, context);
    return true;
}
