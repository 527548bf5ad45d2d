/* The look that all kinds of cage share: an outline, with a label in its first corner. */
#ifndef CX_DIGITS_CAGE_OUTLINE_H
#define CX_DIGITS_CAGE_OUTLINE_H

#include "digits/draw.h"

/*
 * The `draw` of a type with CX_HAS_CORNER_LABELS. A cage that overlaps an earlier one of any type,
 * or is in several pieces, is listed instead of drawn.
 */
void cx_draw_cages(cx_constraints cages, const cx_board *board, cx_figure *figure);

#endif
