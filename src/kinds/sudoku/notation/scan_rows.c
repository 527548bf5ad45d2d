/* A sudoku with one line a row, with or without ruling, and perhaps with gaps between its bands. */
#include "kinds/sudoku/notation/extras.h"
#include "kinds/sudoku/notation/scan.h"

#include <stdlib.h>

enum {
    MAX_LINES_BETWEEN_ROWS = 4,
    FEW_ROWS = 4, /* in which a large grid is bound to show a large number */
    MAX_BROKEN_ROWS = 200,
    MAX_BROKEN_WIDTH = 60, /* anything longer is a puzzle on one line */
};

typedef struct row_reader {
    cx_lines lines;
    cx_cutting cutting;
    int width;
    char filler; /* how this grid writes a blank, which tells an empty row from a ruled line */
    cx_axes axes;
    int taken; /* rows */
} row_reader;

typedef struct row {
    cx_line line;
    cx_span text;
    bool after_gap; /* a blank line lies between it and the row above */
} row;

static bool is_ruling(cx_span text, const row_reader *reader)
{
    cx_cut cut = cx_cut_cells(text, CX_CUT_CHARACTERS, NULL, 0);
    if (cut.count == 0)
        return true;
    if (cut.largest > 0 || !cx_span_find_any(text, "-_=+*~"))
        return false;
    bool empty_row = cut.blanks == cut.count && cut.filler == reader->filler &&
                     cx_cut_cells(text, reader->cutting, NULL, 0).count == reader->width;
    return !empty_row;
}

/* Takes the next line that is neither blank nor ruling. */
static bool next_row(row_reader *reader, row *found)
{
    found->after_gap = false;
    cx_lines ahead = reader->lines;
    for (int skipped = 0; skipped <= MAX_LINES_BETWEEN_ROWS; skipped++) {
        if (!cx_lines_next(&ahead, &found->line))
            return false;
        found->text = cx_strip_code(found->line.text);
        found->after_gap |= cx_span_is_blank(found->text);
        if (!is_ruling(found->text, reader)) {
            if (!cx_take_label(reader->axes, reader->taken++, &found->text))
                return false;
            reader->lines = ahead;
            return true;
        }
    }
    return false;
}

/* Takes the ruling under the last row, and returns whether there was any. */
static bool take_bottom_ruling(row_reader *reader)
{
    uint64_t first = reader->lines.number;
    cx_line line;
    for (cx_lines ahead = reader->lines;
         cx_lines_next(&ahead, &line) && !cx_span_is_blank(line.text) &&
         is_ruling(line.text, reader) && !cx_span_find_any(line.text, "[{");)
        reader->lines = ahead;
    return reader->lines.number != first;
}

static cx_cut cut_row(const row_reader *reader, const row *found)
{
    return cx_cut_cells(found->text, reader->cutting, NULL, 0);
}

/* Takes the width from the first row with something in it, and the filler from the first blank. */
static row_reader open_rows(cx_lines lines, cx_cutting cutting, cx_axes axes)
{
    row_reader reader = {lines, cutting, .axes = axes}, ahead = reader;
    row found;
    for (int rows = 0; !reader.filler && rows <= reader.width && next_row(&ahead, &found); rows++) {
        cx_cut cut = cut_row(&ahead, &found);
        if (rows == 0)
            reader.width = cut.count;
        if (cut.count != reader.width || cut.count > MAX_BROKEN_WIDTH)
            break;
        reader.filler = cut.filler;
    }
    return reader;
}

/* Gaps must come after every band or not at all, or else they part two puzzles. */
static bool read_square(row_reader *reader, cx_scan *scan, cx_cut *total)
{
    int size = reader->width, band = 0;
    for (int index = 0; index < size; index++) {
        row found;
        if (!next_row(reader, &found))
            return false;
        cx_cut cut = cx_cut_cells(found.text, reader->cutting, &scan->cells[index * size], size);
        if (found.after_gap && band == 0)
            band = index;
        bool gap_is_due = band > 0 && index % band == 0;
        if (cut.count != size || cut.foreign ||
            (index > 0 && (found.after_gap != gap_is_due || (band > 0 && size % band != 0))))
            return false;
        cx_add_cut(total, cut);
    }
    return true;
}

