/* One long search on many threads: its tree is cut into subtrees, which they take in turn. */
#ifndef CX_API_SPREAD_SPREAD_H
#define CX_API_SPREAD_SPREAD_H

#include "api/engine.h"

/* What is left of a search. */
typedef struct cx_remainder {
    cx_positions positions;
    uint64_t found; /* solutions outside those positions, which the listener has been shown */
    double done;    /* the share of the search outside them */
} cx_remainder;

/* Keeps a search's remainder safe. Its calls and the listener's never overlap. */
typedef struct cx_saver {
    bool (*is_due)(void *owner);
    void (*save)(void *owner, const cx_remainder *remainder);
    void *owner;
} cx_saver;

/* All of a puzzle's search, or of its part if it is one. */
cx_remainder cx_whole_search(const cx_puzzle *puzzle);

/*
 * As the kind's `solve` for one puzzle, but over the remainder in place of the goal's position.
 * `saver` may be NULL; otherwise it also gets the last remainder of a search that is stopped.
 */
void cx_search_remainder(const cx_goal *goal, cx_search *search, const cx_remainder *remainder,
                         const cx_saver *saver, cx_context *context);

/* A search that ends within this many seconds is not worth saving. */
#define CX_TOO_BRIEF_TO_SAVE 0.01

/* Counts solutions up to the goal's limit, but gives each puzzle only a moment. */
void cx_search_briefly(double seconds, const cx_goal *goal, cx_search *searches, size_t count,
                       cx_context *context);

/* Does the search if a moment's trial shows that it is quick. A part never counts as quick. */
bool cx_ends_within(double seconds, const cx_goal *goal, cx_search *search, cx_context *context);

/* As the kind's `solve` for one puzzle or part; a long exhaustive search uses all its threads. */
void cx_solve_spread(const cx_goal *goal, cx_search *search, cx_context *context);

#endif
