/* One round of the lane solver: a sweep of every propagator over all lanes, and what it left. */
#ifndef CX_DIGITS_LANES_ROUND_H
#define CX_DIGITS_LANES_ROUND_H

#include "digits/lanes/weights.h"

enum {
    CX_BRANCHES = 16, /* on every processor, so that each searches in the same order */
    CX_NO_CULPRIT = UINT16_MAX,
};

/*
 * The domains of all the branches. A block has a vector of `width` lanes for each cell, and there
 * are as many blocks as the processor needs.
 */
typedef struct cx_lane_grid {
    int width;
    uint16_t *domains;
    void *scratch;
    unsigned busy; /* the set of branches that are in use */

    /* Its number varies the propagators' order, which spreads news faster and blame more fairly. */
    unsigned round;
} cx_lane_grid;

static inline int cx_lane_width(cx_cpu cpu)
{
    return cpu == cx_cpu_narrowed(cpu) ? CX_BRANCHES / 2 : CX_BRANCHES;
}

/* By branch. */
typedef struct cx_round_report {
    uint16_t candidates[CX_BRANCHES]; /* that are left, in all the cells */
    uint16_t choice[CX_BRANCHES];     /* a cell, or the cell count plus a watched place's number */

    /* What failed first: a house; or after those, each rule; or after those, any cell. */
    uint16_t culprit[CX_BRANCHES];
    uint16_t faults[CX_BRANCHES]; /* of a house: its lowest is a value with no place, or with two */
} cx_round_report;

typedef void cx_lane_round_fn(const cx_lane_program *program, const cx_lane_weights *weights,
                              const cx_lane_grid *grid, cx_round_report *report);
CX_DECLARE_KERNEL(cx_lane_round_fn, cx_lane_round);

#endif
