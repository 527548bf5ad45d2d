/* Crosswords: grids to be filled from a word list, and their clues. */
#ifndef CX_KINDS_CROSSWORD_CROSSWORD_H
#define CX_KINDS_CROSSWORD_CROSSWORD_H

#include "kinds/kind.h"

extern const cx_kind cx_crossword_kind;

#endif
