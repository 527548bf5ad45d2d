/* One long search on many threads: its tree is cut into parts, which the threads take in turn. */
#ifndef CX_API_SPREAD_H
#define CX_API_SPREAD_H

#include "api/engine.h"

typedef struct cx_part {
    cx_position position;
    double share; /* of the whole search, if every branch were as large as its siblings */
    bool is_leaf;
} cx_part;

/*
 * Cuts the search at `root` into disjoint parts that cover it, largest first, until there are
 * `wanted` or it cannot be cut. Adds them to `parts`; their decisions live in the context's arena.
 */
bool cx_cut_search(const cx_puzzle *puzzle, cx_position root, size_t wanted, cx_buffer *parts,
                   cx_budget *budget, cx_context *context);

/* As the kind's `solve` for one puzzle, but an exhaustive search uses the context's threads. */
void cx_solve_spread(const cx_goal *goal, cx_search *search, cx_context *context);

#endif
