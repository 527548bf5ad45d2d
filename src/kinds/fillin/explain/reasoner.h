/* A fill-in's techniques, and what is known as they are applied. */
#ifndef CX_KINDS_FILLIN_EXPLAIN_REASONER_H
#define CX_KINDS_FILLIN_EXPLAIN_REASONER_H

#include "kinds/explainer.h"
#include "kinds/fillin/explain/candidates.h"
#include "search/words/solver.h"

/* Easiest first. */
enum {
    CX_FILLIN_ONLY_WORD,     /* one word is left for a slot */
    CX_FILLIN_ONLY_SLOT,     /* one slot is left for a word */
    CX_FILLIN_SHARED_LETTER, /* a slot's words all have the same letter in some cell */
    CX_FILLIN_CROSSING,      /* all of a slot's words but one leave a crossing slot with none */
    CX_FILLIN_NARROWING,     /* some of them do */
    CX_FILLIN_RESERVED,      /* some slots need as many words between them, so no other has one */
    CX_FILLIN_TRIAL,         /* all of a slot's words but one lead by forced steps to a dead end */
    CX_FILLIN_SEARCH,        /* nothing short of a search tells */
};

extern const cx_method cx_fillin_method;

typedef struct cx_fillin_step {
    cx_deduction base;
    uint32_t slot;
    uint32_t word;        /* to place there, or CX_NO_WORD */
    int position;         /* of a shared letter */
    const uint64_t *lost; /* the words that narrowing or reserving takes from the slot */
    uint32_t owner;       /* a slot whose words are the reserved ones */
} cx_fillin_step;

/* How many of a slot's words suited no crossing, when it had so many words and letters. */
typedef struct cx_unmatched_words {
    uint32_t count, word_count;
    int letter_count;
} cx_unmatched_words;

typedef struct cx_fillin_reasoner {
    cx_reasoner base;
    cx_candidates grid;
    const cx_char *solution; /* one of them, if there are several */
    cx_cpu cpu;
    cx_fillin_step best;
    int thoughtful; /* how many steps have taken more than a glance */

    uint64_t *lost;
    cx_unmatched_words *unmatched; /* by slot */
    uint64_t *cell_letters;
    cx_word_solver *solver; /* for trials, made on need */
} cx_fillin_reasoner;

static inline cx_fillin_reasoner *cx_as_fillin_reasoner(cx_reasoner *reasoner)
{
    return (cx_fillin_reasoner *)reasoner;
}

/* ---- reasoner.c ---- */

/*
 * Sets up the rest of a reasoner whose `base` has been started. `letters` are those written so far,
 * and `solution` agrees with them.
 */
void cx_fillin_start(cx_fillin_reasoner *reasoner, const cx_fillin *fillin, const cx_char *letters,
                     const cx_char *solution, cx_cpu cpu);

/* See cx_rater. The grade's place is a slot. */
cx_outcome cx_fillin_grade(const cx_puzzle *puzzle, const void *solution, int ceiling,
                           cx_budget *budget, cx_grade *grade, cx_context *context);

/*
 * Solves with only the techniques that cannot take the rating past `ceiling`. Wherever they fail,
 * it takes a letter from the solution, and marks its cell in `given`. False if memory runs out.
 */
bool cx_fillin_give_where_stuck(const cx_fillin *fillin, const cx_char *solution, int ceiling,
                                bool *given, cx_budget *budget, cx_context *context);

/* ---- techniques.c ---- */

cx_finder cx_fillin_find_only_word, cx_fillin_find_only_slot, cx_fillin_find_shared_letter;
cx_finder cx_fillin_find_crossing, cx_fillin_find_reserved;
cx_finder cx_fillin_find_by_trial, cx_fillin_find_by_search;

/* The slot's word in the solution, or CX_NO_WORD if that has been ruled out. */
uint32_t cx_fillin_true_word(const cx_fillin_reasoner *reasoner, uint32_t index);

/* Whether all of a slot's words are among those of `owner`. */
bool cx_fillin_is_within(const cx_candidates *grid, uint32_t slot, uint32_t owner);

/* ---- sentences.c ---- */

void cx_fillin_describe(cx_reasoner *reasoner, const cx_deduction *deduction, cx_step *told);

#endif
