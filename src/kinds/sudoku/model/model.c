#include "kinds/sudoku/model/model.h"

#include "kinds/sudoku/sudoku.h"

const cx_board cx_classic_board = {.size = CX_CLASSIC_SIZE, .box_width = 3, .box_height = 3};

cx_board cx_board_of_size(int size)
{
    cx_board board = {.size = size, .numbered = size == CX_SUDOKU_MAX_SIZE};
    for (int height = 2; height * height <= size; height++) {
        if (size % height == 0) {
            board.box_height = height;
            board.box_width = size / height;
        }
    }
    return board;
}

cx_sudoku cx_sudoku_make(const cx_board *board, const uint8_t *givens)
{
    return (cx_sudoku){{&cx_sudoku_kind, &cx_no_labels}, board, givens, NULL};
}

cx_char_string cx_board_symbol(const cx_board *board, int value)
{
    if (board->symbols)
        return cx_char_text(board->symbols[value - 1]);
    if (board->numbered && value > 9)
        return (cx_char_string){{(char)('0' + value / 10), (char)('0' + value % 10)}};
    return (cx_char_string){{cx_standard_symbol(value)}};
}
