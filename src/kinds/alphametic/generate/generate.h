/* The parts of the generator: the words that puzzles are made from, and a puzzle in the making. */
#ifndef CX_KINDS_ALPHAMETIC_GENERATE_GENERATE_H
#define CX_KINDS_ALPHAMETIC_GENERATE_GENERATE_H

#include "kinds/alphametic/alphametic.h"
#include "kinds/alphametic/solve/sum/frontier.h"
#include "lexicon/alphabet.h"

#define CX_MOST_ADDENDS 50

typedef struct cx_alpha_word {
    const cx_letter *letters;
    uint32_t length;
    uint64_t set;   /* of its letters */
    uint64_t value; /* what it means, in a doubly-true puzzle */
} cx_alpha_word;

typedef struct cx_vocabulary {
    cx_alphabet alphabet;
    const cx_alpha_word *words; /* all different, and none with too many letters for the base */
    uint32_t count;
    uint32_t own_count; /* the first ones are the user's, and the rest are built in */
    bool has_values;
    int64_t total; /* the number of the word that --total names, or -1 */
} cx_vocabulary;

/* Gathers the words that the options ask for, in the context's arena. */
bool cx_vocabulary_read(cx_vocabulary *vocabulary, cx_context *context);

/* A total, and the words that have been put above it so far. */
typedef struct cx_alpha_candidate {
    const cx_vocabulary *vocabulary;
    cx_context *context;
    cx_round *round;
    cx_frontier *frontier;

    uint32_t total;
    uint32_t addends[CX_MOST_ADDENDS];
    int count;
    uint64_t weights[CX_MAX_LETTERS]; /* of each letter in the sum, which may wrap round */

    bool made;    /* the last try gave a puzzle */
    bool stopped; /* the round is over, perhaps because it `failed` */
    bool failed;
} cx_alpha_candidate;

/* Starts again with no addends. */
void cx_alpha_candidate_set_total(cx_alpha_candidate *candidate, uint32_t word);
void cx_alpha_candidate_push(cx_alpha_candidate *candidate, uint32_t word);
void cx_alpha_candidate_pop(cx_alpha_candidate *candidate);

/* Gives the candidate to the round if it has one solution, and is all that the options ask. */
void cx_alpha_candidate_try(cx_alpha_candidate *candidate);

#endif
