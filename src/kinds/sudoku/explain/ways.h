/*
 * What one clue allows, given a set of values for each of its cells. None of those may be empty.
 * What cannot be settled in a few hundred tries counts as possible: a person would not see it
 * either. Each function adds what it has cost to `work`.
 */
#ifndef CX_KINDS_SUDOKU_EXPLAIN_WAYS_H
#define CX_KINDS_SUDOKU_EXPLAIN_WAYS_H

#include "kinds/sudoku/explain/clues.h"

enum {
    CX_MOST_COMBINED = 64 /* cells; a larger clue is left to its propagator */
};

/* Each sees all that the one before it does. */
typedef enum cx_insight {
    CX_BY_RULE,   /* the propagator alone */
    CX_BY_SIGHT,  /* and a settled cell's value goes from those that see it */
    CX_BY_TRYING, /* every way to fill the clue */
} cx_insight;

/* Removes the values that no way to fill the clue uses. Returns false if there is no way. */
bool cx_clue_narrow(const cx_sudoku_clue *clue, cx_insight insight, uint64_t *domains, int *work);

bool cx_clue_is_possible(const cx_sudoku_clue *clue, cx_insight insight, const uint64_t *domains,
                         int *work);

/* The values that every way puts in one of the cells that `open` says are empty. */
uint64_t cx_clue_required(const cx_sudoku_clue *clue, const uint64_t *domains, uint64_t open,
                          int *work);

#endif
