/* The lines that make up a grid, and how they are spelt. */
#ifndef CX_GRID_ROWS_H
#define CX_GRID_ROWS_H

#include "grid/grid.h"
#include "grid/row.h"
#include "table/range.h"

typedef enum cx_spacing {
    CX_SPACING_NONE,    /* cells stand side by side, or in fields */
    CX_SPACING_BETWEEN, /* spaces separate cells */
    CX_SPACING_BLOCKS,  /* spaces are blocks, and short rows are padded */
    CX_SPACING_CELLS,   /* spaces are empty cells, and short rows are padded with them */
} cx_spacing;

typedef struct cx_rows {
    cx_row items[CX_GRID_MAX_SIDE + 1]; /* one more, to tell that there are too many */
    int count;
    cx_char block;
    cx_axes axes;
    bool is_one_line;
    bool uses_dashes;      /* for empty cells, so that a dot is a block */
    bool kept_hash_blocks; /* in spite of the dashes */
    bool guessed_square;   /* a blank last column was taken for a separator after each row */
    bool may_have_margin;  /* an empty row or column at the edge keeps it from being square */
    cx_spacing spacing;
    int indent; /* that all rows share */
    int width;  /* where spaces are cells */
} cx_rows;

/* Takes the rows that begin at the next line, which counts as a row if it can be one at all. */
bool cx_rows_take(cx_rows *rows, cx_lines *lines, const char *block);

/* The same for a grid that shows only its blocks and letters. `rows` must have its block. */
bool cx_rows_take_spaced_cells(cx_rows *rows, cx_lines *lines);

/* A row's width in cells, before any padding. */
int cx_rows_width(const cx_rows *rows, int index);

#endif
