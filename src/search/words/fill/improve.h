/* Raising the score of a grid's fill, patch by patch. */
#ifndef CX_SEARCH_WORDS_FILL_IMPROVE_H
#define CX_SEARCH_WORDS_FILL_IMPROVE_H

#include "search/words/fill/grid_problem.h"

typedef struct cx_improvement {
    const cx_grid *grid;
    cx_fill_terms terms;
    const bool *loose;   /* by cell: it may change. NULL: those that the grid leaves empty */
    const bool *counted; /* by slot: its score matters. NULL: all */

    /* How long to go on: set one. With `work` and one thread, a seed fixes the result. */
    double seconds;
    uint64_t work;

    uint64_t seed;
    cx_cpu cpu;
    int threads;

    /* If not NULL, a further test that each changed fill must pass. */
    bool (*accepts)(const void *condition, const cx_char *fill);
    const void *condition;

    uint64_t nodes; /* added to */
} cx_improvement;

/*
 * Takes a complete fill, and leaves the best that it has seen when the time is up, the budget
 * stops, or nothing is left to gain. An entry that is not in the list scores 0, and no gain is
 * worth a second form of a word. False if memory runs out.
 */
bool cx_improve_fill(cx_improvement *task, cx_budget *budget, cx_char *fill);

static inline bool cx_cell_is_loose(const cx_improvement *task, int cell)
{
    return task->loose ? task->loose[cell] : task->grid->cells[cell].letter == 0;
}

static inline bool cx_slot_is_counted(const cx_improvement *task, int slot)
{
    return !task->counted || task->counted[slot];
}

/* ---- One step of it ---- */

/* What setting a patch up costs, for each cell of the grid. */
#define CX_PATCH_WORK_A_CELL 10

/* A fill, with the score of each slot of the grid. */
typedef struct cx_scored_fill {
    cx_char *letters;
    uint8_t *scores;
} cx_scored_fill;

typedef struct cx_patch {
    /* Set by the caller. */
    const cx_improvement *task;
    int slot; /* the patch is this slot and the cells around it... */
    int size; /* ...up to this many loose ones */
    int loss; /* how far the sum of the scores may fall, if the slot changes; 0: it must rise */

    /* Set by cx_patch_search. */
    cx_grid_problem problem; /* its slots are those that the patch touches */
    bool is_whole;           /* no loose cell that it is connected to lies outside it */
    bool is_found;
    uint64_t nodes;
} cx_patch;

/*
 * Leaves in `fill` the best other fill that it finds, if any. A whole patch allows no loss, so
 * CX_EXHAUSTED then means that its words are the best there are. It allocates in `arena` alone, so
 * any thread may call it.
 */
cx_outcome cx_patch_search(cx_patch *patch, cx_scored_fill fill, cx_random *random,
                           cx_budget *budget, cx_arena *arena);

#endif
