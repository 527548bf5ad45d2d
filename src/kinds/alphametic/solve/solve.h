/* Searching an alphametic, and the entries of the kind's table that do so. */
#ifndef CX_KINDS_ALPHAMETIC_SOLVE_SOLVE_H
#define CX_KINDS_ALPHAMETIC_SOLVE_SOLVE_H

#include "kinds/alphametic/model/model.h"
#include "kinds/kind.h"

/* The digits that each variable may take under the leading-zero rule, givens and decisions. */
uint64_t *cx_alpha_domains(const cx_alphametic *puzzle, cx_position position, cx_arena *arena);

/* Searches within `domains` for `search->puzzle`, and pays no heed to the goal's position. */
void cx_alpha_search(const cx_goal *goal, cx_search *search, const uint64_t *domains,
                     cx_budget *budget, cx_context *context);

void cx_alpha_solve(const cx_goal *goal, cx_search *searches, size_t count, cx_context *context);
bool cx_alpha_branch(const cx_puzzle *puzzle, cx_position position, cx_decision *branch,
                     cx_context *context);

#endif
