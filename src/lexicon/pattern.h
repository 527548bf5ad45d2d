/*
 * Looking words up. In a pattern, `-`, `.`, `?` and `_` stand for any one letter, `*` for any
 * number of them, [AEIOU] and [A-E] for one of a set, and [^S] for one outside it.
 */
#ifndef CX_LEXICON_PATTERN_H
#define CX_LEXICON_PATTERN_H

#include "lexicon/lexicon.h"

typedef struct cx_word_query {
    cx_span pattern;     /* empty matches every word, given an anagram or a length */
    const char *anagram; /* the word's letters in any order, with blanks and `*`; or NULL */
    int length;          /* 0 for any */
    int min_score;
} cx_word_query;

/* `word` is upper-case UTF-8, and lasts until the call returns. Returns whether to go on. */
typedef bool cx_match_fn(void *owner, cx_span word, int score);

/*
 * Calls back each match: best first, then shortest first, then in the list's order. Returns false
 * for a bad query (with the column, if the pattern is at fault), and when memory or the budget
 * runs out. `budget` may be NULL.
 */
bool cx_lexicon_match(const cx_lexicon *lexicon, const cx_word_query *query, cx_budget *budget,
                      cx_match_fn *found, void *owner, cx_error *error);

#endif
