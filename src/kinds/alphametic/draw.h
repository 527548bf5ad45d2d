/* An alphametic for print: the arithmetic as on paper, and boxes for its digits. */
#ifndef CX_KINDS_ALPHAMETIC_DRAW_H
#define CX_KINDS_ALPHAMETIC_DRAW_H

#include "kinds/kind.h"

bool cx_alpha_draw(const cx_puzzle *puzzle, const void *solution, struct cx_figure *figure,
                   cx_context *context);

#endif
