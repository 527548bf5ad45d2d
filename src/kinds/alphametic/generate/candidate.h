/* A puzzle in the making: a total, and the words that have been put above it so far. */
#ifndef CX_KINDS_ALPHAMETIC_GENERATE_CANDIDATE_H
#define CX_KINDS_ALPHAMETIC_GENERATE_CANDIDATE_H

#include "kinds/alphametic/generate/vocabulary.h"
#include "kinds/alphametic/solve/sum/frontier.h"
#include "kinds/generator.h"

#define CX_MOST_ADDENDS 50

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

/* Uses the scratch arena. Fails when memory runs out. */
bool cx_alpha_candidate_open(cx_alpha_candidate *candidate, const cx_vocabulary *vocabulary,
                             cx_round *round, cx_context *context);

/* Starts again with no addends. */
void cx_alpha_candidate_set_total(cx_alpha_candidate *candidate, uint32_t word);
void cx_alpha_candidate_push(cx_alpha_candidate *candidate, uint32_t word);
void cx_alpha_candidate_pop(cx_alpha_candidate *candidate);

/* Gives the candidate to the round if it has exactly one solution, and is all that the options ask.
 */
void cx_alpha_candidate_try(cx_alpha_candidate *candidate);

#endif
