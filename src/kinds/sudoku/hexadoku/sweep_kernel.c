/* Where a vector is half a line, each step takes two turns. */
#include "kinds/sudoku/hexadoku/grid.h"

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

/* For each four cells from `first`, the values in their box; `step` leads from box to box. */
CX_INLINE cells spread_boxes(const uint16_t *boxes, int step, int first)
{
    fours spread;
    for (int i = 0; i < WIDTH / 4; i++)
        spread[i] = boxes[(first / 4 + i) * step];
    spread |= spread << 16;
    return (cells)(spread | spread << 32);
}

static void sweep_rows(cx_hex_grid *grid, cx_hex_groups *lonely, int first)
{
    uint16_t(*filled)[CX_HEX] = grid->filled.houses;
    cells in_columns = *at(&filled[CX_HEX_COLUMN][first]), undecided = {0};
    census columns = {{0}, {0}};
#pragma GCC unroll 4
    for (int band = 0; band < 4; band++) {
        cells taken = in_columns | spread_boxes(&filled[CX_HEX_BOX][4 * band], 1, first);
        census seen = {{0}, {0}};
#pragma GCC unroll 4
        for (int row = 4 * band; row < 4 * band + 4; row++) {
            cells left = *at(&grid->by_row[row][first]) &= ~(taken | filled[CX_HEX_ROW][row]);
            seen = merged(seen, (census){left, {0}});
            undecided |= ~(cells)((left & (left - 1)) == 0) & (uint16_t)(1 << row);
        }
        columns = merged(columns, seen);
        seen = merged(seen, shifted(seen, 2));
        seen = merged(seen, shifted(seen, 1));
        for (int i = 0; i < WIDTH / 4; i++) {
            int box = 4 * band + first / 4 + i;
            lonely->houses[CX_HEX_BOX][box] = ~(seen.twice[4 * i] | filled[CX_HEX_BOX][box]);
        }
    }
    *at(&lonely->houses[CX_HEX_CELL][first]) = ~(undecided | *at(&filled[CX_HEX_CELL][first]));
    *at(&lonely->houses[CX_HEX_COLUMN][first]) = ~(columns.twice | in_columns);
}

static void sweep_columns(cx_hex_grid *grid, cx_hex_groups *lonely, int first)
{
    uint16_t(*filled)[CX_HEX] = grid->filled.houses;
    cells in_rows = *at(&filled[CX_HEX_ROW][first]);
    census rows = {{0}, {0}};
#pragma GCC unroll 4
    for (int stack = 0; stack < 4; stack++) {
        cells taken = in_rows | spread_boxes(&filled[CX_HEX_BOX][stack], 4, first);
#pragma GCC unroll 4
        for (int column = 4 * stack; column < 4 * stack + 4; column++) {
            cells left = *at(&grid->by_column[column][first]) &=
                ~(taken | filled[CX_HEX_COLUMN][column]);
            rows = merged(rows, (census){left, {0}});
        }
    }
    *at(&lonely->houses[CX_HEX_ROW][first]) = ~(rows.twice | in_rows);
}

void CX_KERNEL(cx_hex_sweep)(cx_hex_grid *grid, cx_hex_groups *lonely)
{
    for (int first = 0; first < CX_HEX; first += WIDTH) {
        sweep_rows(grid, lonely, first);
        sweep_columns(grid, lonely, first);
    }
}
