/* Reading alphametics, and attempts at them. */
#ifndef CX_KINDS_ALPHAMETIC_NOTATION_NOTATION_H
#define CX_KINDS_ALPHAMETIC_NOTATION_NOTATION_H

#include "kinds/alphametic/model/model.h"
#include "kinds/kind.h"

size_t cx_alpha_clean_line(cx_span text);
cx_match cx_alpha_recognise(cx_lines *lines, const cx_options *options, bool named);
bool cx_alpha_skip_detail(cx_lines *lines);
const cx_puzzle *cx_alpha_parse(cx_lines lines, const cx_labels *labels, cx_context *context);

/* A player's answer: the puzzle in digits, on a line or as on paper, or a list such as S=9 E=5. */
typedef struct cx_alpha_attempt {
    uint8_t *digits;     /* for each variable, or CX_ALPHA_UNKNOWN */
    const char *mistake; /* how it departs from the puzzle or contradicts itself, or NULL */
    int culprit;         /* the variable that the mistake is about, or -1 */
} cx_alpha_attempt;

/* Fails only if the text cannot be read at all. The result is in the context's arena. */
bool cx_alpha_read_attempt(const cx_alphametic *puzzle, cx_lines lines, cx_alpha_attempt *attempt,
                           cx_context *context);

#endif
