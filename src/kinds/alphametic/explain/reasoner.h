/* An alphametic's techniques, and what is known as they are applied. */
#ifndef CX_KINDS_ALPHAMETIC_EXPLAIN_REASONER_H
#define CX_KINDS_ALPHAMETIC_EXPLAIN_REASONER_H

#include "kinds/alphametic/solve/general/network.h"
#include "kinds/explainer.h"

/* In the order in which they are tried. */
enum {
    CX_ALPHA_ONLY_DIGIT,
    CX_ALPHA_TOP_CARRY,
    CX_ALPHA_COLUMN,
    CX_ALPHA_SHARED_DIGITS,
    CX_ALPHA_SIZE,
    CX_ALPHA_LAST_DIGITS,
    CX_ALPHA_TWO_COLUMNS,
    CX_ALPHA_CASES,
    CX_ALPHA_SEARCH,
};

extern const cx_method cx_alpha_method;

typedef struct cx_alpha_step {
    cx_deduction base;
    const cx_alpha_constraint *first, *second; /* where it looks, or NULL */
    uint64_t group;                            /* the letters that share digits */
    uint32_t digits_compared;                  /* of the last digits, or 0 for all */
    bool impossible;                           /* so it is a contradiction */
    int count;
    int *variables;    /* those that it reads */
    uint64_t *domains; /* what is left of each */
} cx_alpha_step;

typedef struct cx_alpha_reasoner {
    cx_reasoner base;
    const cx_alphametic *puzzle;
    cx_context *context;
    const uint8_t *solution; /* if there is exactly one */
    bool solvable;
    cx_network network;
    bool one_sum; /* the puzzle is a single sum, so a carry's name is clear by itself */

    /* The state, in one block. */
    uint64_t *domains;
    bool *stated; /* a step has said what the variable is */

    cx_alpha_step best, candidate;
    int best_score;
    int hinted; /* the variable that a hint has found */
} cx_alpha_reasoner;

static inline cx_alpha_reasoner *cx_as_alpha_reasoner(cx_reasoner *reasoner)
{
    return (cx_alpha_reasoner *)reasoner;
}

/* ---- reasoner.c ---- */

/*
 * The caller has set the members up to `solvable`. The decisions of `entries` are taken as known.
 * Returns false when memory runs out.
 */
bool cx_alpha_start(cx_alpha_reasoner *reasoner, cx_position entries);

/* See cx_rater. */
cx_outcome cx_alpha_grade(const cx_puzzle *puzzle, const void *solution, int ceiling,
                          cx_budget *budget, cx_grade *grade, cx_context *context);

/* ---- techniques.c ---- */

cx_finder cx_alpha_find_only_digit, cx_alpha_find_shared_digits, cx_alpha_find_in_constraints;

/* ---- sentences.c. Each is called before what it says is applied. ---- */

#define CX_CARRY_NAMES "Columns count from the right, and c1 is the carry out of column 1."

void cx_alpha_write_rules(cx_alpha_reasoner *reasoner);
void cx_alpha_describe(cx_reasoner *reasoner, const cx_deduction *deduction, cx_step *told);
const char *cx_alpha_describe_values(cx_reasoner *reasoner, int variable, uint64_t values,
                                     cx_step *told);

#endif
