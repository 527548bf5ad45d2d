/* What is wrong with a draft, as one number to bring down. */
#ifndef CX_GRID_PATTERN_COST_H
#define CX_GRID_PATTERN_COST_H

#include "grid/pattern/draft.h"

/* What an entry at some place would be like to fill. */
typedef struct cx_run_prospect {
    bool known, is_dead; /* dead: no word fits */
    int16_t slack;       /* for each empty cell, in sixteenths of a bit */
    int16_t cost;
} cx_run_prospect;

/* A row or column as it was last judged. */
typedef struct cx_line_verdict {
    uint32_t open;
    int cost, faults, entries;
    int16_t slack[CX_DRAFT_SIDE];
} cx_line_verdict;

typedef struct cx_critic {
    const cx_pattern_draft *draft; /* its themes must not change */
    cx_cell_set holes;
    cx_run_prospect *prospects; /* by direction, line, start and length */
    cx_line_verdict lines[2][CX_DRAFT_SIDE];
} cx_critic;

typedef struct cx_verdict {
    int cost;
    int faults; /* breaches of the style's rules, and entries that no word fits */
} cx_verdict;

/* Returns NULL when memory runs out. */
cx_critic *cx_critic_new(const cx_pattern_draft *draft, cx_arena *arena);

/* Judges the draft as it is now, which must be tidy. Leaves out whether it is connected. */
cx_verdict cx_critic_judge(cx_critic *critic);

#endif
