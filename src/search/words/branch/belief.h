/*
 * A branching order for closed lists. It estimates how likely each letter is in each cell, by
 * belief propagation over the crossings and the matching of words to slots, and decides the surest.
 * Over few symbols, as in a number fill-in, hardly anything can be deduced until late, and these
 * estimates are what steers the search. They never prune, so they cannot make an answer wrong.
 */
#ifndef CX_SEARCH_WORDS_BRANCH_BELIEF_H
#define CX_SEARCH_WORDS_BRANCH_BELIEF_H

#include "base/arena.h"
#include "search/words/search.h"

/* Whether the problem has few enough letters for beliefs to pay, and is not too large for them. */
bool cx_beliefs_suit(const cx_word_problem *problem);

/*
 * For a problem that suits, whose pools are as matching.h asks. The order lives in the arena, and
 * spends from the budget of its search. Returns NULL when memory runs out.
 */
cx_word_order *cx_belief_order_new(const cx_word_problem *problem, uint64_t seed, cx_budget *budget,
                                   cx_arena *arena);

#endif
