/*
 * Restarts. A run that has had its share of conflicts is given up. Most of a large grid is sound by
 * then, so the next run pins the letters that lie far from the trouble, in a scope of their own,
 * and searches only around it. The hole widens while no run gets further, until nothing is pinned.
 *
 * The same scope holds each slot to a least score, its floor. Floors start at the search's standard
 * and sink only around trouble, so weak words go only where the grid needs them.
 */
#ifndef CX_SEARCH_WORDS_BRANCH_RESTART_H
#define CX_SEARCH_WORDS_BRANCH_RESTART_H

#include "search/words/state.h"

void cx_runs_begin(cx_word_search *search);
bool cx_run_is_over(const cx_word_search *search);

/* `refuted` means that the pinned letters have been shown to allow no fill. */
void cx_restart(cx_word_search *search, bool refuted);

/* Closes the scopes of all choices and pins. */
void cx_undo_to_root(cx_word_search *search);

#endif
