/*
 * Each window holds every value. Windows have the shape of the size's usual boxes, and lie one
 * cell from the edge and from each other: four of them on a 9x9 grid.
 */
#include "kinds/sudoku/rules.h"

static cx_board window_shape(const cx_board *board)
{
    return board->regions ? cx_board_of_size(board->size) : *board;
}

static int windows_along(int size, int side)
{
    return side == 0 ? 0 : (size - 1) / (side + 1);
}

static int house_count(const cx_board *board)
{
    cx_board shape = window_shape(board);
    return windows_along(shape.size, shape.box_width) * windows_along(shape.size, shape.box_height);
}

static int house_cell(const cx_board *board, int house, int index)
{
    cx_board shape = window_shape(board);
    int across = CX_MAX(1, windows_along(shape.size, shape.box_width));
    int row = 1 + house / across * (shape.box_height + 1) + index / shape.box_width;
    int column = 1 + house % across * (shape.box_width + 1) + index % shape.box_width;
    return row * board->size + column;
}

const cx_rule cx_rule_windoku = {
    .name = "windoku",
    .aliases = "hyper windows",
    .house_noun = "window",
    .house_count = house_count,
    .house_cell = house_cell,
};
