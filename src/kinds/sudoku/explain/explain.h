/* `explain` and `rate`, as in the table of a kind. */
#ifndef CX_KINDS_SUDOKU_EXPLAIN_EXPLAIN_H
#define CX_KINDS_SUDOKU_EXPLAIN_EXPLAIN_H

#include "kinds/kind.h"

bool cx_sudoku_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context);
bool cx_sudoku_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context);

#endif
