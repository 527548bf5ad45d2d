/* Solves a sudoku of any size and variant, on the finite-domain solver or its 16x16 short cut. */
#ifndef CX_KINDS_SUDOKU_SOLVE_SOLVE_H
#define CX_KINDS_SUDOKU_SOLVE_SOLVE_H

#include "kinds/context.h"
#include "kinds/search.h"
#include "kinds/sudoku/model/model.h"

/*
 * Fills in `search`, but for its reason. Its outcome and its work depend on nothing but the
 * arguments, so a budget from cx_budget_within ends it at the same point on every machine. A seed
 * other than 0 tries values in a random order, and so fills an empty board at random. In the
 * goal's position, a variable is a cell. Of the context, only the arenas and the path are used.
 */
void cx_sudoku_search(const cx_goal *goal, cx_search *search, uint64_t seed, cx_budget *budget,
                      cx_context *context);

/* As `branch` in the table of a kind. */
bool cx_sudoku_branch(const cx_puzzle *puzzle, cx_position position, cx_decision *branch,
                      cx_context *context);

#endif
