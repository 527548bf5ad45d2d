/*
 * Windows have the shape of the boxes, or of the size's usual ones, and lie one cell from the edge
 * and from each other: four of them on a 9x9 grid.
 */
#include "digits/draw.h"

static bool window(const cx_board *board, int number, uint16_t *cells)
{
    int size = board->size, width = cx_nominal_box_width(board);
    if (width == 0)
        return false;
    int height = size / width, across = (size - 1) / (width + 1), down = (size - 1) / (height + 1);
    if (number >= across * down)
        return false;
    int corner = (1 + number / across * (height + 1)) * size + 1 + number % across * (width + 1);
    for (int i = 0; i < size; i++)
        cells[i] = (uint16_t)(corner + i / width * size + i % width);
    return true;
}

static void draw(cx_constraints constraints, const cx_board *board, cx_figure *figure)
{
    (void)constraints;
    uint16_t cells[CX_BOARD_MAX_SIZE];
    for (int number = 0; window(board, number, cells); number++)
        for (int i = 0; i < board->size; i++)
            cx_draw_rectangle(&figure->picture, cx_board_square(board, cells[i]), CX_FILL,
                              CX_SHADE);
}

const cx_constraint_type cx_windoku_type = {
    .name = "windoku",
    .aliases = "hyper windows",
    .form = CX_FORM_RULE,
    .traits = CX_RELABELS | CX_HOUSES_ONLY,
    .noun = "window",
    .label = "windoku",
    .example = "rule: windoku",
    .sentence = "Each window holds every digit once.",
    .house = window,
    .layer = CX_LAYER_SHADING,
    .draw = draw,
};
