#include "digits/constraint.h"

/* Rows and columns already see to the straight moves. */
static const cx_move MOVES[] = {{1, -1}, {1, 1}};

const cx_constraint_type cx_antiking_type = {
    .name = "antiking",
    .form = CX_FORM_RULE,
    .traits = CX_RELABELS,
    .label = "anti-king",
    .example = "rule: antiking",
    .sentence = "Cells that are a king's move apart must differ.",
    .phrase = "are a king's move apart",
    .moves = MOVES,
    .move_count = CX_COUNT_OF(MOVES),
};
