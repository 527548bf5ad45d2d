/* Makes sums and products of words that have exactly one solution: entries of the kind's table. */
#ifndef CX_KINDS_ALPHAMETIC_GENERATE_GENERATE_H
#define CX_KINDS_ALPHAMETIC_GENERATE_GENERATE_H

#include "kinds/kind.h"

bool cx_alpha_plan(cx_plan *plan, cx_context *context);
bool cx_alpha_generate(const cx_plan *plan, cx_round *round, cx_context *context);

#endif
