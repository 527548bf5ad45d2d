/*
 * A person's reasoning about a kakuro. A cell's marks never have a digit that one of its two sums
 * rules out beside what is written, and that goes without saying.
 */
#ifndef CX_KINDS_KAKURO_EXPLAIN_REASONER_H
#define CX_KINDS_KAKURO_EXPLAIN_REASONER_H

#include "deduce/reasoner.h"
#include "kinds/kakuro/model/pencil.h"

enum {
    CX_KAKURO_LAST_CELL,
    CX_KAKURO_LAST_CANDIDATE,
    CX_KAKURO_UNIQUE_COMBINATIONS,
    CX_KAKURO_CROSSING_RUNS,
    CX_KAKURO_REQUIRED_DIGIT,
    CX_KAKURO_SUM_OF_TWO,
    CX_KAKURO_COMBINATIONS,
    CX_KAKURO_ARRANGEMENTS,
    CX_KAKURO_CASES,
    CX_KAKURO_SEARCH,
};

typedef struct cx_kakuro_step {
    cx_deduction base;
    int run;
    int cell;         /* that it fills, or that has no digit left; otherwise -1 */
    cx_run_rest rest; /* of the run, as the step leaves it */
} cx_kakuro_step;

typedef struct cx_kakuro_reasoner {
    cx_reasoner base;
    cx_run_pencil pencil;
    const uint8_t *solution;
    cx_kakuro_step step;
} cx_kakuro_reasoner;

extern const cx_method cx_kakuro_method;

/* Starts a pencil with a digit or 0 for each cell. Returns false when memory runs out. */
bool cx_kakuro_pencil_in(cx_run_pencil *pencil, const cx_kakuro *kakuro, const uint8_t *entries,
                         cx_arena *arena);

/* Sets up all but `base`. Without a solution, which must be the only one, it supposes nothing. */
void cx_kakuro_start(cx_kakuro_reasoner *reasoner, const cx_kakuro *kakuro, const uint8_t *entries,
                     const uint8_t *solution);

/* Changes the marks as the step says. */
void cx_kakuro_mark(cx_run_pencil *pencil, const cx_kakuro_step *step);

cx_outcome cx_kakuro_grade(const cx_puzzle *puzzle, const void *solution, int ceiling,
                           cx_budget *budget, cx_grade *grade, cx_context *context);

void cx_kakuro_describe(cx_reasoner *reasoner, const cx_deduction *deduction, cx_step *told);
const char *cx_kakuro_describe_case(cx_reasoner *reasoner, int cell, uint64_t digits,
                                    cx_step *told);

#endif
