/* Chooses how to solve a sudoku: on a kernel if it is a plain 9x9, or as any digit puzzle. */
#ifndef CX_KINDS_SUDOKU_SOLVE_SOLVE_H
#define CX_KINDS_SUDOKU_SOLVE_SOLVE_H

#include "kinds/kind.h"
#include "kinds/sudoku/model/model.h"

/* These are as in the table of a kind. */
void cx_sudoku_solve(const cx_goal *goal, cx_search *searches, size_t count, cx_context *context);
bool cx_sudoku_branch(const cx_puzzle *puzzle, cx_position position, cx_decision *decision,
                      cx_context *context);

#endif
