/* Disjoint subtrees of one search, which can be cut finer and still cover the same solutions. */
#ifndef CX_API_SPREAD_SUBTREES_H
#define CX_API_SPREAD_SUBTREES_H

#include "kinds/kind.h"

/* It owns its decisions: a search of days goes through too many to leave in an arena. */
typedef struct cx_subtree {
    cx_position position;
    double share; /* of the whole search, if every branch were as large as its siblings */
    bool is_leaf;
} cx_subtree;

void cx_subtree_free(cx_subtree *subtree);

/* Zero it to begin. Running out of memory sets `subtrees.failed`. */
typedef struct cx_subtrees {
    cx_buffer subtrees;
} cx_subtrees;

static inline size_t cx_subtrees_size(const cx_subtrees *frontier)
{
    return CX_BUFFER_COUNT(&frontier->subtrees, cx_subtree);
}

static inline cx_subtree *cx_subtrees_at(const cx_subtrees *frontier, size_t index)
{
    return &CX_BUFFER_ITEMS(&frontier->subtrees, cx_subtree)[index];
}

/* Adds a subtree for each position, and divides `share` among them. */
void cx_subtrees_add(cx_subtrees *frontier, cx_positions positions, double share);

/* Takes a subtree over, and leaves the original empty. */
void cx_subtrees_push(cx_subtrees *frontier, cx_subtree *subtree);
cx_subtree cx_subtrees_pop(cx_subtrees *frontier);

/*
 * Cuts level by level until there are `wanted` subtrees or nothing is left to decide. Subtrees at
 * one depth are the most alike in size, since a large one has more children. Those that are likely
 * to be largest end up last. After an error, the frontier is good only for freeing.
 */
bool cx_subtrees_cut(cx_subtrees *frontier, const cx_puzzle *puzzle, size_t wanted,
                     cx_budget *budget, cx_context *context);

/* Adds the pieces of a subtree, cut in the same way. If time runs out, it adds none. */
bool cx_subtrees_push_pieces(cx_subtrees *frontier, const cx_subtree *subtree,
                             const cx_puzzle *puzzle, size_t wanted, cx_budget *budget,
                             cx_context *context);

void cx_subtrees_free(cx_subtrees *frontier);

#endif
