/* Where one of ISS's strings starts and ends in a text, as it may have any number of lines. */
#include "formats/links/iss.h"
#include "formats/links/notations.h"
#include "kinds/margins.h"

enum {
    LONGEST_WRAPPED_LINE = 100
};

/* The rules that cruxel lacks, and that have no cell to know them by. */
static const char OTHER_RULES[] = "AntiTaxicab ChaosConstruction Doppelganger DutchFlatmates "
                                  "GlobalEntropy GlobalMod RegionSameValues";

static bool starts_like_a_constraint(cx_span text)
{
    text = cx_span_after(text, cx_span_starts_with(text, "..")); /* givens, but none of them */
    return text.size >= 2 && text.data[0] == '.' &&
           (text.data[1] == '~' || (text.data[1] >= 'A' && text.data[1] <= 'Z'));
}

/* A crossword's row may be ".X." or ".And.", so a short name alone is not enough. */
static bool is_telling_name(cx_span name, bool has_argument)
{
    if (name.size < strlen("Windoku") && !(has_argument && name.size > 1))
        return false;
    return cx_iss_knows(name) || cx_span_is_among(name, OTHER_RULES) ||
           (has_argument && name.data[1] >= 'a');
}

static const char *find_string(cx_span word)
{
    if (!starts_like_a_constraint(word))
        return NULL;
    for (cx_span rest = word, part; cx_next_token(&rest, ".~_", &part);)
        if (part.data[-1] == '.' ? is_telling_name(part, rest.size > 1 && rest.data[0] == '~')
                                 : part.data[-1] == '~' && cx_iss_is_cell(part))
            return word.data;
    return NULL;
}

static bool has_one_constraint(cx_span line)
{
    line = cx_span_strip_end(cx_span_trim(line), ".");
    return line.size == 0 || !memchr(line.data + 1, '.', line.size - 1);
}

static bool is_long_givens(cx_span line)
{
    return line.size > LONGEST_WRAPPED_LINE && cx_span_starts_with(line, ".~") &&
           has_one_constraint(line);
}

/*
 * To ISS, lines that touch are one puzzle, but in a list each is its own. A list has several
 * constraints on each line, or a whole grid's givens, and its lines are long and not indented.
 */
static bool goes_on(cx_span above, cx_span line)
{
    if (cx_is_space(line.data[0]))
        return true;
    if (cx_find_text(above, ".Shape~") && cx_find_text(line, ".Shape~"))
        return false;
    if (has_one_constraint(above) || has_one_constraint(line))
        return !is_long_givens(above) || !is_long_givens(line);
    return above.size <= LONGEST_WRAPPED_LINE && line.size <= LONGEST_WRAPPED_LINE;
}

static bool is_comment(cx_span line)
{
    return cx_span_starts_with(cx_span_trim(line), "#");
}

static void take_more(cx_span above, cx_lines *lines)
{
    cx_lines ahead = *lines;
    for (cx_line line; cx_lines_next_raw(&ahead, &line);) {
        cx_span text = cx_span_trim(line.text);
        if (is_comment(text))
            continue;
        bool is_constraint =
            find_string(text) || (starts_like_a_constraint(text) &&
                                  cx_span_is_among(cx_span_after(text, 1), "Or And End"));
        if (!cx_span_starts_with(text, "~") && !(is_constraint && goes_on(above, line.text)))
            return;
        above = text;
        *lines = ahead;
    }
}

/* Joins the lines, and tells whether they might have been meant as a list. */
static bool join_lines(cx_span *text, cx_buffer *joined)
{
    int lines = 0;
    bool is_doubtful = false;
    for (cx_span line; cx_next_line(text, &line); lines++) {
        if (is_comment(line))
            continue;
        is_doubtful |= lines > 0 && !has_one_constraint(line) && line.data[0] == '.';
        line = cx_span_strip_end(line, " \t\"'`>,;");
        for (cx_span word; cx_next_token(&line, " \t", &word);)
            cx_buffer_span(joined, word);
    }
    return is_doubtful;
}

static bool read_string(cx_span *text, cx_import *import)
{
    cx_buffer joined = {0};
    if (join_lines(text, &joined))
        cx_warn(&import->context->warnings, NULL, import->place,
                "this string and the lines below it are read as one puzzle; if they are several, "
                "put empty lines between them");
    bool sound = joined.failed ? cx_fail_memory(&import->context->error)
                               : cx_iss_read(cx_buffer_view(&joined), import);
    cx_buffer_free(&joined);
    return sound;
}

const cx_link_notation cx_iss_string = {find_string, take_more, read_string, false};
