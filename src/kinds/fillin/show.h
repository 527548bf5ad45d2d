/* A fill-in and its solutions in results. See the table in kind.h. */
#ifndef CX_KINDS_FILLIN_SHOW_H
#define CX_KINDS_FILLIN_SHOW_H

#include "kinds/fillin/model/model.h"
#include "kinds/kind.h"

void cx_fillin_write_solution(const cx_puzzle *puzzle, const void *solution, cx_buffer *out);
bool cx_fillin_show(const cx_puzzle *puzzle, const void *solution, const void *other,
                    cx_facts *facts, cx_context *context);
bool cx_fillin_info(const cx_puzzle *puzzle, cx_facts *facts, cx_context *context);

/* Adds the word that the shaded cells spell, if there are any. */
void cx_fillin_add_hidden_word(const cx_fillin *fillin, const cx_char *letters, cx_facts *facts);

#endif
