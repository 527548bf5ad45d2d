/*
 * A place in a search tree, as the decisions that lead to it. It can be written down, so threads,
 * part files and checkpoints all share out work this way.
 */
#ifndef CX_BASE_POSITION_H
#define CX_BASE_POSITION_H

#include <stddef.h>
#include <stdint.h>

/* A variable (a cell, or an alphametic's letter) takes one of the values in a set. */
typedef struct cx_decision {
    uint32_t variable;
    uint64_t values;
} cx_decision;

/* With no decisions, it is the whole search. */
typedef struct cx_position {
    const cx_decision *decisions;
    size_t count;
} cx_position;

typedef struct cx_positions {
    const cx_position *items;
    size_t count;
} cx_positions;

#endif
