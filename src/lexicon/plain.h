/* The fast way through a clean list: lines of A to Z in either case, with or without a score. */
#ifndef CX_LEXICON_PLAIN_H
#define CX_LEXICON_PLAIN_H

#include "lexicon/pile.h"

/*
 * Moves up to `most` plain lines from `rest` to the piles of their lengths, with A to Z as 0 to 25,
 * and returns how many. It stops before any other line, near the end of the text, and when memory
 * runs out: all of those are for the general reader.
 */
size_t cx_take_plain_lines(cx_span *rest, char separator, size_t most, cx_pile *piles,
                           cx_arena *arena);

#endif
