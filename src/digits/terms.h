/*
 * The terms of a sum, in groups of cells that differ. Three such cells add up to at least 6, not 3,
 * so the groups give tighter bounds. A heavy cell may be shared out among several groups.
 */
#ifndef CX_DIGITS_TERMS_H
#define CX_DIGITS_TERMS_H

#include "digits/model.h"

enum {
    CX_MAX_TERMS = 2 * CX_PRIMITIVE_MAX_CELLS
};

/* The next so many cells, each with this weight. */
typedef struct cx_term_group {
    int count, weight;
} cx_term_group;

typedef struct cx_sum_terms {
    uint16_t cells[CX_MAX_TERMS];
    cx_term_group groups[CX_MAX_TERMS];
    int count, group_count;
    int64_t least, most; /* that they can add up to */
} cx_sum_terms;

static inline int cx_weight_of(const cx_primitive *sum, int index)
{
    return sum->weights ? sum->weights[index] : 1;
}

/* The largest groups come first, as far as a greedy choice finds them. */
void cx_group_terms(const cx_primitive *sum, const cx_peers *peers, cx_sum_terms *terms);

#endif
