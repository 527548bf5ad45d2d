/* Picks the method that suits a puzzle, and runs it. */
#ifndef CX_KINDS_ALPHAMETIC_SOLVE_SOLVE_H
#define CX_KINDS_ALPHAMETIC_SOLVE_SOLVE_H

#include "kinds/alphametic/model/model.h"
#include "kinds/kind.h"

/* The digits that each variable may take under the leading-zero rule and the givens. */
uint64_t *cx_alpha_domains(const cx_alphametic *puzzle, cx_arena *arena);

/* Searches within `domains` for `search->puzzle`, and pays no heed to the goal's position. */
void cx_alpha_search(const cx_goal *goal, cx_search *search, const uint64_t *domains,
                     cx_budget *budget, cx_context *context);

/* The reason that a puzzle has no solution, where that is plain. It uses the scratch arena. */
const char *cx_alpha_why_none(const cx_alphametic *puzzle, cx_budget *budget, cx_context *context);

void cx_alpha_solve(const cx_goal *goal, cx_search *searches, size_t count, cx_context *context);
bool cx_alpha_branch(const cx_puzzle *puzzle, cx_position position, cx_decision *branch,
                     cx_context *context);

#endif
