/* Cells a king's move apart differ. Rows and columns already see to the straight moves. */
#include "kinds/sudoku/rules.h"

static const cx_move MOVES[] = {{1, -1}, {1, 1}};

const cx_rule cx_rule_antiking = {
    .name = "antiking",
    .move_phrase = "are a king's move apart",
    .moves = MOVES,
    .move_count = CX_COUNT_OF(MOVES),
};
