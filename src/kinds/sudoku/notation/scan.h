/*
 * Finds the cells of a sudoku in text, whatever their layout. Recognising, parsing and reading an
 * attempt all start here, so they cannot disagree.
 */
#ifndef CX_KINDS_SUDOKU_NOTATION_SCAN_H
#define CX_KINDS_SUDOKU_NOTATION_SCAN_H

#include "digits/cut.h"
#include "kinds/kind.h"
#include "kinds/sudoku/model/model.h"
#include "table/range.h"

typedef struct cx_scan {
    /* Set by the caller. */
    bool named;        /* this is known to be a sudoku, even if it has no digits */
    int expected_size; /* or 0 */

    /* The cells point into the text. */
    int size;      /* 0 if no sound grid was found */
    int box_width; /* as the ruling shows it, or 0 */
    bool nine_characters_a_cell;
    bool may_be_word_grid; /* only the numbers of its rows speak for a sudoku */
    cx_span before, after; /* the rest of the line, if the grid is one field of it */
    cx_span cells[CX_BOARD_MAX_CELLS];
    cx_error fault; /* what is wrong, if there was a match but no size */
} cx_scan;

/* As `recognise` in the table of a kind, but for the grid alone. */
cx_match cx_scan_grid(cx_lines *lines, cx_scan *scan);

/* Scans the first grid and moves `lines` up to it. Fails if it is broken or there is none. */
bool cx_scan_first_grid(cx_lines *lines, int expected_size, cx_scan *scan, cx_error *error);

/* The place of a byte in any of the lines. */
cx_place cx_scan_place(cx_lines lines, const char *at);

/* ---- The layouts. Each takes its lines and returns true if it finds a sound grid. ---- */

/* A field of 81, 256, 625 or 729 cells, perhaps among others. */
bool cx_scan_field(cx_lines *lines, cx_scan *scan);

/* A line that is all one grid, or a list in brackets that runs over any number of lines. */
bool cx_scan_whole_line(cx_lines *lines, cx_scan *scan);

/* One line a row. */
bool cx_scan_rows(cx_lines *lines, cx_axes axes, cx_scan *scan);

/* A range from a spreadsheet, where an empty field is a blank. */
bool cx_scan_sheet(cx_lines *lines, cx_axes axes, char separator, cx_scan *scan);

/* ---- Where those fail, these take what was meant as a grid, and fill in the fault. ---- */

cx_match cx_scan_broken_line(cx_lines *lines, cx_scan *scan);
cx_match cx_scan_broken_rows(cx_lines *lines, cx_scan *scan);
cx_match cx_scan_broken_sheet(cx_lines *lines, char separator, cx_scan *scan);

/* A grid past the limit. It must be sought first, as each row of a 49x49 would pass for a 7x7. */
bool cx_scan_too_large(cx_lines *lines, cx_scan *scan);

/* The side of a grid with this many cells, or 0. */
static inline int cx_side_for(int cells)
{
    for (int side = CX_SUDOKU_MIN_SIZE; side <= CX_BOARD_MAX_SIZE; side++)
        if (side * side == cells)
            return side;
    return 0;
}

static inline bool cx_is_usual_size(int size)
{
    return size == 4 || size == 6 || size == 9 || size == 16 || size == 25 || size == 36;
}

static inline void cx_add_cut(cx_cut *total, cx_cut cut)
{
    total->count += cut.count;
    total->digits += cut.digits;
    total->blanks += cut.blanks;
    total->largest = CX_MAX(total->largest, cut.largest);
    total->filler = total->filler ? total->filler : cut.filler;
    total->before_bar = total->before_bar ? total->before_bar : cut.before_bar;
}

#endif
