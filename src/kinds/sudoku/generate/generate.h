/* Making sudoku: `plan` and `generate` in the table of the kind. */
#ifndef CX_KINDS_SUDOKU_GENERATE_GENERATE_H
#define CX_KINDS_SUDOKU_GENERATE_GENERATE_H

#include "kinds/generator.h"

bool cx_sudoku_plan(cx_plan *plan, cx_context *context);
bool cx_sudoku_generate(const cx_plan *plan, cx_round *round, cx_context *context);

#endif
