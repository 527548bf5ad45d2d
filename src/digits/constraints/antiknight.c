#include "digits/constraint.h"

static const cx_move MOVES[] = {{1, -2}, {1, 2}, {2, -1}, {2, 1}};

const cx_constraint_type cx_antiknight_type = {
    .name = "antiknight",
    .form = CX_FORM_RULE,
    .traits = CX_RELABELS,
    .label = "anti-knight",
    .example = "rule: antiknight",
    .sentence = "Cells that are a knight's move apart must differ.",
    .phrase = "are a knight's move apart",
    .moves = MOVES,
    .move_count = CX_COUNT_OF(MOVES),
};
