/* A person's steps through a fill-in, and the rating that follows from them. */
#ifndef CX_KINDS_FILLIN_EXPLAIN_EXPLAIN_H
#define CX_KINDS_FILLIN_EXPLAIN_EXPLAIN_H

#include "kinds/kind.h"

bool cx_fillin_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context);
bool cx_fillin_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context);

#endif
