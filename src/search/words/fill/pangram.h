/* Making a lattice grid of familiar words that has every letter, or as many as find a place. */
#ifndef CX_SEARCH_WORDS_FILL_PANGRAM_H
#define CX_SEARCH_WORDS_FILL_PANGRAM_H

#include "search/words/fill/compose.h"

#define CX_PANGRAM_TIERS 3

typedef struct cx_pangram_plan {
    cx_pattern_spec spec;
    cx_fill_terms terms;
    int floors[CX_PANGRAM_TIERS];     /* the least score: for familiar words, and then at need */
    uint64_t wanted;                  /* the letters that familiar words have */
    cx_letter rarest[CX_MAX_LETTERS]; /* those letters, the rarest first */
} cx_pangram_plan;

typedef struct cx_pangram {
    cx_grid grid;
    cx_char *letters; /* the fill */
    uint64_t used;    /* its letters, by their numbers in the lexicon's alphabet */
} cx_pangram;

/* Fails when memory runs out. */
bool cx_plan_pangrams(cx_pangram_plan *plan, const cx_fill_terms *terms, int width, int height);

/* The result lives in the arena. Returns CX_ENOUGH, or CX_EXHAUSTED if it finds no fill at all. */
cx_outcome cx_compose_pangram(const cx_pangram_plan *plan, cx_cpu cpu, cx_random *random,
                              cx_budget *budget, cx_arena *arena, cx_pangram *made);

#endif
