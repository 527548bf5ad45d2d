/* Drawing a jigsaw's regions and a killer's cages at random. */
#ifndef CX_KINDS_SUDOKU_GENERATE_SHAPES_H
#define CX_KINDS_SUDOKU_GENERATE_SHAPES_H

#include "base/random.h"
#include "kinds/sudoku/generate/symmetry.h"
#include "kinds/sudoku/model/model.h"

/* The neighbour above, to the left, below or to the right (sides 0 to 3), or -1 at an edge. */
int cx_shape_neighbour(int size, int cell, int side);

/* Regular regions to start from: the board's boxes or, if it has none, the nearest thing. */
void cx_regions_start(const cx_board *board, uint8_t *regions);

/*
 * Makes the regions ragged, by `swaps` tries at trading two cells between neighbours. Each stays in
 * one piece. With a solution, only cells of equal value are traded, so that it remains a solution.
 */
void cx_regions_shake(int size, uint8_t *regions, const uint8_t *solution, int swaps,
                      cx_random *random);

/*
 * Covers the board with cages that the solution fits. Coarse cages are larger, and say less.
 * Returns false when memory runs out.
 */
bool cx_cages_draw(cx_board *board, const uint8_t *solution, cx_symmetry symmetry, bool coarse,
                   cx_random *random, cx_arena *arena);

#endif
