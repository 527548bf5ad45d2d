/*
 * The vector search for sums. A sum is one equation with a weight for each letter:
 *
 *     SEND + MORE = MONEY    is    1000 S + 91 E - 90 N + D - 9000 M - 900 O + 10 R - Y = 0
 *
 * Letters take their digits heaviest first, and each only those that leave a remainder which the
 * later letters can still make up; order.c says when the last columns go first. Many part
 * assignments advance at once, one in each lane.
 */
#ifndef CX_KINDS_ALPHAMETIC_SOLVE_SUM_FRONTIER_H
#define CX_KINDS_ALPHAMETIC_SOLVE_SUM_FRONTIER_H

#include "base/cpu.h"
#include "kinds/alphametic/solve/methods.h"

#define CX_FRONTIER_MAX_BASE 16

/* Distinct digits are sought for which constant + the sum of weight * digit is within ±`error`. */
typedef struct cx_weighted_sum {
    int base, letter_count;
    int64_t weights[CX_FRONTIER_MAX_BASE]; /* their sizes add up to less than 2^58 */
    int64_t constant, error;
    uint32_t allowed[CX_FRONTIER_MAX_BASE]; /* the digits that each letter may take */
} cx_weighted_sum;

/* Columns too far to the right to fit are left to the error. */
void cx_weighted_sum_of(const cx_sum_columns *columns, const uint64_t *domains,
                        cx_weighted_sum *sum);

typedef struct cx_frontier cx_frontier;

/* Working memory for any number of searches. */
cx_frontier *cx_frontier_new(cx_arena *arena, cx_cpu cpu);

/* Finds exactly the assignments that are within the sum's error, in an order that varies by CPU. */
cx_outcome cx_frontier_search(cx_frontier *frontier, const cx_weighted_sum *sum,
                              cx_digit_sink *sink, cx_budget *budget);

/*
 * The order in which the frontier gives letters their digits. Heaviest first works through a sum
 * from the left. But a last column with few letters prunes more for less, so the letters of the
 * last one or two columns may go first.
 */
typedef struct cx_letter_order {
    int8_t letters[CX_FRONTIER_MAX_BASE];

    /*
     * By place: 0, or ±c where the letter completes column c, counted from 1, with a weight of ±1
     * there. All later letters then have weights that are multiples of base^c.
     */
    int8_t completes[CX_FRONTIER_MAX_BASE];
} cx_letter_order;

/* Given letters come first. Columns are only completed if the weights are `exact` in 32 bits. */
cx_letter_order cx_order_letters(const cx_weighted_sum *sum, bool exact);

#endif
