/* Where a vector is half a line, each step takes two turns. */
#include "kinds/sudoku/solve/hexadoku/grid.h"

#ifdef CX_KERNEL_SCALAR
#define WIDTH 8
#else
#define WIDTH CX_HEX
#endif

typedef uint16_t cells __attribute__((vector_size(2 * WIDTH), may_alias));
typedef uint64_t fours __attribute__((vector_size(2 * WIDTH))); /* the cells of a line in a box */

/* The values that have been seen in at least one place, and in at least two. */
typedef struct census {
    cells once, twice;
} census;

CX_INLINE cells *at(uint16_t *first)
{
    return (cells *)(void *)first;
}

CX_INLINE census merged(census one, census other)
{
    return (census){one.once | other.once, one.twice | other.twice | (one.once & other.once)};
}

CX_INLINE census shifted(census seen, int lanes)
{
    return (census){(cells)((fours)seen.once >> 16 * lanes),
                    (cells)((fours)seen.twice >> 16 * lanes)};
}

/* Copies the first of each four cells to the other three. */
CX_INLINE cells spread(fours firsts)
{
    firsts &= UINT16_MAX;
    firsts |= firsts << 16;
    return (cells)(firsts | firsts << 32);
}

static void sweep_rows(cx_hex_grid *grid, cx_hex_groups *lonely, int first)
{
    uint16_t(*filled)[CX_HEX] = grid->filled.houses;
    const uint64_t *bands = &grid->filled.words[4 * CX_HEX_BOX];
    cells in_columns = *at(&filled[CX_HEX_COLUMN][first]), decided = {0};
    fours stacks;
    for (int i = 0; i < WIDTH / 4; i++)
        stacks[i] = 4 * (uint64_t)first + 16 * (uint64_t)i;
    census columns = {{0}, {0}};
    for (int band = 3; band >= 0; band--) {
        cells taken = in_columns | spread(bands[band] >> stacks);
#pragma GCC unroll 4
        for (int i = 3; i >= 0; i--) {
            int row = 4 * band + i;
            cells left = *at(&grid->by_row[row][first]) &= ~(taken | filled[CX_HEX_ROW][row]);
            columns = merged(columns, (census){left, {0}});
            decided += decided - (cells)((left & (left - 1)) == 0); /* shifts in this row's bit */
        }
    }
    *at(&lonely->houses[CX_HEX_CELL][first]) = decided & ~*at(&filled[CX_HEX_CELL][first]);
    *at(&lonely->houses[CX_HEX_COLUMN][first]) = ~(columns.twice | in_columns);
}

static void sweep_columns(cx_hex_grid *grid, cx_hex_groups *lonely, int first)
{
    uint16_t(*filled)[CX_HEX] = grid->filled.houses;
    cells in_rows = *at(&filled[CX_HEX_ROW][first]), in_boxes = *at(&filled[CX_HEX_BOX][first]);
    census rows = {{0}, {0}};
    fours twice_in_boxes = {0};
    for (int stack = 0; stack < 4; stack++) {
        cells taken = in_rows | spread((fours)in_boxes >> 16 * stack);
        census seen = {{0}, {0}};
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            int column = 4 * stack + i;
            cells left = *at(&grid->by_column[column][first]) &=
                ~(taken | filled[CX_HEX_COLUMN][column]);
            seen = merged(seen, (census){left, {0}});
        }
        rows = merged(rows, seen);
        seen = merged(seen, shifted(seen, 2));
        seen = merged(seen, shifted(seen, 1));
        twice_in_boxes |= ((fours)seen.twice & UINT16_MAX) << 16 * stack;
    }
    *at(&lonely->houses[CX_HEX_ROW][first]) = ~(rows.twice | in_rows);
    *at(&lonely->houses[CX_HEX_BOX][first]) = ~((cells)twice_in_boxes | in_boxes);
}

void CX_KERNEL(cx_hex_sweep)(cx_hex_grid *grid, cx_hex_groups *lonely)
{
    for (int first = 0; first < CX_HEX; first += WIDTH) {
        sweep_rows(grid, lonely, first);
        sweep_columns(grid, lonely, first);
    }
}
