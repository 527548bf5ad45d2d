/* Raising the score of a grid's fill, patch by patch. */
#ifndef CX_SEARCH_WORDS_FILL_IMPROVE_H
#define CX_SEARCH_WORDS_FILL_IMPROVE_H

#include "search/words/fill/grid_problem.h"

typedef struct cx_improvement {
    const cx_grid *grid;
    cx_fill_terms terms;
    const bool *loose;   /* by cell: it may change. NULL: those that the grid leaves empty */
    const bool *counted; /* by slot: its score matters. NULL: all */

    /* How long to go on: set one. With `work` and one thread, a seed gives one result everywhere.
     */
    double seconds;
    uint64_t work;

    uint64_t seed;
    cx_cpu cpu;
    int threads;

    /* If not NULL, a further test that each changed fill must pass. */
    bool (*accepts)(const void *judge, const cx_char *fill);
    const void *judge;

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

#endif
