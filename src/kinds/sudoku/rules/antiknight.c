/* Cells a knight's move apart differ. */
#include "kinds/sudoku/rules.h"

static const cx_move MOVES[] = {{1, -2}, {1, 2}, {2, -1}, {2, 1}};

const cx_rule cx_rule_antiknight = {
    .name = "antiknight",
    .move_phrase = "are a knight's move apart",
    .moves = MOVES,
    .move_count = CX_COUNT_OF(MOVES),
};
