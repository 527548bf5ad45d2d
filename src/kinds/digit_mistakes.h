/*
 * Pointing at the wrong entries of a part-solved digit puzzle. Each of these may add a step, and
 * then sets `flagged` for the cells that it names. Both return false when memory runs out.
 */
#ifndef CX_KINDS_DIGIT_MISTAKES_H
#define CX_KINDS_DIGIT_MISTAKES_H

#include "digits/board.h"
#include "kinds/context.h"
#include "kinds/results.h"

typedef struct cx_digit_attempt {
    const cx_digits *digits; /* its givens are above suspicion */
    const uint8_t *entries;  /* with the givens */
    bool flagged[CX_BOARD_MAX_CELLS];
} cx_digit_attempt;

/*
 * Makes the explanation's status "wrong" if the entries lead to no solution. `solution` is the only
 * one, which is not given away; or NULL if there are several.
 */
bool cx_report_mistakes(cx_digit_attempt *attempt, const uint8_t *solution, cx_budget *budget,
                        cx_explanation *explanation, cx_context *context);

/* For entries that lead to no solution, names the fewest whose removal corrects that, if it can. */
bool cx_report_suspects(cx_digit_attempt *attempt, cx_budget *budget, cx_explanation *explanation,
                        cx_context *context);

#endif
