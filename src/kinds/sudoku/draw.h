/* A sudoku for print, with its regions, cages and extra houses. */
#ifndef CX_KINDS_SUDOKU_DRAW_H
#define CX_KINDS_SUDOKU_DRAW_H

#include "kinds/kind.h"

bool cx_sudoku_draw(const cx_puzzle *puzzle, const void *solution, struct cx_figure *figure,
                    cx_context *context);

#endif
