/*
 * Solving a codeword as a person would. All that is ever written down is a number's letter, so the
 * state is just the set of known symbols. Knowing more never makes a step harder.
 */
#ifndef CX_KINDS_CODEWORD_EXPLAIN_REASONER_H
#define CX_KINDS_CODEWORD_EXPLAIN_REASONER_H

#include "kinds/codeword/solve/solve.h"
#include "kinds/explainer.h"

enum {
    CX_CODEWORD_ONLY_WORD,
    CX_CODEWORD_SHARED_LETTER,
    CX_CODEWORD_CROSSING,
    CX_CODEWORD_TRIAL,
    CX_CODEWORD_SEARCH,
};

/* Nobody thinks of more words for an entry, or tries more of them out. */
#define CX_MOST_THOUGHT_OF 100
#define CX_MOST_TRIED 8

/* What fits an entry, given the known symbols. */
typedef struct cx_entry_survey {
    uint64_t blanks; /* its unknown symbols */
    int effort;      /* in tenths: how hard it is to see any word in it */
    bool is_listed;  /* the rest has been worked out */
    uint32_t count;  /* one more than CX_MOST_THOUGHT_OF stands for any more */
    uint32_t words[CX_MOST_TRIED];
    uint64_t letters[CX_MAX_SYMBOLS]; /* by blank symbol: what its words have there */
} cx_entry_survey;

typedef struct cx_codeword_step {
    cx_deduction base;
    uint64_t found; /* the symbols that it settles */
    int slots[2];   /* the entries that it looks at, or CX_NO_SLOT */
} cx_codeword_step;

typedef struct cx_codeword_reasoner {
    cx_reasoner base;
    const cx_cipher *cipher;
    cx_letter answer[CX_MAX_SYMBOLS]; /* of some solution */
    uint64_t known;
    cx_entry_survey *surveys; /* by slot */
    cx_codeword_step step;
} cx_codeword_reasoner;

extern const cx_method cx_codeword_method;

/* `base` must have been started. `solution` has a folded letter for each cell. */
void cx_codeword_start(cx_codeword_reasoner *r, const cx_cipher *cipher, const cx_char *solution,
                       uint64_t known);

/* Makes these the known symbols, whatever was known before. */
void cx_codeword_know(cx_codeword_reasoner *r, uint64_t known);

/* The entry that is left with no word if this word goes in this slot, or CX_NO_SLOT. */
int cx_codeword_dead_end(cx_codeword_reasoner *r, int slot, uint32_t word);

void cx_codeword_describe(cx_reasoner *reasoner, const cx_deduction *deduction, cx_step *told);

#endif
