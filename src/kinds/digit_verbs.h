/* What the verbs say of any digit puzzle, whatever its grid looks like. */
#ifndef CX_KINDS_DIGIT_VERBS_H
#define CX_KINDS_DIGIT_VERBS_H

#include "digits/check.h"
#include "kinds/results.h"
#include "kinds/search.h"

/* Judges an attempt but for its diagram. It need not copy the givens, which are added to it. */
void cx_judge_digits(const cx_digits *digits, uint8_t *values, cx_inspection *found,
                     cx_judgement *judgement, cx_context *context);

/* Of a search that has found no solution, or has kept two. */
const char *cx_why_not_unique(const cx_board *board, const cx_search *search, cx_arena *arena);

/* Adds prose on the cells in which another solution differs, if there are any. */
void cx_add_differences(cx_facts *facts, const cx_board *board, const uint8_t *other,
                        const bool *differs);

/* Adds the true candidates, with a comment on `grid`, in which the kind has shown them. */
void cx_add_true_candidates(cx_true_candidates *candidates, const cx_diagram *grid);

#endif
