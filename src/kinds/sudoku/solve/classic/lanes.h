/*
 * The state of a batch's search. Only kernels include this.
 *
 * Each lane searches depth first. A lane that runs out of work takes the next puzzle or, when there
 * is none, a branch that another lane has put aside. So a lone puzzle fills the lanes too.
 */
#ifndef CX_KINDS_SUDOKU_SOLVE_CLASSIC_LANES_H
#define CX_KINDS_SUDOKU_SOLVE_CLASSIC_LANES_H

#include "kinds/sudoku/solve/classic/classic.h"
#include "kinds/sudoku/solve/classic/grids.h"

/*
 * The part of a search tree below a node. The root has the whole range, and each guess halves it.
 * It orders solutions as one lane alone would have found them, and it measures progress.
 */
typedef struct cx_range {
    uint64_t start, width;
} cx_range;

#define CX_WHOLE_WIDTH ((uint64_t)1 << 63)

/* The other side of a guess. */
typedef struct cx_pending {
    cx_range range;
    int16_t cells[CX_CLASSIC_CELLS];
} cx_pending;

/* A puzzle that is being searched. */
typedef struct cx_task {
    cx_search *search;
    cx_lanes lanes;
    uint64_t kept_at[2]; /* where the solutions that are being kept were found */
    bool timed;          /* it has been seen by a review */
    double seconds;      /* its share of the time since then */
} cx_task;

typedef struct cx_lane {
    cx_task *task;
    cx_range range;
    int bottom, top; /* of its pending branches: others take the bottom one */
} cx_lane;

typedef struct cx_lane_search {
    cx_grids grids;
    const cx_classic_batch *batch;
    cx_context *context;
    size_t started; /* how many of the batch's searches */
    cx_lanes busy;
    double reviewed_at;

    /* The solutions of this round that are to be kept, and where each goes. */
    cx_lanes keepers;
    uint8_t *kept_in[CX_SHORT_LANES];

    /* The lanes that take up a branch before the next round, and its grid for each. */
    cx_lanes resuming;
    const int16_t *resumed[CX_SHORT_LANES];

    cx_lane lanes[CX_SHORT_LANES];
    cx_task tasks[CX_SHORT_LANES]; /* by the lane that started each */

    /* A guess settles a cell, which bounds the depth. Shallow searches touch few of these pages. */
    cx_pending pending[CX_CLASSIC_CELLS + 1][CX_SHORT_LANES];
} cx_lane_search;

CX_INLINE void cx_release_lanes(cx_lane_search *state, cx_task *task, cx_lanes lanes)
{
    state->busy &= ~lanes;
    state->resuming &= ~lanes;
    task->lanes &= ~lanes;
}

/* Ends the tasks that are out of time or getting nowhere, and brings the progress up to date. */
void CX_KERNEL(cx_lanes_review)(cx_lane_search *state);

/* Ends every search of the batch that is not yet decided. */
void CX_KERNEL(cx_lanes_stop)(cx_lane_search *state);

#endif
