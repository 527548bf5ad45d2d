/*
 * A set of scored words, grouped by length. Once made it never changes, and threads share it. Each
 * length is sorted and indexed when it is first asked for.
 */
#ifndef CX_LEXICON_LEXICON_H
#define CX_LEXICON_LEXICON_H

#include "base/budget.h"
#include "base/file.h"
#include "lexicon/builtin.h"
#include "lexicon/fold.h"

typedef struct cx_lexicon cx_lexicon;

/*
 * Joins word lists; with no files, it is the built-in one. A repeated word keeps its first place
 * and takes its last score. `folding`, `budget` and `warnings` may be NULL. The files need not
 * outlive the lexicon. Returns NULL on an error.
 */
cx_lexicon *cx_lexicon_load(cx_files files, const cx_folding *folding, cx_budget *budget,
                            const cx_warnings *warnings, cx_error *error);

/* The same, with the built-in list in these views: a set of cx_list_view. */
cx_lexicon *cx_lexicon_load_views(cx_files files, unsigned views, const cx_folding *folding,
                                  cx_budget *budget, const cx_warnings *warnings, cx_error *error);
void cx_lexicon_free(cx_lexicon *lexicon);

const cx_alphabet *cx_lexicon_alphabet(const cx_lexicon *lexicon);
const cx_folding *cx_lexicon_folding(const cx_lexicon *lexicon);

/* The words of a length from 1 up, of which there may be none. NULL if memory runs out. */
const cx_words *cx_lexicon_words(const cx_lexicon *lexicon, int length);

/* The same, with their index. */
const cx_words *cx_lexicon_indexed(const cx_lexicon *lexicon, int length);

/* Its number is CX_NO_WORD, and its score 0, if the lexicon lacks it. */
typedef struct cx_listed_word {
    uint32_t length, number;
    int score;
} cx_listed_word;

/* Looks a folded word up. If memory runs out, it returns false and the word seems to be lacking. */
bool cx_lexicon_find(const cx_lexicon *lexicon, const cx_char *chars, size_t length,
                     cx_listed_word *word);

/* ---- Making one from words in memory: add every word before asking for any. ---- */

/* As a score, takes the word out. */
#define CX_BANNED 255

/* An empty lexicon. `folding` may be NULL. Both of these return NULL if memory runs out. */
cx_lexicon *cx_lexicon_new(const cx_folding *folding);

/* Starts with the words and alphabet of `base`, which must outlive it, and copies only on need. */
cx_lexicon *cx_lexicon_extend(const cx_lexicon *base);

/* Adds a folded word, or gives it a new score. New letters join the alphabet. */
bool cx_lexicon_add(cx_lexicon *lexicon, const cx_char *chars, size_t length, int score,
                    cx_error *error);

/* ---- Patterns and anagrams ---- */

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
