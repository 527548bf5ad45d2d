/* Tries the layouts in turn, and tells a broken grid from the title of a sound one. */
#include "kinds/sudoku/notation/scan.h"

static bool scan_sound(cx_lines *lines, cx_scan *scan)
{
    scan->size = scan->box_width = 0;
    scan->nine_characters_a_cell = false;
    return cx_scan_field(lines, scan) || cx_scan_sheet(lines, '\t', scan) ||
           cx_scan_sheet(lines, ',', scan) || cx_scan_sheet(lines, ';', scan) ||
           cx_scan_rows(lines, scan) || cx_scan_sheet(lines, '|', scan) ||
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

static bool skip_blank_lines(cx_lines *lines)
{
    cx_line line;
    for (cx_lines ahead = *lines; cx_lines_next(&ahead, &line); *lines = ahead)
        if (!cx_span_only(line.text, " "))
            return true;
    return false;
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
    if (!skip_blank_lines(&lines))
        return false;
    uint64_t first = lines.number;
    if (!scan_sound_or_named(&lines, scan))
        return false;
    int size = scan->size;
    scan->size = 0;
    if (cx_cut_others(cut) > 0 && size <= CX_CLASSIC_SIZE)
        return true;
    if (lines.number == first + 1)
        return cut.count <= 6;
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
    if (scan_sound_or_named(lines, scan))
        return CX_MATCH_WHOLE;
    cx_lines after = *lines;
    cx_match match = scan_broken(&after, scan);
    if (!match || is_title(*lines, scan))
        return CX_MATCH_NONE;
    *lines = after;
    return match;
}

bool cx_scan_first_grid(cx_lines *lines, cx_lines *start, cx_scan *scan, cx_error *error)
{
    cx_place top = {lines->number, 1};
    for (cx_line title; skip_blank_lines(lines); cx_lines_next(lines, &title)) {
        *start = *lines;
        if (!cx_scan_grid(lines, scan))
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
    lines.ran_dry = NULL;
    for (cx_line line; cx_lines_next_raw(&lines, &line);)
        if (at <= cx_span_end(line.text))
            return cx_place_in(line, at);
    return CX_NOWHERE;
}
