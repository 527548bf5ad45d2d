/* A board's constraints as a picture, in units of a cell, and as rules in words. */
#ifndef CX_DIGITS_DRAW_H
#define CX_DIGITS_DRAW_H

#include "digits/constraint.h"
#include "draw/figure.h"

/* Draws the constraints of the layers from `first` to `last`. */
void cx_draw_constraints(const cx_board *board, cx_layer first, cx_layer last, cx_figure *figure);

/* Adds the sentence of each type, with a space after it. The plain rules go without saying. */
void cx_describe_constraints(const cx_board *board, cx_prose *out);

/* The rule of some clues of one type. */
void cx_describe_type(cx_constraints clues, const cx_board *board, cx_prose *out);

/* ---- For a type's `draw` ---- */

static inline cx_rectangle cx_board_square(const cx_board *board, int cell)
{
    return cx_figure_cell(cell / board->width, cell % board->width);
}

/* A filled circle in the middle of a cell. */
void cx_draw_disc(cx_figure *figure, const cx_board *board, int cell, double diameter, double gray);

/* A line through the middles of a clue's cells, with round ends. Others are in looks.h. */
void cx_draw_path(cx_figure *figure, const cx_board *board, const cx_constraint *clue, double pen,
                  double gray);

/* Names a clue's cells beside the picture, which cannot show it. Clues may share a heading. */
void cx_list_clue(cx_figure *figure, const cx_board *board, const cx_constraint *clue,
                  const char *heading, const char *label);

#endif
