/* A sudoku on one line. */
#include "kinds/sudoku/notation/scan.h"

#include <stdlib.h>

#include "kinds/sudoku/notation/extras.h"

enum {
    MARK_CHARACTERS = CX_CLASSIC_CELLS * CX_CLASSIC_SIZE,
    MAX_LIST_LINES = 2 * CX_BOARD_MAX_CELLS,
};

#define FIELD_SEPARATORS " \t,;|:\"'[]()"

/* These may be blanks or part the rows, so they part fields only where nothing else works. */
#define LINK_SEPARATORS FIELD_SEPARATORS "/?&=#<>`*"

/* Whether the cells are plainly those of a sudoku of this size, and not a word or a ruled line. */
static bool looks_like_sudoku(cx_cut cut, int size, const cx_scan *scan)
{
    if (cut.foreign ||
        (cut.row_length != 0 && cut.row_length != size && cut.row_length != cut.count))
        return false;
    if (cut.digits == 0 && cx_cut_others(cut) == 0)
        return (cut.filler == '.' || cut.filler == '0') && (scan->named || cut.row_length == 0);
    if (scan->named)
        return true;
    if (size <= CX_CLASSIC_SIZE)
        return cut.digits > 0 && (cx_cut_others(cut) <= 8 || cut.largest == cx_standard_value('X'));
    return cut.digits > 0 || (cut.blanks > 0 && cut.row_length == 0);
}

/* A field that was surely meant as a grid, so that a later one must not be taken in its place. */
static bool is_nearly_a_grid(cx_cut cut)
{
    return cut.count >= 68 && cut.digits > 0 && !cut.foreign &&
           (8 * cx_cut_others(cut) < cut.count || (cut.count > 200 && 8 * cut.blanks > cut.count));
}

/* A line of an unusual length is more often a 9x9 gone wrong, unless its values bear it out. */
static bool values_fit(cx_cut cut, int size, cx_cutting cutting)
{
    if (cut.digits == 0)
        return false;
    if (size == CX_CLASSIC_SIZE || cut.row_length == size)
        return true;
    return cut.largest <= size &&
           (size < CX_CLASSIC_SIZE || cut.largest > CX_CLASSIC_SIZE || cutting == CX_CUT_WORDS);
}

static bool read_field(cx_span field, cx_cut cut, bool starts_csv_row, cx_scan *scan)
{
    int size = cx_side_for(cut.count);
    bool is_usual = size == 9 || size == 16 || size == 25 || size == scan->expected_size ||
                    (starts_csv_row && cut.blanks > 0 && values_fit(cut, size, CX_CUT_CHARACTERS));
    if (cut.count == MARK_CHARACTERS && field.size == MARK_CHARACTERS &&
        scan->expected_size != size) {
        size = CX_CLASSIC_SIZE;
        if (!looks_like_sudoku(cut, size, scan))
            return false;
        for (int cell = 0; cell < CX_CLASSIC_CELLS; cell++)
            scan->cells[cell] = (cx_span){field.data + cell * size, (size_t)size};
        scan->nine_characters_a_cell = true;
    } else if (!is_usual || !looks_like_sudoku(cut, size, scan)) {
        return false;
    }
    scan->size = size;
    return size > 0;
}

static bool find_field(cx_span line, bool in_link, cx_scan *scan)
{
    cx_span rest = line;
    for (cx_span field;
         cx_next_token(&rest, in_link ? LINK_SEPARATORS : FIELD_SEPARATORS, &field);) {
        if (field.size < CX_SUDOKU_MIN_SIZE * CX_SUDOKU_MIN_SIZE)
            continue;
        /* Where 0 is the blank, a dot ends the sentence or starts a file's extension. */
        const char *dot = in_link ? memchr(field.data, '.', field.size) : NULL;
        if (dot && dot - field.data == CX_CLASSIC_CELLS && field.size < CX_CLASSIC_CELLS + 6)
            field.size = CX_CLASSIC_CELLS;
        cx_cut cut = cx_cut_cells(field, CX_CUT_CHARACTERS, scan->cells, CX_BOARD_MAX_CELLS);
        bool starts_csv_row =
            field.data == line.data && field.size < line.size && line.data[field.size] == ',';
        if (read_field(field, cut, starts_csv_row, scan)) {
            scan->before = cx_span_between(line.data, field.data);
            scan->after = rest;
            return true;
        }
        if (is_nearly_a_grid(cut))
            break;
    }
    return false;
}

/* "#12" may number a puzzle, but "# " puts it out of use. */
static bool is_commented_out(cx_span line)
{
    line = cx_span_trim(line);
    return cx_span_starts_with(line, "# ") || cx_span_starts_with(line, "//");
}

bool cx_scan_field(cx_lines *lines, cx_scan *scan)
{
    cx_lines ahead = *lines;
    cx_line line;
    if (!cx_lines_next(&ahead, &line) || is_commented_out(line.text))
        return false;
    bool may_be_link = line.text.size > CX_CLASSIC_CELLS && line.text.data[0] != '#' &&
                       (cx_span_find_any(line.text, "/=`") || cx_span_starts_with(line.text, "**"));
    if (!find_field(line.text, false, scan) && !(may_be_link && find_field(line.text, true, scan)))
        return false;
    *lines = ahead;
    return true;
}

