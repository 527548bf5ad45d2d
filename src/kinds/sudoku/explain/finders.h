/* The finders, which offer their steps to cx_logic_offer, and later put them into words. */
#ifndef CX_KINDS_SUDOKU_EXPLAIN_FINDERS_H
#define CX_KINDS_SUDOKU_EXPLAIN_FINDERS_H

#include "kinds/sudoku/explain/sentences.h"

cx_finder cx_find_hidden_single, cx_find_naked_single, cx_find_by_search;
cx_finder cx_find_locked, cx_find_subset, cx_find_fish;
cx_finder cx_find_strong_links, cx_find_wing, cx_find_unique_loop, cx_find_bug;
cx_finder cx_find_chain, cx_find_forcing_chain, cx_find_nested_chain;
cx_finder cx_find_in_sums, cx_find_in_clues;

/*
 * Under a supposition, takes all the steps that the candidates of each clue but the cages give.
 * Returns how many there were, or -1 if the last of them was a contradiction.
 */
int cx_follow_clues(cx_logic *logic);

/* Begins the single of a group with one option, or the contradiction of an open one with none. */
cx_sudoku_step *cx_begin_single(cx_logic *logic, int group);

/* Describes premises that have leads as a chain. It is a loop if details[0] is set. */
cx_describer cx_describe_chain;

#endif
