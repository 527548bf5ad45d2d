/* The true candidates of a digit puzzle: the values that each cell has in some solution. */
#ifndef CX_KINDS_DIGIT_CANDIDATES_H
#define CX_KINDS_DIGIT_CANDIDATES_H

#include "digits/board.h"
#include "kinds/search.h"

/*
 * Fills in a set of values for each cell. They are the true candidates only if it ends as
 * CX_EXHAUSTED, and are then all empty if there is no solution. Adds its decisions to `nodes`.
 */
cx_outcome cx_digits_candidates(const cx_digits *digits, uint64_t *candidates, uint64_t *nodes,
                                cx_budget *budget, cx_context *context);

#endif
