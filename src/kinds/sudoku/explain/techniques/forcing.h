/* Trials of a candidate, for forcing chains and the nested ones. */
#ifndef CX_KINDS_SUDOKU_EXPLAIN_TECHNIQUES_FORCING_H
#define CX_KINDS_SUDOKU_EXPLAIN_TECHNIQUES_FORCING_H

#include "deduce/trial.h"
#include "kinds/sudoku/explain/reasoner.h"

void cx_suppose_candidate(cx_trial *trial, cx_candidate candidate);

/*
 * Follows the singles that a kind of forcing chain may use. If they end in a contradiction that
 * makes a step under `bar`, the log ends with that, and the step's rating is returned. Otherwise 0.
 */
int cx_trial_follow(cx_trial *trial, int technique, int bar);

/* Takes the supposition back, and leaves in the log only the proof of its contradiction. */
void cx_trial_keep_proof(cx_trial *trial);

/* Begins the step that rules out a candidate whose trial has failed. */
cx_sudoku_step *cx_begin_refutation(cx_logic *logic, int technique, cx_candidate candidate);

/* The candidates of a cell that are worth a trial: the true one can lead to no contradiction. */
static inline uint64_t cx_trial_suspects(const cx_logic *logic, int cell)
{
    bool known = logic->solution && logic->base.depth == 0;
    return logic->pencil.options[cell] & ~(known ? cx_bit(logic->solution[cell] - 1) : 0);
}

#endif
