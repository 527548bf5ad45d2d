/* Solves sudoku whose boards are classic (see cx_board_is_classic), many at once. */
#ifndef CX_KINDS_SUDOKU_SOLVE_CLASSIC_CLASSIC_H
#define CX_KINDS_SUDOKU_SOLVE_CLASSIC_CLASSIC_H

#include "kinds/context.h"
#include "kinds/search.h"
#include "kinds/sudoku/model/model.h"

/*
 * As `solve` in the table of a kind, but it gives no reasons. In a position, a variable is a cell.
 * The solutions that it keeps are the same on every code path and in every batch; a listener is
 * shown them in an order that is the code path's own.
 */
void cx_classic_solve(const cx_goal *goal, cx_search *searches, size_t count, cx_context *context);

/* As `branch` in the table of a kind. */
bool cx_classic_branch(const cx_puzzle *puzzle, cx_position position, cx_decision *branch,
                       cx_context *context);

/* The same work, on terms that the caller chooses. */
typedef struct cx_classic_batch {
    const cx_goal *goal;
    cx_search *searches;
    size_t count;
    const cx_decision *conditions; /* one more decision for each search, or NULL */
    cx_budget *budget;             /* for the whole batch */
    double seconds;                /* for each search, or 0 */

    /*
     * Optional. Makes afresh a search that has guessed for long and found next to nothing, in the
     * time that it has left.
     */
    void (*take_over)(const cx_goal *goal, cx_search *search, double seconds, cx_context *context);
} cx_classic_batch;

void cx_classic_run(const cx_classic_batch *batch, cx_context *context);

/* ---- The ways into the code that is compiled for each code path ---- */

typedef void cx_classic_search_fn(const cx_classic_batch *batch, cx_context *context);
CX_DECLARE_KERNEL(cx_classic_search_fn, cx_classic_search);

/* The cell that a search would guess first, with its candidates; with none if it needs no guess. */
typedef cx_decision cx_classic_first_guess_fn(const cx_sudoku *sudoku, cx_position position);
CX_DECLARE_KERNEL(cx_classic_first_guess_fn, cx_classic_first_guess);

#endif
