/*
 * Estimates how many solutions a digit puzzle has, from random walks down its search tree.
 *
 * As in Knuth's estimator, a walk's weight is 1 over the chance of its choices, so the weight that
 * reaches solutions is their number on average. On its own that varies wildly, so walks are pruned
 * and enriched (Grassberger's PERM): one that is light for how far it has come is often dropped,
 * and a heavy one splits, with the weights set so that the mean stays the same. A sample is all
 * that comes of one start from the root.
 */
#ifndef CX_DIGITS_ESTIMATOR_H
#define CX_DIGITS_ESTIMATOR_H

#include "base/budget.h"
#include "base/wide.h"
#include "digits/board.h"

typedef struct cx_samples {
    uint64_t count;
    uint64_t hits; /* those that reached a solution */
    uint64_t nodes;
    cx_wide total;
    double concentration; /* the sum of the squares of their shares in the total */
} cx_samples;

typedef struct cx_estimator cx_estimator;

/* It lives in the arena, and goes on allocating there. NULL if memory or the budget runs out. */
cx_estimator *cx_estimator_new(const cx_digits *digits, uint64_t seed, cx_budget *budget,
                               cx_arena *arena);

/* Adds a sample, which is too low if the budget runs out. */
void cx_estimator_sample(cx_estimator *estimator, cx_samples *samples, cx_budget *budget);

/* There must be a sample. */
cx_wide cx_samples_mean(const cx_samples *samples);

/*
 * With 95% confidence, the count is within a factor of 1 + this of the mean. Negative if too few
 * samples carry the total to tell.
 */
double cx_samples_error(const cx_samples *samples);

#endif
