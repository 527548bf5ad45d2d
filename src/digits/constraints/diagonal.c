/* The long diagonals as houses: both, or one alone. */
#include "digits/draw.h"

static bool falling(const cx_board *board, int number, uint16_t *cells)
{
    for (int row = 0; row < board->size; row++)
        cells[row] = (uint16_t)(row * board->size + row);
    return number == 0;
}

static bool rising(const cx_board *board, int number, uint16_t *cells)
{
    for (int row = 0; row < board->size; row++)
        cells[row] = (uint16_t)(row * board->size + board->size - 1 - row);
    return number == 0;
}

static bool both(const cx_board *board, int number, uint16_t *cells)
{
    return number == 0 ? falling(board, 0, cells) : rising(board, number - 1, cells);
}

static void draw(cx_constraints rule, const cx_board *board, cx_figure *figure)
{
    double length = board->size - 0.1;
    if (rule.items->type != &cx_rising_diagonal_type)
        cx_draw_line(&figure->picture, (cx_rectangle){0.05, 0.05, length, length}, 0.045, 0.68);
    if (rule.items->type != &cx_falling_diagonal_type)
        cx_draw_line(&figure->picture, (cx_rectangle){length + 0.05, 0.05, -length, length}, 0.045,
                     0.68);
}

const cx_constraint_type cx_diagonal_type = {
    .name = "diagonal",
    .aliases = "diagonals x",
    .form = CX_FORM_RULE,
    .traits = CX_RELABELS | CX_HOUSES_ONLY,
    .noun = "diagonal",
    .label = "both diagonals",
    .example = "rule: diagonal",
    .sentence = "Each diagonal holds every digit once.",
    .house = both,
    .layer = CX_LAYER_THIN_LINES,
    .draw = draw,
};

const cx_constraint_type cx_rising_diagonal_type = {
    .name = "diagonal+",
    .aliases = "risingdiagonal positivediagonal",
    .form = CX_FORM_RULE,
    .traits = CX_RELABELS | CX_HOUSES_ONLY,
    .noun = "rising diagonal",
    .example = "rule: diagonal+",
    .sentence = "The rising diagonal holds every digit once.",
    .house = rising,
    .layer = CX_LAYER_THIN_LINES,
    .draw = draw,
};

const cx_constraint_type cx_falling_diagonal_type = {
    .name = "diagonal-",
    .aliases = "fallingdiagonal negativediagonal",
    .form = CX_FORM_RULE,
    .traits = CX_RELABELS | CX_HOUSES_ONLY,
    .noun = "falling diagonal",
    .example = "rule: diagonal-",
    .sentence = "The falling diagonal holds every digit once.",
    .house = falling,
    .layer = CX_LAYER_THIN_LINES,
    .draw = draw,
};
