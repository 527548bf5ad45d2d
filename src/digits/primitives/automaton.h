/*
 * A finite automaton, unrolled along a line of cells into a layered graph: a decision diagram. Each
 * path from its first node to its last is a way to fill the line.
 */
#ifndef CX_DIGITS_PRIMITIVES_AUTOMATON_H
#define CX_DIGITS_PRIMITIVES_AUTOMATON_H

#include "digits/primitives/primitive.h"

enum {
    CX_AUTOMATON_MAX_NODES = 1 << 17 /* the states that can be reached, over all the cells */
};

#define CX_REJECT UINT64_MAX

/* A deterministic automaton, as a function. What its states mean is its own affair. */
typedef struct cx_machine {
    uint64_t start;
    /*
     * The state after the cell at `place`, from 0, has had `value`, from 1; or CX_REJECT. Every
     * state that the last cell leads to accepts.
     */
    uint64_t (*step)(const void *data, uint64_t state, int place, int value);
    const void *data;
} cx_machine;

typedef struct cx_edge {
    uint32_t from, to;
    uint64_t values;
} cx_edge;

/*
 * Nodes are numbered from the end: 0 accepts, and the last is the start. The edges of cell i are
 * those from ends[i + 1] up to ends[i], grouped by `from`. There are none if nothing is accepted.
 */
typedef struct cx_automaton {
    uint32_t node_count;
    const cx_edge *edges;
    const uint32_t *ends;
    uint32_t transitions; /* that were tried in unrolling it */
} cx_automaton;

/* The smallest graph for `count` cells. NULL if it is too large, or the arena has failed. */
const cx_automaton *cx_automaton_unroll(const cx_machine *machine, int count, int size,
                                        cx_arena *arena);

#endif
