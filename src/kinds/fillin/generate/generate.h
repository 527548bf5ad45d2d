/* Making fill-ins that have exactly one solution. */
#ifndef CX_KINDS_FILLIN_GENERATE_GENERATE_H
#define CX_KINDS_FILLIN_GENERATE_GENERATE_H

#include "kinds/kind.h"

bool cx_fillin_plan(cx_plan *plan, cx_context *context);
bool cx_fillin_generate(const cx_plan *plan, cx_round *round, cx_context *context);

#endif
