/* The functions in the table of the kakuro kind, and what they share. */
#ifndef CX_KINDS_KAKURO_KAKURO_H
#define CX_KINDS_KAKURO_KAKURO_H

#include "kinds/kakuro/model/model.h"

CX_DECLARE_NOTATION(kakuro);
CX_DECLARE_VERBS(kakuro);

/* Those of its cx_digit_view. An attempt is written like a solution, or like the puzzle. */
bool cx_kakuro_read_attempt(const cx_puzzle *puzzle, cx_lines attempt, uint8_t *values,
                            cx_context *context);
cx_diagram *cx_kakuro_diagram(const cx_puzzle *puzzle, const uint8_t *values, const bool *flagged,
                              cx_context *context);
bool cx_kakuro_reason_from(const cx_puzzle *puzzle, uint8_t *entries, const uint8_t *solution,
                           cx_budget *budget, cx_explanation *explanation, cx_context *context);

typedef struct cx_square_string {
    char text[12];
} cx_square_string;

/* As the notation has it. */
cx_square_string cx_square_text(const cx_square *square);

#endif
