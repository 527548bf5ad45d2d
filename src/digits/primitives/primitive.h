/*
 * A primitive is a simple constraint with a propagator. The propagator keeps nothing between calls:
 * it is a function of its cells' domains, one word each. So the domains are a search's whole state,
 * which it may trail or copy, and an explainer can ask the same question of its pencil marks.
 */
#ifndef CX_DIGITS_PRIMITIVES_PRIMITIVE_H
#define CX_DIGITS_PRIMITIVES_PRIMITIVE_H

#include "digits/board.h"

enum {
    CX_PRIMITIVE_MAX_CELLS = CX_BOARD_MAX_SIZE + 1
};

typedef struct cx_primitive {
    const struct cx_primitive_type *type;
    const cx_constraint *source; /* NULL if it follows from several */
    const uint16_t *cells;
    int count;
    int size; /* the board's */

    int total;                 /* of a sum */
    bool distinct;             /* a sum's cells are known to differ, so it may deduce more */
    const uint64_t *followers; /* of a relation: for each value, those that may come next */
} cx_primitive;

/* `domains` has a set of values, not empty, for each of the primitive's cells. */
typedef struct cx_primitive_type {
    /*
     * Removes values that no solution has, or returns false if there is none. It may miss some, but
     * judges exactly once every cell has one value.
     */
    bool (*narrow)(const cx_primitive *primitive, uint64_t *domains);
    /* The reason for a failure: given domains with no solution, widens them while they have none.
     */
    void (*widen)(const cx_primitive *primitive, uint64_t *domains);
} cx_primitive_type;

/* The first has no functions, as the solver and the explainers are built on it. */
extern const cx_primitive_type cx_all_different, cx_sum_of, cx_relation;

#endif
