/* What `explain` and `rate` do around the reasoning of deduce/reasoner.h, for every kind. */
#ifndef CX_KINDS_EXPLAINER_H
#define CX_KINDS_EXPLAINER_H

#include "deduce/reasoner.h"
#include "kinds/kind.h"

/* What the solver says of a puzzle, before any reasoning. */
typedef struct cx_verdict {
    cruxel_status status; /* ok if it has one solution; or none, multiple or timeout */
    const void *solution; /* NULL unless it is the only one */
    cx_search search;     /* which has kept two solutions */
} cx_verdict;

/* Of the puzzle under the decisions of `position`. Fails when memory runs out. */
bool cx_find_verdict(const cx_puzzle *puzzle, cx_position position, cx_verdict *verdict,
                     cx_context *context);

/*
 * The same, under an attempt's decisions. Unless those lead to a solution, it gives the explanation
 * its status and reason. If that is "wrong", the verdict is of the puzzle without them.
 */
bool cx_judge_decisions(const cx_puzzle *puzzle, cx_position position, cx_verdict *verdict,
                        cx_explanation *explanation, cx_context *context);

/* Adds the step that names a wrong entry. */
void cx_add_mistake(cx_explanation *explanation, cx_mark wrong, const char *sentence,
                    cx_context *context);

typedef struct cx_rater {
    const cx_method *method;

    /* What to say of a puzzle with no solution or several. */
    const char *(*reason)(const cx_search *search, cx_arena *arena);

    /* As cx_reasoner_grade, for a puzzle with this solution alone. */
    cx_outcome (*grade)(const cx_puzzle *puzzle, const void *solution, int ceiling,
                        cx_budget *budget, cx_grade *grade, cx_context *context);
} cx_rater;

bool cx_rate_by(const cx_rater *rater, const cx_puzzle *puzzle, cx_rating *rating,
                cx_context *context);

/* Gives a new puzzle its level and rating. Fails when memory runs out. */
bool cx_label_rating(cx_labels *labels, const cx_method *method, int tenths, cx_arena *arena);

/* Starts a reasoner that adds its steps to the explanation: all, or with --next those of a hint. */
cx_reasoner cx_start_explaining(const cx_method *method, cx_explanation *explanation,
                                cx_budget *budget, cx_context *context);

/* Ends it, and notes in the explanation if time ran out. Fails if memory did. */
bool cx_end_explaining(cx_reasoner *reasoner, cx_explanation *explanation, cx_context *context);

#endif
