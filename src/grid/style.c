#include "grid/style.h"

enum {
    SMALLEST_LATTICE = 5,      /* a side: anything less is too small to tell from a faulty grid */
    MOST_STRAY_UNCHECKED = 20, /* of a hundred letters, in an American grid */
    MOST_LATTICE_BLOCKS = 42,  /* of a hundred cells */
};

const char *cx_style_name(cx_grid_style style)
{
    static const char names[][9] = {"american", "british", "freeform", "barred"};
    return names[style];
}

cx_grid_style cx_style_of(const cx_grid *grid)
{
    int letters = 0, unchecked = 0, blocks = 0, bars = 0;
    for (const cx_cell *cell = grid->cells; cell < grid->cells + cx_grid_size(grid); cell++) {
        letters += cell->type == CX_CELL_OPEN;
        unchecked += (cell->slot[CX_ACROSS] == CX_NO_SLOT) != (cell->slot[CX_DOWN] == CX_NO_SLOT);
        blocks += cell->type == CX_CELL_BLOCK;
        bars += cell->bar[CX_ACROSS] + cell->bar[CX_DOWN];
    }
    if (bars > blocks)
        return CX_STYLE_BARRED;
    if (CX_MIN(grid->width, grid->height) < SMALLEST_LATTICE ||
        100 * unchecked <= MOST_STRAY_UNCHECKED * letters)
        return CX_STYLE_AMERICAN;
    return 100 * blocks <= MOST_LATTICE_BLOCKS * (letters + blocks) ? CX_STYLE_BRITISH
                                                                    : CX_STYLE_FREEFORM;
}
