/* Any alphametic, on the shared finite-domain solver. */
#ifndef CX_KINDS_ALPHAMETIC_SOLVE_GENERAL_GENERAL_H
#define CX_KINDS_ALPHAMETIC_SOLVE_GENERAL_GENERAL_H

#include "base/position.h"
#include "kinds/alphametic/model/model.h"
#include "kinds/alphametic/solve/sum/sum.h"
#include "kinds/context.h"

/* In both, `domains` has the digits that each variable may take, with the givens applied. */
cx_outcome cx_alpha_search_general(const cx_alphametic *puzzle, const uint64_t *domains,
                                   cx_digit_sink *sink, cx_budget *budget, cx_context *context);

/* The first choice that such a search would make. Fails only when memory runs out. */
bool cx_alpha_first_choice(const cx_alphametic *puzzle, const uint64_t *domains,
                           cx_decision *choice, cx_context *context);

#endif
