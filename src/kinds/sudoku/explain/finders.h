/*
 * The finders, which offer deductions to cx_logic_offer, and the ladder that calls them. A finder
 * may take it that every simpler one has found nothing.
 */
#ifndef CX_KINDS_SUDOKU_EXPLAIN_FINDERS_H
#define CX_KINDS_SUDOKU_EXPLAIN_FINDERS_H

#include "kinds/sudoku/explain/logic.h"

/* One finder may serve several techniques, which differ in `size`: cells, lines or links. */
typedef void cx_finder(cx_logic *logic, cx_technique technique, int size);

cx_finder cx_find_hidden_single, cx_find_naked_single, cx_find_by_search;
cx_finder cx_find_locked, cx_find_direct_locked;
cx_finder cx_find_naked_subset, cx_find_hidden_subset, cx_find_direct_subset, cx_find_fish;
cx_finder cx_find_strong_links, cx_find_wing, cx_find_unique_loop, cx_find_grave;
cx_finder cx_find_chain, cx_find_forcing_chain, cx_find_nested_chain;
cx_finder cx_find_cage_remainder, cx_find_cage_sum, cx_find_cage_pointing, cx_find_house_sum;

/*
 * Takes the simplest step that the techniques in `allowed` have, unless it is above `ceiling`.
 * Returns it, to be read before the next call; or NULL.
 */
const cx_deduction *cx_logic_climb(cx_logic *logic, uint64_t allowed, int ceiling);

/* The same with every technique that holds, for a caller outside any supposition. */
const cx_deduction *cx_logic_step(cx_logic *logic, int ceiling);

/* Drafts the single of a group with one option, or the contradiction of an open one with none. */
cx_deduction *cx_draft_single(cx_logic *logic, int group);

/* Tells premises that have leads as a chain. It is a loop if details[0] is set. */
cx_tell cx_tell_chain;

#endif