/* Another whole grid may follow at once, but a few more rows mean that this one is no square. */
static bool has_spare_rows(row_reader reader)
{
    int spare = 0;
    for (row found; spare < reader.width && !cx_extras_follow(reader.lines) &&
                    next_row(&reader, &found) && !found.after_gap;) {
        cx_cut cut = cut_row(&reader, &found);
        bool has_letters = reader.width <= CX_CLASSIC_SIZE && cx_cut_others(cut) > 0;
        if (cut.count != reader.width || cut.foreign || has_letters)
            break;
        spare++;
    }
    return spare % reader.width != 0;
}

static bool is_sudoku(cx_cut total, const row_reader *reader, const cx_scan *scan)
{
    int size = reader->width;
    if (size < CX_SUDOKU_MIN_SIZE)
        return size == scan->expected_size || cx_noboxes_follows(reader->lines);
    if (cx_extras_follow(reader->lines))
        return true;
    /* Sixteen 4x4 puzzles, one a line, make a square too. A bare 5x5 is no puzzle. */
    bool smaller_grids = total.digits >= size && total.largest * total.largest <= size &&
                         cx_usual_box_width(cx_side_for(size)) > 0 && total.before_bar == 0 &&
                         reader->cutting == CX_CUT_CHARACTERS;
    if (smaller_grids && scan->expected_size != size)
        return false;
    if (scan->named || (total.blanks == total.count && total.filler == '0'))
        return true;
    bool list_of_numbers = size < CX_CLASSIC_SIZE && total.largest > size &&
                           cx_cut_others(total) == 0 && (!total.filler || total.filler == '0');
    bool letter_for_blank = total.blanks == 0 && (total.largest == cx_standard_value('X') ||
                                                  (size == CX_CLASSIC_SIZE && total.digits > size));
    return total.digits > 0 && !list_of_numbers &&
           (size > CX_CLASSIC_SIZE || letter_for_blank || cx_cut_others(total) <= total.blanks + 2);
}

static bool scan_rows_by(cx_cutting cutting, cx_axes axes, cx_lines *lines, cx_scan *scan)
{
    row_reader reader = open_rows(*lines, cutting, axes);
    cx_cut total = {0};
    int size = reader.width;
    if (size < CX_LATIN_MIN_SIZE || size > CX_BOARD_MAX_SIZE || !read_square(&reader, scan, &total))
        return false;
    if ((!take_bottom_ruling(&reader) && has_spare_rows(reader)) ||
        !is_sudoku(total, &reader, scan))
        return false;
    scan->size = size;
    scan->box_width = total.before_bar;
    *lines = reader.lines;
    return true;
}

bool cx_scan_rows(cx_lines *lines, cx_axes axes, cx_scan *scan)
{
    return scan_rows_by(CX_CUT_CHARACTERS, axes, lines, scan) ||
           scan_rows_by(CX_CUT_WORDS, axes, lines, scan);
}

/* ---- Faults ---- */

typedef struct run_of_rows {
    cx_lines after;
    int count, with_digits, with_blanks;
    int width, agreeing; /* the commonest, and how many rows have it */
    int widths[MAX_BROKEN_ROWS];
    uint64_t line_numbers[MAX_BROKEN_ROWS];
} run_of_rows;

static void measure_run(cx_lines lines, cx_cutting cutting, bool named, run_of_rows *run)
{
    row_reader reader = open_rows(lines, cutting, CX_NO_AXES);
    *run = (run_of_rows){.after = lines};
    int band = 0, tally[MAX_BROKEN_WIDTH + 1] = {0};
    for (row found; run->count < MAX_BROKEN_ROWS && next_row(&reader, &found);) {
        cx_cut cut = cut_row(&reader, &found);
        if (found.after_gap && band == 0)
            band = run->count;
        bool mostly_cells = 3 * (cut.digits + cut.blanks) >= cut.count * (cut.count > 12 ? 1 : 2);
        if (cut.count < 3 || cut.count > MAX_BROKEN_WIDTH || cut.foreign ||
            !(mostly_cells || (named && cut.blanks > 0)) ||
            (found.after_gap && run->count + band > reader.width + 1))
            break;
        run->with_digits += cut.digits > 0;
        run->with_blanks += cut.blanks > 0;
        run->line_numbers[run->count] = found.line.number;
        run->widths[run->count++] = cut.count;
        run->width = ++tally[cut.count] > run->agreeing ? cut.count : run->width;
        run->agreeing = tally[run->width];
        row_reader bottom = reader;
        take_bottom_ruling(&bottom);
        run->after = bottom.lines;
    }
}

