/* One thread's part of a lane search: its branches, and its stack of those that wait. */
#ifndef CX_DIGITS_LANES_WALKER_H
#define CX_DIGITS_LANES_WALKER_H

#include "base/buffer.h"
#include "base/random.h"
#include "digits/lanes/round.h"

/* What is known of a branch beside its domains. */
typedef struct cx_branch {
    double share;        /* of the whole search, if every option were as large as its siblings */
    int16_t cell, value; /* of the last decision, from 0; the cell is -1 if there is none */
    uint16_t alike;      /* values that nothing has told apart yet, so one may stand for them all */
    int16_t candidates;  /* before the next round; at first, more than there can be */
} cx_branch;

/* A waiting branch. On a stack each takes cx_node_size bytes. */
typedef struct cx_lane_node {
    cx_branch branch;
    uint16_t domains[];
} cx_lane_node;

static inline size_t cx_node_size(const cx_lane_program *program)
{
    return sizeof(cx_lane_node) + ((size_t)program->cell_count + 3) / 4 * 4 * sizeof(uint16_t);
}

typedef struct cx_walker {
    const cx_lane_program *program;
    const cx_lane_goal *goal;
    cx_lane_weights weights;
    cx_random random;
    cx_lane_grid grid;
    cx_branch branches[CX_BRANCHES];
    cx_buffer stack;

    /* What it has done. The owner takes these away. */
    cx_buffer solutions; /* a byte for each cell of each */
    double visited;      /* the share of the search */
    uint64_t nodes;

    char gap[128]; /* keeps the next thread's walker out of these cache lines */
} cx_walker;

/* Makes room for the program as it now is. Returns false when memory runs out. */
bool cx_walker_prepare(cx_walker *walker, cx_arena *arena);

void cx_walker_free(cx_walker *walker);

static inline bool cx_walker_has_failed(const cx_walker *walker)
{
    return walker->stack.failed || walker->solutions.failed;
}

static inline bool cx_walker_has_work(const cx_walker *walker)
{
    return (walker->grid.busy || walker->stack.size > 0) && !cx_walker_has_failed(walker);
}

/* Fills the idle lanes from the stack, runs a round, and ends or splits the branches that are due.
 */
void cx_walker_step(cx_walker *walker);

/* Puts the branches in its lanes back on the stack. */
void cx_walker_rest(cx_walker *walker);

/* The work of one step, for a budget. */
static inline uint64_t cx_step_work(const cx_lane_program *program)
{
    return 20 + (uint64_t)program->cost / 100;
}

#endif
