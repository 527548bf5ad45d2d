/*
 * The order in which the frontier gives letters their digits. Heaviest first works through a sum
 * from the left. But a last column with few letters prunes more for less, so the letters of the
 * last one or two columns may go first.
 */
#ifndef CX_KINDS_ALPHAMETIC_SOLVE_SUM_ORDER_H
#define CX_KINDS_ALPHAMETIC_SOLVE_SUM_ORDER_H

#include "kinds/alphametic/solve/sum/frontier.h"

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
