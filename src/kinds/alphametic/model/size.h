/* Refuses, before any search, arithmetic that could not be carried out exactly. */
#ifndef CX_KINDS_ALPHAMETIC_MODEL_SIZE_H
#define CX_KINDS_ALPHAMETIC_MODEL_SIZE_H

#include "kinds/alphametic/model/model.h"

/*
 * After this, every exponent is a whole number, and a value can outgrow CX_ALPHA_MAX_BITS only in
 * an equation that neither subtracts nor divides and whose other side cannot: there, a value too
 * large to work out is simply too large to be right.
 */
bool cx_alpha_check_sizes(const cx_alphametic *puzzle, cx_arena *scratch, cx_error *error);

#endif