/* Takes a line, and more if it leaves a list open. */
static bool take_line_or_list(cx_lines *lines, cx_span *text)
{
    cx_line line;
    int depth = 0;
    for (int taken = 0; taken < MAX_LIST_LINES && cx_lines_next(lines, &line); taken++) {
        cx_span part = taken == 0 ? cx_strip_code(line.text) : line.text;
        *text = cx_span_between(taken == 0 ? part.data : text->data, cx_span_end(part));
        for (size_t i = 0; i < part.size; i++)
            depth += (part.data[i] == '[') - (part.data[i] == ']');
        if (depth <= 0)
            return true;
        if (cx_cut_cells(part, CX_CUT_WORDS, NULL, 0).foreign)
            break;
    }
    return false;
}

bool cx_scan_whole_line(cx_lines *lines, cx_scan *scan)
{
    cx_lines ahead = *lines;
    cx_span text;
    if (!take_line_or_list(&ahead, &text))
        return false;
    for (cx_cutting cutting = CX_CUT_WORDS;; cutting = CX_CUT_CHARACTERS) {
        cx_cut cut = cx_cut_cells(text, cutting, scan->cells, CX_BOARD_MAX_CELLS);
        bool is_smallest = cut.count == CX_LATIN_MIN_SIZE * CX_LATIN_MIN_SIZE &&
                           (scan->expected_size == CX_LATIN_MIN_SIZE || cx_noboxes_follows(ahead));
        int size = is_smallest ? CX_LATIN_MIN_SIZE : cx_side_for(cut.count);
        bool is_prose = cut.blanks + cut.digits < cut.count / 4 && cx_span_find_any(text, " ");
        if (size > 0 && looks_like_sudoku(cut, size, scan) && !is_prose &&
            (values_fit(cut, size, cutting) ||
             (scan->named && (cut.largest <= size || cut.digits == 0)))) {
            scan->size = size;
            *lines = ahead;
            return true;
        }
        if (cutting == CX_CUT_CHARACTERS)
            return false;
    }
}

/* ---- Faults ---- */

static void describe_length(cx_cut cut, cx_place place, cx_error *fault)
{
    static const int lengths[] = {CX_CLASSIC_CELLS, 16 * 16, 25 * 25, MARK_CHARACTERS};
    static const char *const names[] = {"a 9x9 sudoku", "a 16x16 sudoku", "a 25x25 sudoku",
                                        "a line of pencil marks"};
    size_t nearest = 0;
    for (size_t i = 1; i < CX_COUNT_OF(lengths); i++)
        if (abs(lengths[i] - cut.count) < abs(lengths[nearest] - cut.count))
            nearest = i;
    if (cut.count > CX_BOARD_MAX_CELLS)
        cx_error_format(fault, CRUXEL_INVALID, place,
                        "this line has %d cells, but the limit for a sudoku is 36x36", cut.count);
    else if (cut.count == lengths[nearest] && cut.row_length < 0)
        cx_error_format(fault, CRUXEL_INVALID, place, "the rows on this line differ in length");
    else if (cut.count == lengths[nearest])
        cx_error_format(fault, CRUXEL_INVALID, place,
                        "some of these %d cells are neither values nor blanks; write . for a blank",
                        cut.count);
    else
        cx_error_format(fault, CRUXEL_INVALID, place,
                        "this line has %d cell%s, but %s has %d; write . or 0 for each blank",
                        cut.count, cx_plural((uint64_t)cut.count), names[nearest],
                        lengths[nearest]);
}

cx_match cx_scan_broken_line(cx_lines *lines, cx_scan *scan)
{
    cx_error *fault = &scan->fault;
    cx_line line;
    if (!cx_lines_next(lines, &line) || is_commented_out(line.text))
        return CX_MATCH_NONE;
    cx_span rest = line.text;
    for (cx_span field; cx_next_token(&rest, FIELD_SEPARATORS, &field);) {
        cx_cut cut = cx_cut_cells(field, CX_CUT_CHARACTERS, NULL, 0);
        bool digits_and_dots = cut.count > CX_BOARD_MAX_SIZE + 4 && cut.digits > 0 &&
                               cut.blanks > 0 && cx_cut_others(cut) <= 1 && !cut.foreign;
        if (is_nearly_a_grid(cut) || digits_and_dots) {
            describe_length(cut, cx_place_in(line, field.data), fault);
            /* One row of a wide number grid, or a long literal, is another kind's business. */
            bool rivalled = cx_span_find_any(line.text, "=+") || cut.row_length > 0;
            return rivalled ? CX_MATCH_WEAK : CX_MATCH_WHOLE;
        }
    }
    cx_span text = cx_strip_code(line.text);
    cx_cut cut = cx_cut_cells(text, CX_CUT_WORDS, NULL, 0);
    if (cut.foreign || cut.count < CX_CLASSIC_SIZE)
        cut = cx_cut_cells(text, CX_CUT_CHARACTERS, NULL, 0);
    bool has_cells = cut.digits > 0 || cut.filler == '0' || (cut.filler == '.' && cut.count > 60);
    if (!has_cells || 16 * cx_cut_others(cut) > cut.count || cut.foreign)
        return CX_MATCH_NONE;
    describe_length(cut, cx_line_start(line), fault);
    return cut.count > 60 && cut.digits > 0 ? CX_MATCH_WHOLE : CX_MATCH_WEAK;
}
