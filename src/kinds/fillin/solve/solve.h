/* Fill-ins on the word solver. */
#ifndef CX_KINDS_FILLIN_SOLVE_SOLVE_H
#define CX_KINDS_FILLIN_SOLVE_SOLVE_H

#include "kinds/fillin/model/model.h"
#include "kinds/kind.h"

void cx_fillin_solve(const cx_goal *goal, cx_search *searches, size_t count, cx_context *context);
bool cx_fillin_branch(const cx_puzzle *puzzle, cx_position position, cx_decision *branch,
                      cx_context *context);

/* One puzzle, on a budget of the caller's. */
void cx_fillin_search(const cx_goal *goal, cx_search *search, uint64_t seed, cx_budget *budget,
                      cx_context *context);

#endif
