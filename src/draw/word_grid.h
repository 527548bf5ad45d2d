/* The picture of a word grid, for the kinds that have one. */
#ifndef CX_DRAW_WORD_GRID_H
#define CX_DRAW_WORD_GRID_H

#include "draw/figure.h"
#include "grid/grid.h"

typedef struct cx_grid_look {
    const cx_char *letters; /* as in grid/grid.h */
    bool blank;             /* of the letters, show only the revealed ones */
    bool numbers;
} cx_grid_look;

/* Draws the grid as the figure's picture, and sets its size. */
void cx_draw_word_grid(cx_figure *figure, const cx_grid *grid, cx_grid_look look);

#endif
