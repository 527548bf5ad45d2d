/* Each of the two long diagonals holds every value. */
#include "kinds/sudoku/rules.h"

static int house_count(const cx_board *board)
{
    (void)board;
    return 2;
}

static int house_cell(const cx_board *board, int house, int index)
{
    return index * board->size + (house == 0 ? index : board->size - 1 - index);
}

const cx_rule cx_rule_diagonal = {
    .name = "diagonal",
    .aliases = "diagonals x",
    .house_noun = "diagonal",
    .house_count = house_count,
    .house_cell = house_cell,
};
