/*
 * A range of cells as a spreadsheet saves it, with what may stand around them:
 *
 *     ,,,,         an empty row of the margin
 *     ,A,B,C,      the names of the columns
 *     1,x,,y,      a row's label, its three cells, and an empty column of the margin
 *
 * Any of these could be cells too. This only finds them, and the reader of a puzzle decides.
 */
#ifndef CX_TABLE_RANGE_H
#define CX_TABLE_RANGE_H

#include "base/lines.h"
#include "table/field.h"

#define CX_MAX_RANGE_ROWS 129

/* Labels count 1 2 3, 0 1 2 or A B C. They may also be "1.", "r1", "c1" or "Row 1:". */
typedef struct cx_axes {
    int columns, rows; /* how many have labels: none, or at least two */
    char first;        /* label of the rows: '0', '1' or 'A' */
    int margin;        /* the separators before each row's label */
} cx_axes;

#define CX_NO_AXES ((cx_axes){0})

/* Looks for labels from the next line on. If there are any, moves `lines` up to the first row. */
cx_axes cx_take_axes(cx_lines *lines);

/* Takes the label off a row, counted from 0. Fails if the rows have labels, but not this one. */
bool cx_take_label(cx_axes axes, int row, cx_span *text);

/* Takes the few rows of separators alone that may stand above or below the cells. */
void cx_skip_empty_rows(cx_lines *lines);

/* Rows of fields. A field is written unless it is empty. */
typedef struct cx_cell_range {
    char separator;
    int height, width, narrowest;
    int left, right; /* the first column with a written field, and the one after the last */
    int written, written_rows;
    struct cx_cell_range_row {
        cx_span text;
        int width, written;
    } rows[CX_MAX_RANGE_ROWS];
} cx_cell_range;

void cx_cell_range_start(cx_cell_range *range, char separator);
void cx_cell_range_add(cx_cell_range *range, cx_span row);

#endif
