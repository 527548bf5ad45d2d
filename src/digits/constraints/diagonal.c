#include "digits/draw.h"

static bool diagonal(const cx_board *board, int number, uint16_t *cells)
{
    for (int row = 0; row < board->size; row++)
        cells[row] = (uint16_t)(row * board->size + (number == 0 ? row : board->size - 1 - row));
    return number < 2;
}

static void draw(cx_constraints constraints, const cx_board *board, cx_figure *figure)
{
    (void)constraints;
    double length = board->size - 0.1;
    cx_draw_line(&figure->picture, (cx_rectangle){0.05, 0.05, length, length}, 0.045, 0.68);
    cx_draw_line(&figure->picture, (cx_rectangle){length + 0.05, 0.05, -length, length}, 0.045,
                 0.68);
}

const cx_constraint_type cx_diagonal_type = {
    .name = "diagonal",
    .aliases = "diagonals x",
    .form = CX_FORM_RULE,
    .traits = CX_RELABELS | CX_HOUSES_ONLY,
    .noun = "diagonal",
    .example = "rule: diagonal",
    .sentence = "Each diagonal holds every digit once.",
    .house = diagonal,
    .layer = CX_LAYER_THIN_LINES,
    .draw = draw,
};
