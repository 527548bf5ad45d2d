/* Where a search sends its assignments. */
#ifndef CX_KINDS_ALPHAMETIC_SOLVE_SUM_SINK_H
#define CX_KINDS_ALPHAMETIC_SOLVE_SUM_SINK_H

#include "base/budget.h"

typedef struct cx_digit_sink {
    /* Takes a digit for each variable. Returning false ends the search as CX_ENOUGH. */
    bool (*take)(struct cx_digit_sink *sink, const uint8_t *digits);
    uint64_t nodes;   /* the search adds its own */
    bool only_counts; /* so a search may spare itself working out the digits */
} cx_digit_sink;

#endif
