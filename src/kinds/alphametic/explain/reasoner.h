/* Solves a puzzle as a person would, and keeps the steps. */
#ifndef CX_KINDS_ALPHAMETIC_EXPLAIN_REASONER_H
#define CX_KINDS_ALPHAMETIC_EXPLAIN_REASONER_H

#include "kinds/alphametic/solve/general/network.h"
#include "kinds/kind.h"

/* From the easiest to the hardest. */
typedef enum cx_alpha_technique {
    CX_TECHNIQUE_ONLY_DIGIT,
    CX_TECHNIQUE_TOP_CARRY,
    CX_TECHNIQUE_COLUMN,
    CX_TECHNIQUE_SHARED_DIGITS,
    CX_TECHNIQUE_SIZE,
    CX_TECHNIQUE_LAST_DIGITS,
    CX_TECHNIQUE_TWO_COLUMNS,
    CX_TECHNIQUE_CASES,
    CX_TECHNIQUE_SEARCH,
} cx_alpha_technique;

/* What one technique finds. */
typedef struct cx_alpha_deduction {
    cx_alpha_technique technique;
    const cx_alpha_constraint *first, *second; /* where it looks, or NULL */
    uint64_t group;                            /* the letters that share digits */
    uint32_t digits_compared;                  /* of the last digits, or 0 for all */
    bool impossible;
    int count;
    int *variables;    /* those that it reads */
    uint64_t *domains; /* what is left of each */
} cx_alpha_deduction;

/* What is known, outright or under some suppositions. */
typedef struct cx_knowledge {
    uint64_t *domains;
    bool *stated; /* a step has said what the variable is */
    int depth;
} cx_knowledge;

typedef struct cx_reasoner {
    const cx_alphametic *puzzle;
    cx_context *context;
    cx_budget *budget;
    cx_network network;
    bool one_sum;            /* the puzzle is a single sum, so a carry's name is clear by itself */
    const uint8_t *solution; /* if there is exactly one */
    bool solvable;
    bool silent;    /* only the rating is wanted */
    bool hint_only; /* stop once a digit has been found */
    int ceiling;    /* if not 0, stop once the rating has reached this */
    cx_alpha_deduction best, candidate;

    cx_buffer steps; /* of cx_step */
    size_t step_count, case_count;
    cx_alpha_technique hardest;
    int hardest_rating;
    int last_found; /* the variable that was last settled outright, or -1 */
} cx_reasoner;

/* ---- techniques.c ---- */

/* Leaves the most useful of the easiest deductions in `best`. Returns whether there is any. */
bool cx_alpha_deduce(cx_reasoner *reasoner, const cx_knowledge *known);

const char *cx_alpha_technique_name(cx_alpha_technique technique);

/* In tenths. */
int cx_alpha_deduction_rating(const cx_alpha_deduction *deduction, const cx_knowledge *known);

/* ---- sentences.c. Each adds a step, and is called before what it says is applied. ---- */

#define CX_CARRY_NAMES "Columns count from the right, and c1 is the carry out of column 1."

void cx_alpha_say_rules(cx_reasoner *reasoner);
void cx_alpha_say_deduction(cx_reasoner *reasoner, const cx_knowledge *known, int rating);

/* `sentence` has one %s, which becomes a statement such as "E is 5 or 6". */
void cx_alpha_say(cx_reasoner *reasoner, const char *technique, const char *sentence, int variable,
                  uint64_t values, const cx_knowledge *known);

/* The same for a step that is about no variable. */
void cx_alpha_remark(cx_reasoner *reasoner, const char *technique, const char *sentence, int depth);

/* ---- reasoner.c ---- */

/* In tenths, of the steps so far. It never falls. */
int cx_alpha_rating_so_far(const cx_reasoner *reasoner);

/*
 * Reasons from `domains`, which has a set of digits for each of the puzzle's variables. The caller
 * sets the members up to `ceiling`, but for the network. Memory comes from the scratch arena, and
 * the steps' text from the other. Returns false if memory or the budget runs out, or at the
 * ceiling.
 */
bool cx_alpha_reason(cx_reasoner *reasoner, const uint64_t *domains);

#endif
