#include "kinds/sudoku/generate/shapes.h"
#include "kinds/sudoku/rules.h"

int cx_shape_neighbour(int size, int cell, int side)
{
    static const cx_move moves[] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    return cx_board_move(&(cx_board){.size = size}, cell, moves[side]);
}

/*
 * Cuts regions from a path that zigzags through the grid in bands, rightwards through one and back
 * through the next. A size without boxes is odd, so the path leaves each band at the bottom.
 */
static void cut_from_a_path(int size, uint8_t *regions)
{
    int height = 2;
    while ((height + 1) * (height + 1) <= size)
        height++;
    int walked = 0;
    for (int top = 0; top < size; top += height) {
        int rows = CX_MIN(height, size - top);
        for (int step = 0; step < size; step++) {
            int column = top / height % 2 ? size - 1 - step : step;
            for (int i = 0; i < rows; i++) {
                int row = top + (step % 2 ? rows - 1 - i : i);
                regions[row * size + column] = (uint8_t)(walked++ / size);
            }
        }
    }
}

void cx_regions_start(const cx_board *board, uint8_t *regions)
{
    if (board->box_width == 0) {
        cut_from_a_path(board->size, regions);
        return;
    }
    for (int cell = 0; cell < cx_board_cells(board); cell++)
        regions[cell] = (uint8_t)cx_board_region(board, cell);
}

/* Lists the cells that can be reached from `start` without leaving its region, and counts them. */
static int flood(int size, const uint8_t *regions, int start, int *reached)
{
    uint64_t seen[CX_SUDOKU_MAX_CELLS / 64 + 1] = {0};
    cx_bitset_add(seen, (size_t)start);
    reached[0] = start;
    int count = 1;
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < 4; side++) {
            int next = cx_shape_neighbour(size, reached[i], side);
            if (next < 0 || regions[next] != regions[start] || cx_bitset_has(seen, (size_t)next))
                continue;
            cx_bitset_add(seen, (size_t)next);
            reached[count++] = next;
        }
    }
    return count;
}

static void trade(uint8_t *regions, int one, int other)
{
    uint8_t region = regions[one];
    regions[one] = regions[other];
    regions[other] = region;
}

static void try_a_swap(int size, uint8_t *regions, const uint8_t *solution, cx_random *random)
{
    int cell = (int)cx_random_below(random, (uint32_t)(size * size));
    int across = cx_shape_neighbour(size, cell, (int)cx_random_below(random, 4));
    if (across < 0 || regions[across] == regions[cell])
        return;
    int members[CX_SUDOKU_MAX_SIZE];
    int count = flood(size, regions, across, members);
    int partner = members[cx_random_below(random, (uint32_t)count)];
    for (int i = 0; solution && i < count; i++)
        if (solution[members[i]] == solution[cell])
            partner = members[i];
    trade(regions, cell, partner);
    if (flood(size, regions, partner, members) < size || flood(size, regions, cell, members) < size)
        trade(regions, cell, partner);
}

void cx_regions_shake(int size, uint8_t *regions, const uint8_t *solution, int swaps,
                      cx_random *random)
{
    for (int i = 0; i < swaps; i++)
        try_a_swap(size, regions, solution, random);
}
