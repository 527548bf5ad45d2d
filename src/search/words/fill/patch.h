/* One step of improving: empty a patch of a fill, and search it for words that score more. */
#ifndef CX_SEARCH_WORDS_FILL_PATCH_H
#define CX_SEARCH_WORDS_FILL_PATCH_H

#include "search/words/fill/improve.h"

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
