/* What is wrong with a draft, as one number to bring down. */
#ifndef CX_GRID_PATTERN_COST_H
#define CX_GRID_PATTERN_COST_H

#include "grid/pattern/draft.h"

/* Remembers the cost of each line, so that a small change is quick to evaluate. */
typedef struct cx_evaluator cx_evaluator;

typedef struct cx_pattern_cost {
    int cost;
    int looks;  /* the part of it that an editor would see, before any leniency */
    int faults; /* breaches of the style's rules or the limits, and entries that no word fits */
} cx_pattern_cost;

/*
 * Draws the number of words and the lengths to aim for, so that puzzles differ. Returns NULL when
 * memory runs out.
 */
cx_evaluator *cx_evaluator_new(const cx_pattern_spec *spec, cx_random *random, cx_arena *arena);

/* Forgets all about the last draft. Call it again if the themes or the spec change. */
void cx_evaluator_start(cx_evaluator *evaluator, const cx_pattern_draft *draft);

/* Takes an entry, and its cells, to be harder to fill than they seemed. A full `blame` is 100. */
void cx_evaluator_blame(cx_evaluator *evaluator, cx_stretch entry, int blame);

/*
 * Evaluates the draft as it is now, which must be tidy. It stops early, with too low a cost, once
 * the cost passes `bound`.
 */
cx_pattern_cost cx_evaluate_pattern(cx_evaluator *evaluator, int bound);

#endif
