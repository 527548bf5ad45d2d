/* The clues of a digit puzzle that could each be removed, and leave it the same one solution. */
#ifndef CX_KINDS_DIGIT_NEEDLESS_H
#define CX_KINDS_DIGIT_NEEDLESS_H

#include "digits/board.h"
#include "kinds/facts.h"

/* Fills in `found`, in the context's arena. Returns false when memory runs out. */
bool cx_digits_needless(const cx_digits *digits, cruxel_needless *found, cx_context *context);

/* What `info` says of them. */
void cx_add_needless(cx_facts *facts, const cruxel_needless *found);

#endif
