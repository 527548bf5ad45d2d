/*
 * Reasoning for a closed list, in which every copy of every word must go somewhere. It takes from
 * a slot each word that no complete matching of words to slots gives it. That covers a word with
 * one place left, two words that own two slots between them, and all larger cases alike.
 */
#ifndef CX_SEARCH_WORDS_PROPAGATE_MATCHING_H
#define CX_SEARCH_WORDS_PROPAGATE_MATCHING_H

#include "base/arena.h"
#include "search/words/solver.h"

/*
 * Each pool must have `copies`, and as many of them in all as it has slots. The rule lives in the
 * arena. Returns NULL when memory runs out.
 */
cx_word_rule *cx_matching_new(const cx_word_problem *problem, cx_arena *arena);

#endif
