/* Sets of cells with a known total: the cages, and what they leave over in whole houses. */
#ifndef CX_KINDS_SUDOKU_EXPLAIN_SUMS_H
#define CX_KINDS_SUDOKU_EXPLAIN_SUMS_H

#include "kinds/sudoku/explain/candidates.h"

/* Houses that do not overlap: a run of lines from `first` to `last`, or just those two. */
typedef struct cx_area {
    int first, last;
    bool is_run;
} cx_area;

typedef enum cx_sum_origin {
    CX_FROM_CAGE,
    CX_FROM_INNIES, /* the cells of an area outside the cages that lie within it */
    CX_FROM_OUTIES, /* the cells outside an area of the cages that cover it */
} cx_sum_origin;

/* What the empty cells of a sum can be. */
typedef struct cx_sum_view {
    int needed; /* from the empty cells */
    int empty_count;
    bool possible;
    uint64_t *options;   /* of each cell, when the view was taken */
    uint64_t *supported; /* those of them that some way to reach the total uses */
    uint64_t required;   /* in a cage, the values that every way uses */
} cx_sum_view;

typedef struct cx_sum {
    cx_sum_origin origin;
    cx_area area;
    const uint16_t *cells;
    int count, total;
    const char *noun; /* of a clue: "cage" */
    cx_sum_view view;
} cx_sum;

/* The cages come first. */
typedef struct cx_sums {
    cx_sum *items;
    int count, cage_count;
} cx_sums;

/* `sums` begins empty. Returns false when memory runs out. */
bool cx_sums_gather(cx_sums *sums, const cx_pencil *pencil, cx_arena *arena);

static inline int cx_area_houses(cx_area area)
{
    return area.is_run ? area.last - area.first + 1 : 2;
}

int cx_sum_empty_cells(const cx_pencil *pencil, const cx_sum *sum);

/* Brings the view up to date, and returns the work that it took. Doubt counts as possible. */
int cx_sum_review(const cx_pencil *pencil, cx_sum *sum);

#endif