static void describe_run(const run_of_rows *run, cx_error *fault)
{
    cx_place top = {run->line_numbers[0], 1};
    for (int i = 0; i < run->count; i++) {
        if (run->widths[i] != run->width) {
            cx_error_format(fault, CRUXEL_INVALID, (cx_place){run->line_numbers[i], 1},
                            "row %d has %d cells, but other rows have %d; write . for each blank",
                            i + 1, run->widths[i], run->width);
            return;
        }
    }
    if (run->width < CX_SUDOKU_MIN_SIZE || run->width > CX_BOARD_MAX_SIZE)
        cx_error_format(
            fault, CRUXEL_INVALID, top,
            "these rows have %d cells, but a sudoku is from 4x4 to the limit of 36x36%s",
            run->width,
            run->width == CX_LATIN_MIN_SIZE ? "; a 3x3 Latin square needs rule: noboxes below it"
                                            : "");
    else if (run->count != run->width)
        cx_error_format(fault, CRUXEL_INVALID, top,
                        "this grid has %d rows of %d cells, but a sudoku is square", run->count,
                        run->width);
    else
        cx_error_format(fault, CRUXEL_INVALID, top,
                        "this is no %dx%d sudoku: check its values, and remove any blank lines",
                        run->width, run->width);
}

cx_match cx_scan_broken_rows(cx_lines *lines, cx_scan *scan)
{
    run_of_rows by_characters, by_words;
    measure_run(*lines, CX_CUT_CHARACTERS, scan->named, &by_characters);
    measure_run(*lines, CX_CUT_WORDS, scan->named, &by_words);
    const run_of_rows *run =
        by_words.agreeing > by_characters.agreeing ? &by_words : &by_characters;
    bool known = scan->named || cx_extras_follow(run->after);
    if (run->count < 2 || (run->with_digits < 2 && !known))
        return CX_MATCH_NONE;
    describe_run(run, &scan->fault);
    *lines = run->after;
    bool nearly_square = abs(run->count - run->width) <= 3 && run->width >= CX_CLASSIC_SIZE;
    bool typical = 2 * run->with_digits > run->count && 2 * run->with_blanks > run->count;
    return known || (nearly_square && typical) ? CX_MATCH_OPEN : CX_MATCH_WEAK;
}

/* The cells of a row that has only numbers and blanks, or 0. Notes any that only a large grid has.
 */
static int count_numbered_cells(cx_span text, bool *has_large)
{
    const char *separator = cx_span_find_any(text, "\t,;");
    cx_span cell;
    int count = 0;
    uint64_t number = 0, largest = 0;
    for (; separator ? cx_next_field(&text, *separator, &cell) : cx_next_token(&text, " |", &cell);
         count++) {
        if (cx_cell_is_blank(cell))
            continue;
        if (cell.size > 3 || !cx_span_to_number(cell, &number))
            return 0;
        largest = cx_cell_is_marks(cell) ? largest : CX_MAX(largest, number);
    }
    *has_large |= largest * largest > (uint64_t)count && largest <= (uint64_t)count;
    return count;
}

/* A quick look at the first line, which must have many separators or be a long ruling. */
static bool may_be_too_large(cx_lines lines)
{
    cx_span line;
    size_t separators = 0;
    if (!cx_next_line(&lines.rest, &line) || line.size < CX_BOARD_MAX_SIZE)
        return false;
    for (size_t at = 0; at < line.size; at++)
        separators += !cx_is_digit(line.data[at]) && line.data[at] != '.';
    return separators >= CX_BOARD_MAX_SIZE;
}

bool cx_scan_too_large(cx_lines *lines, cx_scan *scan)
{
    if (!may_be_too_large(*lines))
        return false;
    row_reader reader = {.lines = *lines, .cutting = CX_CUT_WORDS}, end = reader;
    bool has_large = false;
    int rows = 0, width = 0;
    cx_place top = {lines->number, 1};
    for (row found; (rows == 0 || rows < width) && next_row(&reader, &found);
         rows++, end = reader) {
        int count = count_numbered_cells(found.text, &has_large);
        width = rows == 0 ? count : width;
        if (count <= CX_BOARD_MAX_SIZE || count != width || (rows == FEW_ROWS && !has_large))
            break;
    }
    if (rows <= CX_BOARD_MAX_SIZE || !has_large)
        return false;
    take_bottom_ruling(&end);
    *lines = end.lines;
    scan->size = 0;
    return !cx_fail_limit(&scan->fault, top, "this sudoku is %dx%d, but the limit is 36x36", width,
                          width);
}
