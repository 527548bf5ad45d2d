/* The styles of word grid, which differ in how many letters may be unchecked: in one entry only. */
#ifndef CX_GRID_STYLE_H
#define CX_GRID_STYLE_H

#include "grid/grid.h"

/* The values of --style. */
typedef enum cx_grid_style {
    CX_STYLE_AMERICAN, /* every cell lies in two entries */
    CX_STYLE_BRITISH,  /* a lattice, in which about every other letter is crossed */
    CX_STYLE_FREEFORM, /* words cross wherever they can */
    CX_STYLE_BARRED,   /* bars end the entries, and most letters are crossed */
} cx_grid_style;

const char *cx_style_name(cx_grid_style style);

/* The style that a finished grid was most likely meant to have. */
cx_grid_style cx_style_of(const cx_grid *grid);

/* How many unchecked letters an entry may have. */
static inline int cx_most_unchecked(cx_grid_style style, int length)
{
    switch (style) {
    case CX_STYLE_AMERICAN:
        return 0;
    case CX_STYLE_BRITISH:
        return (length + 1) / 2;
    case CX_STYLE_BARRED:
        return length == 8 ? 3 : length / 3; /* the limits that Ximenes set */
    default:
        return length;
    }
}

#endif
