/* Judges an attempt by plain arithmetic on the puzzle as written, with nothing from the solvers. */
#ifndef CX_KINDS_ALPHAMETIC_CHECK_H
#define CX_KINDS_ALPHAMETIC_CHECK_H

#include "kinds/kind.h"

bool cx_alpha_check(const cx_puzzle *puzzle, cx_lines attempt, cx_judgement *judgement,
                    cx_context *context);

#endif
