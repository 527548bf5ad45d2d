/*
 * The lane solver: a depth-first search for small digit puzzles that follows 16 branches at once,
 * one in each lane of a vector. It does not learn clauses; it gains by running every propagator on
 * all the branches together, and by weights that steer it to the cells where it fails most.
 *
 * On one thread it does the same on every processor.
 */
#ifndef CX_DIGITS_LANES_LANES_H
#define CX_DIGITS_LANES_LANES_H

#include "base/budget.h"
#include "base/cpu.h"
#include "digits/board.h"

enum {
    CX_LANE_MAX_SIZE = 16,
    CX_LANE_MAX_CELLS = CX_LANE_MAX_SIZE * CX_LANE_MAX_SIZE,
};

typedef struct cx_lane_solver cx_lane_solver;

typedef struct cx_lane_goal {
    cx_cpu cpu;          /* affects nothing but speed */
    int threads;         /* a long search may use this many */
    uint64_t seed;       /* any but 0 tries values in a random order */
    const uint8_t *hint; /* optional: for each cell, a value to try first */

    /*
     * Is shown each solution once, on the caller's thread. Returning false ends the search. If it
     * is NULL, solutions are only counted, up to `limit`.
     */
    bool (*found)(void *user, const uint8_t *solution);
    void *user;
    uint64_t limit;

    bool shares_at_once; /* does not wait for the search to prove long. It is slower, and for tests
                          */
} cx_lane_goal;

typedef struct cx_lane_result {
    cx_outcome outcome;
    uint64_t solutions, nodes;
} cx_lane_result;

/* NULL if the board or one of its clues is too large for it, or if the arena has failed. */
cx_lane_solver *cx_lane_solver_new(const cx_board *board, cx_arena *arena);

/*
 * Searches within a set of values for each cell. It may be called again, and is then the quicker
 * for what it has derived. Keeps the budget's `solutions` and `share` up to date.
 */
cx_lane_result cx_lane_search(cx_lane_solver *solver, const uint64_t *domains,
                              const cx_lane_goal *goal, cx_budget *budget);

#endif
