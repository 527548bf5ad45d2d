/* Several threads on one lane search. One that runs out of work gets half of another's stack. */
#ifndef CX_DIGITS_LANES_TEAM_H
#define CX_DIGITS_LANES_TEAM_H

#include "digits/lanes/walker.h"

typedef struct cx_team_task {
    cx_walker *walkers; /* the first has all the work, before and after, and the weights */
    int count;
    uint64_t steps; /* for each */

    /*
     * Is called on a walker's own thread after a step that found solutions. Returning false ends
     * the turn for all.
     */
    bool (*take_solutions)(void *owner, cx_walker *walker);
    void *owner;
} cx_team_task;

/*
 * Gives them one turn, and returns the steps that they took in all. The first walker runs on the
 * caller's thread, and spends the budget.
 */
uint64_t cx_team_run(const cx_team_task *task, cx_budget *budget);

#endif
