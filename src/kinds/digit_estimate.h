/* The number of a digit puzzle's solutions: exact if a short search finds all, or else sampled. */
#ifndef CX_KINDS_DIGIT_ESTIMATE_H
#define CX_KINDS_DIGIT_ESTIMATE_H

#include "digits/board.h"
#include "kinds/context.h"

/*
 * Obeys the options "seed" and "precision". Its texts go in the context's arena, and its decisions
 * are added to `nodes`. Returns false when memory runs out.
 */
bool cx_digits_estimate(const cx_digits *digits, cruxel_estimate *estimate, uint64_t *nodes,
                        cx_context *context);

#endif
