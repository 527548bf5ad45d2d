/* Judging an attempt by the rules of the puzzle alone, with nothing from the solver. */
#ifndef CX_KINDS_FILLIN_CHECK_H
#define CX_KINDS_FILLIN_CHECK_H

#include "kinds/fillin/model/model.h"
#include "kinds/kind.h"

typedef struct cx_fillin_clash {
    const char *reason;         /* or NULL if there is none */
    const cx_fillin_slot *slot; /* one that passes through the cell at fault, or NULL */
} cx_fillin_clash;

/*
 * An attempt is a grid, or slots with their words: "H1=CAT V2=C?W". Gives one cx_char a cell in the
 * context's arena, with the given letters added, or NULL on an error. If the attempt contradicts a
 * given letter or itself, `clash` says how.
 */
cx_char *cx_fillin_read_attempt(const cx_fillin *fillin, cx_lines attempt, cx_fillin_clash *clash,
                                cx_context *context);

bool cx_fillin_check(const cx_puzzle *puzzle, cx_lines attempt, cx_judgement *judgement,
                     cx_context *context);

#endif
