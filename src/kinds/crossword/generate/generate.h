/* Making crosswords: a dense grid around themes, or a classroom one from words with clues. */
#ifndef CX_KINDS_CROSSWORD_GENERATE_GENERATE_H
#define CX_KINDS_CROSSWORD_GENERATE_GENERATE_H

#include "kinds/kind.h"

bool cx_crossword_plan(cx_plan *plan, cx_context *context);
bool cx_crossword_generate(const cx_plan *plan, cx_round *round, cx_context *context);

#endif
