/* Supposing that a candidate is true, to see where that leads, and then taking it back. */
#ifndef CX_KINDS_SUDOKU_EXPLAIN_TRIAL_H
#define CX_KINDS_SUDOKU_EXPLAIN_TRIAL_H

#include "kinds/sudoku/explain/logic.h"

/* The point that trials start from and return to. */
typedef struct cx_trial {
    cx_logic *logic;
    const uint64_t *saved; /* the grid */
    int *groups;           /* room for every group */
    int start;             /* the length of the log */
    cx_arena_mark scratch, notes;
} cx_trial;

/* Call cx_trial_close even if this fails for lack of memory. */
bool cx_trial_open(cx_trial *trial, cx_logic *logic);
void cx_trial_close(cx_trial *trial);

void cx_trial_suppose(cx_trial *trial, cx_candidate candidate);

/*
 * Follows the singles that a kind of forcing chain may use. If they end in a contradiction that
 * makes a step under `bar`, the log ends with that, and the step's rating is returned. Otherwise 0.
 */
int cx_trial_follow(cx_trial *trial, cx_technique technique, int bar);

/* These end a supposition. The second leaves in the log the proof of its contradiction. */
void cx_trial_forget(cx_trial *trial);
void cx_trial_keep_proof(cx_trial *trial);

/* Drafts the step that rules out a candidate whose trial has failed. */
cx_deduction *cx_draft_refutation(cx_logic *logic, cx_technique technique, cx_candidate candidate);

/* The candidates of a cell that are worth a trial: the true one can lead to no contradiction. */
static inline uint64_t cx_trial_suspects(const cx_logic *logic, int cell)
{
    bool known = logic->solution && logic->depth == 0;
    return logic->pencil.options[cell] & ~(known ? cx_bit(logic->solution[cell] - 1) : 0);
}

#endif
