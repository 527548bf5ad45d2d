/* Tries the layouts in turn, and tells a broken grid from the title of a sound one. */
#include "kinds/sudoku/notation/scan.h"

#include "kinds/margins.h"
#include "kinds/sudoku/notation/notation.h"

static bool scan_rows(cx_lines *lines, cx_axes axes, cx_scan *scan)
{
    return cx_scan_sheet(lines, axes, '\t', scan) || cx_scan_sheet(lines, axes, ',', scan) ||
           cx_scan_sheet(lines, axes, ';', scan) || cx_scan_rows(lines, axes, scan) ||
           cx_scan_sheet(lines, axes, '|', scan);
}

/* A sheet may name more columns than its grid has. */
static bool scan_within(cx_lines *lines, cx_axes axes, cx_scan *scan)
{
    cx_lines end = *lines;
    if (!scan_rows(&end, axes, scan) || (axes.rows > 0 && axes.rows != scan->size) ||
        (axes.columns > 0 && axes.columns != scan->size &&
         (axes.columns < scan->size || !cx_is_usual_size(scan->size))))
        return false;
    *lines = end;
    return true;
}

/* Labels could be givens. They are, if a grid with them goes on further or has a likelier size. */
static bool scan_labelled_rows(cx_lines *lines, cx_scan *scan)
{
    cx_lines plain = *lines, end = *lines;
    cx_axes axes = cx_take_axes(&end);
    if (axes.columns + axes.rows < CX_SUDOKU_MIN_SIZE)
        return scan_rows(lines, CX_NO_AXES, scan);
    bool is_plain = scan_rows(&plain, CX_NO_AXES, scan) &&
                    !(axes.columns == axes.rows && axes.rows + 1 == scan->size);
    if (scan_within(&end, axes, scan) ||
        (axes.columns > 0 && scan_within(&end, (cx_axes){.columns = axes.columns}, scan))) {
        if (axes.rows > 0)
            cx_skip_empty_rows(&end);
        cx_span further = cx_span_between(CX_MIN(end.rest.data, plain.rest.data), plain.rest.data);
        if (!is_plain || (cx_is_usual_size(axes.rows) && cx_span_only(further, "\t\n,;"))) {
            *lines = end;
            return true;
        }
    }
    scan->size = scan->box_width = 0;
    return is_plain && scan_rows(lines, CX_NO_AXES, scan);
}

static bool scan_sound(cx_lines *lines, cx_scan *scan)
{
    scan->size = scan->box_width = 0;
    scan->nine_characters_a_cell = scan->may_be_word_grid = false;
    scan->before = scan->after = (cx_span){"", 0};
    return cx_scan_field(lines, scan) || scan_labelled_rows(lines, scan) ||
           cx_scan_whole_line(lines, scan);
}

/* Knowing the kind only ever adds grids, so that it never changes how a plain one is read. */
static bool scan_sound_or_named(cx_lines *lines, cx_scan *scan)
{
    bool named = scan->named;
    scan->named = false;
    bool found = scan_sound(lines, scan);
    scan->named = named;
    return found || (named && scan_sound(lines, scan));
}

/* Whether the first line is a number, a date or a heading above a sound grid. */
static bool is_title(cx_lines lines, cx_scan *scan)
{
    cx_line line;
    if (!cx_lines_next(&lines, &line))
        return false;
    cx_cut cut = cx_cut_cells(line.text, CX_CUT_CHARACTERS, NULL, 0);
    if (cut.count > CX_BOARD_MAX_SIZE + 4 && 2 * cx_cut_others(cut) < cut.count)
        return false;
    if (!cx_lines_skip(&lines, cx_is_empty_line))
        return false;
    uint64_t first = lines.number;
    if (!scan_sound_or_named(&lines, scan))
        return false;
    int size = scan->size;
    scan->size = 0;
    if (cx_cut_others(cut) > 0 && size <= CX_CLASSIC_SIZE)
        return true;
    if (lines.number == first + 1)
        return cut.count <= 6 ||
               (cut.count <= 10 && cx_span_find_any(line.text, "-/")); /* a date */
    return cut.count != size && cx_cut_cells(line.text, CX_CUT_WORDS, NULL, 0).count != size;
}

static cx_match scan_broken(cx_lines *lines, cx_scan *scan)
{
    cx_match match = CX_MATCH_NONE;
    for (const char *separator = "\t,;"; *separator && !match; separator++)
        match = cx_scan_broken_sheet(lines, *separator, scan);
    if (!match)
        match = cx_scan_broken_rows(lines, scan);
    return match ? match : cx_scan_broken_line(lines, scan);
}

cx_match cx_scan_grid(cx_lines *lines, cx_scan *scan)
{
    if (cx_scan_too_large(lines, scan))
        return CX_MATCH_OPEN;
    if (scan_sound_or_named(lines, scan))
        return CX_MATCH_WHOLE;
    cx_lines after = *lines;
    cx_match match = scan_broken(&after, scan);
    if (!match || is_title(*lines, scan))
        return CX_MATCH_NONE;
    *lines = after;
    return match;
}

bool cx_scan_first_grid(cx_lines *lines, int expected_size, cx_scan *scan, cx_error *error)
{
    cx_place top = {lines->number, 1};
    scan->named = true;
    scan->expected_size = expected_size;
    while (cx_lines_skip(lines, cx_is_empty_line)) {
        cx_lines rest = *lines;
        cx_line title;
        if (cx_sudoku_skip_detail(lines) ||
            (!cx_scan_grid(&rest, scan) && cx_lines_next(lines, &title)))
            continue;
        if (scan->size == 0 && error)
            *error = scan->fault;
        return scan->size > 0;
    }
    return cx_fail(error, top,
                   "there is no sudoku grid here; write its cells on one line or one line a row, "
                   "with . for a blank");
}

cx_place cx_scan_place(cx_lines lines, const char *at)
{
    for (cx_line line; cx_lines_next_raw(&lines, &line);)
        if (at <= cx_span_end(line.text))
            return cx_place_in(line, at);
    return CX_NOWHERE;
}
