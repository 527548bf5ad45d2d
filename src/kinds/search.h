/* What is asked of a kind's solver, and what it answers. */
#ifndef CX_KINDS_SEARCH_H
#define CX_KINDS_SEARCH_H

#include "base/budget.h"
#include "base/position.h"
#include "kinds/context.h"
#include "kinds/puzzle.h"

/* A solution is bytes that only its kind can read. */
typedef struct cx_goal {
    uint64_t limit;       /* stop at this many solutions, or CX_NO_LIMIT */
    int keep;             /* how many of the first solutions to hand back: 0, 1 or 2 */
    cx_position position; /* search only the solutions that agree with these decisions */

    /*
     * If not NULL, is shown each solution as it is found, and may end the search (as CX_ENOUGH) by
     * returning false. The batch is then a single puzzle.
     */
    bool (*listen)(void *listener, const void *solution, size_t size);
    void *listener;
    bool may_share;   /* the solver may use the context's threads, and so find others first */
    const void *hint; /* optional: a solution near which others may be found sooner */
} cx_goal;

/* The caller sets `puzzle` and zeroes the rest. Pointers lead into the context's arena. */
typedef struct cx_search {
    const cx_puzzle *puzzle;
    cx_outcome outcome;
    uint64_t count; /* found so far; never above the limit */
    const void *solutions[2];
    const char *reason; /* why there is no solution, where that is plain */
    uint64_t nodes;
    const char *path; /* a constant that names the method for --stats: "lanes", "word solver" */
} cx_search;

/*
 * Counts a solution, keeps a copy in `arena` if the goal wants one, and shows it to the listener.
 * Returns whether to go on; if not, the outcome has been set.
 */
bool cx_search_found(cx_search *search, const cx_goal *goal, const void *solution, size_t size,
                     cx_arena *arena);

/* "undecided after 2 s", or that it was interrupted. */
const char *cx_timeout_reason(cx_context *context);

/* Why a search that has no answer to show has none, with what it had found if it timed out. */
const char *cx_search_reason(const cx_search *search, cx_context *context);

/* Unique, multiple, solved, none or timeout. The search must not have failed. */
static inline cruxel_status cx_search_status(const cx_search *search)
{
    if (search->count > 1)
        return CRUXEL_MULTIPLE;
    if (search->outcome == CX_STOPPED)
        return CRUXEL_TIMEOUT;
    if (search->count == 0)
        return CRUXEL_NONE;
    return search->outcome == CX_EXHAUSTED ? CRUXEL_UNIQUE : CRUXEL_SOLVED;
}

#endif
