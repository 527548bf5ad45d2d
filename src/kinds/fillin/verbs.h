/* The entries of the fill-in's table, but for its notation. kinds/kind.h describes them. */
#ifndef CX_KINDS_FILLIN_VERBS_H
#define CX_KINDS_FILLIN_VERBS_H

#include "kinds/fillin/model/model.h"
#include "kinds/kind.h"

CX_DECLARE_VERBS(fillin);
void cx_fillin_write_solution(const cx_puzzle *puzzle, const void *solution, cx_buffer *out);

/* ---- What `explain` shares with `show` and `check` ---- */

/* Adds the word that the shaded cells spell, if there are any. */
void cx_fillin_add_hidden_word(const cx_fillin *fillin, const cx_char *letters, cx_facts *facts);

typedef struct cx_fillin_attempt {
    cx_char *letters;             /* one a cell, with the given letters added */
    const char *clash;            /* how it contradicts a given letter or itself, or NULL */
    const cx_fillin_slot *blamed; /* one that passes through the cell at fault, or NULL */
} cx_fillin_attempt;

/* Reads a grid, or slots with their words ("H1=CAT V2=C?W"), into the context's arena. */
bool cx_fillin_read_attempt(const cx_fillin *fillin, cx_lines lines, cx_fillin_attempt *attempt,
                            cx_context *context);

#endif
