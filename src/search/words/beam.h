/*
 * Beam search for one fill of a wide-open grid, where fills are so rare that it pays to estimate,
 * at each node, how many lie below it.
 */
#ifndef CX_SEARCH_WORDS_BEAM_H
#define CX_SEARCH_WORDS_BEAM_H

#include "search/words/search.h"

typedef struct cx_word_beam cx_word_beam;

/*
 * Takes the solver over, and lives in its arena. Of the settings it heeds the seed, the greed and
 * the standard. NULL if memory runs out.
 */
cx_word_beam *cx_beam_new(cx_word_solver *solver, cx_word_search settings);

/*
 * CX_ENOUGH: the solver holds a fill. CX_EXHAUSTED: there is none. CX_STOPPED: call again with
 * another budget to go on. Adds to `nodes`.
 */
cx_outcome cx_beam_run(cx_word_beam *beam, cx_budget *budget, uint64_t *nodes);

#endif
