/* What people write that the notation lacks, or that it could read otherwise than they meant. */
#ifndef CX_KINDS_ALPHAMETIC_NOTATION_PITFALLS_H
#define CX_KINDS_ALPHAMETIC_NOTATION_PITFALLS_H

#include "kinds/alphametic/notation/glyph.h"

/* Always fails, and says what to write instead. */
bool cx_alpha_refuse_symbol(cx_alpha_glyph glyph, cx_place place, cx_error *error);

/* Fails if the part of the line that is left out around `equations` could change the answer. */
bool cx_alpha_review_surroundings(cx_line line, cx_span equations, int base, cx_context *context);

/* Warns of a reading that may not be the one meant, and fails for one that cannot be. */
bool cx_alpha_review(const cx_alphametic *puzzle, cx_context *context);

#endif
