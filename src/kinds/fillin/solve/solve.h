/* Fill-ins on the word solver. */
#ifndef CX_KINDS_FILLIN_SOLVE_SOLVE_H
#define CX_KINDS_FILLIN_SOLVE_SOLVE_H

#include "kinds/fillin/verbs.h"
#include "search/words/search.h"

/* One puzzle, on a budget of the caller's. */
void cx_fillin_search(const cx_goal *goal, cx_search *search, uint64_t seed, cx_budget *budget,
                      cx_context *context);

/* The values of --order. */
typedef enum cx_fillin_order {
    CX_ORDER_GIVEN,
    CX_ORDER_FEWEST,
    CX_ORDER_CROSSINGS,
    CX_ORDER_ADJACENT,
    CX_ORDER_AUTO,
} cx_fillin_order;

/* For any order but auto. Returns NULL when memory runs out. */
cx_word_order *cx_fillin_order_new(const cx_fillin *fillin, cx_fillin_order order, cx_arena *arena);

/* Why there is no solution; NULL unless that is plain without a search. */
const char *cx_fillin_plain_reason(const cx_fillin *fillin, cx_arena *arena);

/* Whether a word of the slot's pool agrees with the letters so far, of which 0 is unknown. */
bool cx_fillin_fits(const cx_fillin *fillin, const cx_char *letters, uint32_t slot, uint32_t word);

/* Writes all such words as a bitset over the pool, and returns their number. The letters must be of
 * the puzzle's alphabet. */
uint32_t cx_fillin_fitting_words(const cx_fillin *fillin, const cx_char *letters, uint32_t slot,
                                 uint64_t *words);

#endif
