/* Making a dense grid from nothing: a pattern is designed, and mended until it fills. */
#ifndef CX_SEARCH_WORDS_FILL_COMPOSE_H
#define CX_SEARCH_WORDS_FILL_COMPOSE_H

#include "grid/pattern/pattern.h"
#include "search/words/fill/grid_problem.h"

typedef struct cx_composition {
    /* Set by the caller. */
    cx_pattern_spec spec; /* its size, style and themes */
    const cx_fill_terms *terms;
    const cx_folded_word *scattered; /* letters for the fill to hold in reading order, or NULL */
    cx_cpu cpu;
    bool is_hasty; /* one pattern is tried, and its fill is not polished */

    cx_grid grid;     /* its own letters are the themes, the preferred words, and those scattered */
    cx_char *letters; /* the fill */
    int patterns;     /* how many legal ones were designed, with or without success */
} cx_composition;

/*
 * The result lives in the arena, and depends only on the arguments. Returns CX_ENOUGH, or
 * CX_EXHAUSTED on giving up.
 */
cx_outcome cx_compose_grid(cx_composition *task, cx_random *random, cx_budget *budget,
                           cx_arena *arena);

/* The slot that holds the word, or CX_NO_SLOT. `letters` is as in grid/grid.h. */
int cx_find_entry(const cx_grid *grid, const cx_char *letters, const cx_folded_word *word);

/* Serves as a pattern's `count_words`, with a cx_fill_terms for its `words`. */
uint32_t cx_count_fitting_words(const void *fill_terms, const cx_char *letters, int length);

/* How many words of three to six letters reach each score, from the lowest that is allowed. */
typedef struct cx_score_tally {
    int min_score;
    uint64_t reaching[CX_MAX_SCORE + 1];
} cx_score_tally;

/* Returns false if memory runs out. */
bool cx_tally_short_words(const cx_fill_terms *terms, cx_score_tally *tally);

/* The highest score that so many of them reach, or else the lowest. */
int cx_score_reached_by(const cx_score_tally *tally, uint64_t count);

#endif
