/* A fill-in for print: the grid, and its words by length. */
#ifndef CX_KINDS_FILLIN_DRAW_H
#define CX_KINDS_FILLIN_DRAW_H

#include "kinds/kind.h"

bool cx_fillin_draw(const cx_puzzle *puzzle, const void *solution, struct cx_figure *figure,
                    cx_context *context);

#endif
