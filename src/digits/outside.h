/* What the clues outside the grid share. Each lists the cells that it looks along, nearest first.
 */
#ifndef CX_DIGITS_OUTSIDE_H
#define CX_DIGITS_OUTSIDE_H

#include "digits/draw.h"

/* A `validate`: the cells are a whole row or column, from either end. */
bool cx_validate_row_or_column(const cx_constraint *clue, const cx_board *board, cx_place place,
                               cx_error *error);

/* A `validate`: they are a whole diagonal of any length. */
bool cx_validate_diagonal(const cx_constraint *clue, const cx_board *board, cx_place place,
                          cx_error *error);

/* A `describe`, for a `sentence` that starts with "A number". It adds the number's frame, if any.
 */
void cx_describe_outside_clues(cx_constraints clues, const cx_board *board, cx_prose *out);

/* The `draw` of a type with CX_HAS_OUTSIDE_CLUES. */
void cx_draw_outside_clues(cx_constraints clues, const cx_board *board, cx_figure *figure);

/* The room that they need on each side of the grid, in cells. */
int cx_outside_margin(const cx_board *board);

#endif
