/* A person's steps through a fill-in, and the rating that follows from them. */
#ifndef CX_KINDS_FILLIN_EXPLAIN_EXPLAIN_H
#define CX_KINDS_FILLIN_EXPLAIN_EXPLAIN_H

#include "kinds/fillin/model/model.h"
#include "kinds/kind.h"

bool cx_fillin_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context);
bool cx_fillin_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context);

/*
 * Rates a puzzle that has this solution alone, and gives the slot of its hardest step. Returns
 * CX_EXHAUSTED once it is through.
 */
cx_outcome cx_fillin_rate_solved(const cx_fillin *fillin, const cx_char *solution,
                                 cx_budget *budget, cx_rating *rating, uint32_t *hardest_slot,
                                 cx_context *context);

#endif
