/* A crossword for print: the numbered grid, and its clues. */
#ifndef CX_KINDS_CROSSWORD_DRAW_H
#define CX_KINDS_CROSSWORD_DRAW_H

#include "kinds/kind.h"

bool cx_crossword_draw(const cx_puzzle *puzzle, const void *solution, struct cx_figure *figure,
                       cx_context *context);

#endif
