/* The entries of the kind's table that reason as a person does. */
#ifndef CX_KINDS_ALPHAMETIC_EXPLAIN_EXPLAIN_H
#define CX_KINDS_ALPHAMETIC_EXPLAIN_EXPLAIN_H

#include "kinds/kind.h"

bool cx_alpha_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context);
bool cx_alpha_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context);

#endif
