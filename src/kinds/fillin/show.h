/* A fill-in and its solutions in replies. See the table in kind.h. */
#ifndef CX_KINDS_FILLIN_SHOW_H
#define CX_KINDS_FILLIN_SHOW_H

#include "kinds/fillin/model/model.h"
#include "kinds/kind.h"

void cx_fillin_write_solution(const cx_puzzle *puzzle, const void *solution, cx_buffer *out);
void cx_fillin_show(const cx_puzzle *puzzle, const void *solution, const void *other,
                    cx_reply *reply, cx_context *context);
bool cx_fillin_info(const cx_puzzle *puzzle, cx_reply *reply, cx_context *context);

#endif
