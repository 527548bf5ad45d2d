/*
 * Where to guess. A cell with two candidates is best. Among those, a guess tells most where the
 * cell's box and lines have many open cells, but its own two triads have few: then either digit
 * settles a triad, and the news spreads along a whole band or stack.
 *
 * Each cell is given a key, and the largest wins:
 *
 *     bit 14: two candidates | bit 13: at most three | bits 12 to 7: score | bits 6 to 0: cell
 */
#include "kinds/sudoku/solve/classic/classic.h"
#include "kinds/sudoku/solve/classic/grids.h"

enum {
    POINT = 1 << CX_GUESS_CELL_BITS,
    FEW_CANDIDATES = 1 << 13,
    TWO_CANDIDATES = 1 << 14,

    /* Points for each open cell. The base keeps the score above zero. */
    IN_BOX = 2,
    IN_TRIAD = -4,
    BASE_SCORE = 16 * POINT,
};

/* Open cells, counted in points. */
typedef struct open_counts {
    cx_shorts rows[9], columns[9];
    cx_shorts row_triads[9][3];    /* by row and stack */
    cx_shorts column_triads[9][3]; /* by column and band */
} open_counts;

CX_INLINE void count_open_cells(const cx_grids *grids, open_counts *open)
{
    for (int band = 0; band < 3; band++) {
        for (int stack = 0; stack < 3; stack++) {
            const cx_shorts *corner = &grids->cells[cx_box_corner(band, stack)];
            cx_shorts points[9];
            CX_UNROLL
            for (int i = 0; i < 9; i++) {
                cx_shorts digits = corner[cx_box_offset(i)];
                points[i] = cx_if_several(digits, cx_shorts_of(POINT));
            }
            CX_UNROLL
            for (int i = 0; i < 3; i++) {
                open->row_triads[3 * band + i][stack] =
                    points[3 * i] + points[3 * i + 1] + points[3 * i + 2];
                open->column_triads[3 * stack + i][band] =
                    points[i] + points[i + 3] + points[i + 6];
            }
        }
    }
    for (int line = 0; line < 9; line++) {
        const cx_shorts *across = open->row_triads[line];
        const cx_shorts *down = open->column_triads[line];
        open->rows[line] = across[0] + across[1] + across[2];
        open->columns[line] = down[0] + down[1] + down[2];
    }
}

/* `most` is the key that the cell would have with two candidates. A solved cell's is 0. */
CX_INLINE cx_shorts key_of(cx_shorts digits, cx_shorts most)
{
    cx_shorts from_second = cx_without_lowest(digits);
    cx_shorts key = most - cx_if_several(from_second, cx_shorts_of(TWO_CANDIDATES)) -
                    cx_if_several(cx_without_lowest(from_second), cx_shorts_of(FEW_CANDIDATES));
    return cx_if_several(digits, key);
}

CX_INLINE cx_shorts best_key_in_box(const cx_grids *grids, const open_counts *open, int band,
                                    int stack)
{
    int corner = cx_box_corner(band, stack);
    cx_shorts of_box =
        cx_shorts_of((int16_t)(TWO_CANDIDATES + FEW_CANDIDATES + BASE_SCORE + corner));
    CX_UNROLL
    for (int i = 0; i < 3; i++)
        of_box += open->row_triads[3 * band + i][stack] * IN_BOX;

    cx_shorts of_row[3];
    cx_shorts of_column[3];
    CX_UNROLL
    for (int i = 0; i < 3; i++) {
        int row = 3 * band + i;
        int column = 3 * stack + i;
        of_row[i] = of_box + open->rows[row] + open->row_triads[row][stack] * IN_TRIAD +
                    (int16_t)cx_box_offset(3 * i);
        of_column[i] =
            open->columns[column] + open->column_triads[column][band] * IN_TRIAD + (int16_t)i;
    }

    cx_shorts best = {0};
    CX_UNROLL_ROWS
    for (int row = 0; row < 3; row++) {
        const cx_shorts *cells = &grids->cells[corner + 9 * row];
        CX_UNROLL
        for (int i = 0; i < 3; i++)
            best = cx_shorts_max(best, key_of(cells[i], of_row[row] + of_column[i]));
    }
    return best;
}

void CX_KERNEL(cx_grids_choose)(const cx_grids *grids, cx_shorts *guesses)
{
    open_counts open;
    count_open_cells(grids, &open);
    cx_shorts best = {0};
    for (int band = 0; band < 3; band++)
        for (int stack = 0; stack < 3; stack++)
            best = cx_shorts_max(best, best_key_in_box(grids, &open, band, stack));
    *guesses = best;
}

cx_decision CX_KERNEL(cx_classic_first_guess)(const cx_sudoku *sudoku, cx_position position)
{
    cx_grids grids = {0};
    CX_KERNEL(cx_grids_load)(&grids, cx_only_lane(0), &sudoku->digits.givens);
    cx_grids_narrow(&grids, 0, sudoku, position);
    for (;;) {
        cx_verdicts verdicts = CX_KERNEL(cx_grids_deduce)(&grids);
        if ((verdicts.solved | verdicts.failed) & 1)
            return (cx_decision){0};
        cx_shorts guesses;
        CX_KERNEL(cx_grids_choose)(&grids, &guesses);
        int cell = cx_guess_cell(&guesses, 0);
        if ((verdicts.stalled & 1) && cell >= 0)
            return (cx_decision){(uint32_t)cell, (uint64_t)grids.digits[cell][0]};
    }
}
