/*
 * A primitive is a simple constraint with a propagator. The propagator keeps nothing between calls:
 * it is a function of its cells' domains, one word each. So the domains are a search's whole state,
 * which it may trail or copy, and an explainer can ask the same question of its pencil marks.
 */
#ifndef CX_DIGITS_PRIMITIVES_PRIMITIVE_H
#define CX_DIGITS_PRIMITIVES_PRIMITIVE_H

#include "digits/board.h"

enum {
    CX_PRIMITIVE_MAX_CELLS = 128
};

typedef struct cx_primitive {
    const struct cx_primitive_type *type;
    const cx_constraint *source; /* NULL if it follows from several */
    const uint16_t *cells;       /* none of them twice */
    int count;
    int size; /* the board's */

    int total;                 /* of a sum, or a weighted one */
    bool distinct;             /* its cells are known to differ, so it may deduce more */
    const uint64_t *followers; /* of a relation: for each value, those that may come next */
    const int *weights;        /* of a weighted sum: one a cell, and none is 0 */
    const uint64_t *rows;      /* of a table: each has a set of values for each cell */
    int row_count;
    const uint64_t *uses; /* of a cardinality: bit k of a value's word lets it stand k times */
    const struct cx_automaton *automaton;
} cx_primitive;

/* `domains` has a set of values, not empty, for each of the primitive's cells. */
typedef struct cx_primitive_type {
    /*
     * Removes values that no solution has, or returns false if there is none. It may miss some, but
     * judges exactly once every cell has one value.
     */
    bool (*narrow)(const cx_primitive *primitive, uint64_t *domains);
    /* The reason for a failure: widens domains that have no solution, while they have none. */
    void (*widen)(const cx_primitive *primitive, uint64_t *domains);
} cx_primitive_type;

/* The first has no functions, as the solver and the explainers are built on it. */
extern const cx_primitive_type cx_all_different, cx_sum_of, cx_weighted_sum, cx_relation, cx_tuples,
    cx_cardinality, cx_regular, cx_same_values;

/* A `widen` for any primitive: it opens each domain fully, if `narrow` then still fails. */
void cx_widen_by_trial(const cx_primitive *primitive, uint64_t *domains);

#endif
