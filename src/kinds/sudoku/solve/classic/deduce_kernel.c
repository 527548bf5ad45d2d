/*
 * Deduction without a branch, one box at a time.
 *
 * A triad is the three cells that a box shares with a row or a column. A box knows nothing of the
 * others but which digits each of their triads may hold, and that is enough for singles in every
 * house and for locked candidates. Each box sees the work of those before it, so news can cross the
 * grid in one sweep.
 */
#include "kinds/sudoku/solve/classic/grids.h"

typedef struct box {
    cx_shorts cells[9]; /* in reading order */
} box;

/* The digits that each triad of a box may hold. */
typedef struct triads {
    cx_shorts rows[3], columns[3];
} triads;

/* What a sweep saw in all the boxes. */
typedef struct findings {
    cx_shorts smallest;  /* zero if a cell has no candidate */
    cx_shorts placeable; /* lacks a digit that some box has no place for */
    cx_shorts unplaced;  /* the sum of the boxes' sets of unplaced digits, which only ever falls */
} findings;

CX_INLINE box load_box(const cx_shorts *corner)
{
    box loaded;
    CX_UNROLL
    for (int place = 0; place < 9; place++)
        loaded.cells[place] = corner[cx_box_offset(place)];
    return loaded;
}

CX_INLINE void store_box(cx_shorts *corner, const box *here)
{
    CX_UNROLL
    for (int place = 0; place < 9; place++)
        corner[cx_box_offset(place)] = here->cells[place];
}

CX_INLINE void find_triads(const box *here, triads *found)
{
    CX_UNROLL
    for (int i = 0; i < 3; i++) {
        found->rows[i] = here->cells[3 * i] | here->cells[3 * i + 1] | here->cells[3 * i + 2];
        found->columns[i] = here->cells[i] | here->cells[i + 3] | here->cells[i + 6];
    }
}

CX_INLINE cx_shorts in_several(const cx_shorts sets[3])
{
    return (sets[0] & sets[1]) | (sets[2] & (sets[0] | sets[1]));
}

/* A digit can take a line in one box only if the other two boxes can take the other two lines. */
CX_INLINE cx_shorts free_for_line(const cx_shorts one[3], const cx_shorts other[3], int line)
{
    int next = (line + 1) % 3;
    int last = (line + 2) % 3;
    return (one[next] & other[last]) | (one[last] & other[next]);
}

CX_INLINE void apply_neighbours(box *here, triads all[3][3], int band, int stack)
{
    static const uint8_t others[3][2] = {{1, 2}, {0, 2}, {0, 1}};
    triads allowed;
    CX_UNROLL
    for (int i = 0; i < 3; i++) {
        allowed.rows[i] =
            free_for_line(all[band][others[stack][0]].rows, all[band][others[stack][1]].rows, i);
        allowed.columns[i] = free_for_line(all[others[band][0]][stack].columns,
                                           all[others[band][1]][stack].columns, i);
    }
    CX_UNROLL
    for (int place = 0; place < 9; place++)
        here->cells[place] &= allowed.rows[place / 3] & allowed.columns[place % 3];
}

/*
 * A cell's only candidate leaves the open cells of its box. Returns zero unless two cells have the
 * same one, in which case adding the sets carries where joining them does not.
 */
CX_INLINE cx_shorts apply_naked_singles(box *here)
{
    cx_shorts placed = {0};
    cx_shorts sum = {0};
    CX_UNROLL
    for (int place = 0; place < 9; place++) {
        cx_shorts digits = here->cells[place];
        cx_shorts single = cx_shorts_unless_meeting(digits, digits - 1, digits);
        placed |= single;
        sum += single;
    }
    CX_UNROLL
    for (int place = 0; place < 9; place++)
        here->cells[place] &= ~cx_if_several(here->cells[place], placed);
    return sum ^ placed;
}

/* Three digits that are confined to a triad fill it, and so shut out those that could roam. */
CX_INLINE cx_shorts crowded_out(cx_shorts triad, cx_shorts roaming)
{
    return cx_if_several(cx_without_lowest(triad & ~roaming), roaming);
}

/* Applies full triads and hidden singles. Returns the digits that had several places. */
CX_INLINE cx_shorts apply_confined_digits(box *here, const triads *own)
{
    cx_shorts in_several_rows = in_several(own->rows);
    cx_shorts in_several_columns = in_several(own->columns);
    cx_shorts unplaced = in_several_rows | in_several_columns;
    triads barred;
    CX_UNROLL
    for (int i = 0; i < 3; i++) {
        barred.rows[i] = crowded_out(own->rows[i], in_several_rows);
        barred.columns[i] = crowded_out(own->columns[i], in_several_columns);
    }
    CX_UNROLL
    for (int place = 0; place < 9; place++) {
        cx_shorts digits =
            here->cells[place] & ~(barred.rows[place / 3] | barred.columns[place % 3]);
        here->cells[place] = digits & ~cx_shorts_if_meeting(digits, ~unplaced, unplaced);
    }
    return unplaced;
}

/*
 * Gives the first sweep something to go on. Returns the lanes in which no box has a digit twice,
 * a fault that the sweeps would notice only when the box is full.
 */
CX_INLINE cx_lanes survey(const cx_grids *grids, triads all[3][3])
{
    cx_shorts clashes = {0};
    for (int band = 0; band < 3; band++) {
        for (int stack = 0; stack < 3; stack++) {
            box here = load_box(&grids->cells[cx_box_corner(band, stack)]);
            clashes |= apply_naked_singles(&here);
            find_triads(&here, &all[band][stack]);
        }
    }
    return cx_short_lanes_zero(clashes);
}

CX_INLINE findings sweep(cx_grids *grids, triads all[3][3])
{
    findings seen = {cx_shorts_of(CX_ALL_DIGITS), cx_shorts_of(CX_ALL_DIGITS), cx_shorts_of(0)};
    for (int band = 0; band < 3; band++) {
        for (int stack = 0; stack < 3; stack++) {
            cx_shorts *corner = &grids->cells[cx_box_corner(band, stack)];
            box here = load_box(corner);
            apply_neighbours(&here, all, band, stack);
            apply_naked_singles(&here);

            triads own;
            find_triads(&here, &own);
            seen.placeable &= own.rows[0] | own.rows[1] | own.rows[2];
            seen.unplaced += apply_confined_digits(&here, &own);
            CX_UNROLL
            for (int place = 0; place < 9; place++)
                seen.smallest = cx_shorts_min(seen.smallest, here.cells[place]);

            store_box(corner, &here);
            find_triads(&here, &all[band][stack]);
        }
    }
    return seen;
}

/*
 * With no digit unplaced and no cell empty, each box holds each digit once; and the last box of
 * each band and stack has been held against the final state of the others, so the grid is solved.
 *
 * A grid whose last sweep placed no digit counts as stalled. It may have a little more to give, but
 * making sure would cost more than the odd needless guess.
 */
cx_verdicts CX_KERNEL(cx_grids_deduce)(cx_grids *grids)
{
    triads all[3][3];
    cx_lanes sound = survey(grids, all);
    findings first = sweep(grids, all);
    findings last = sweep(grids, all);

    sound &=
        ~cx_short_lanes_zero(last.smallest) & cx_short_lanes_zero(last.placeable ^ CX_ALL_DIGITS);
    cx_lanes complete = cx_short_lanes_zero(last.unplaced);
    cx_lanes unchanged = cx_short_lanes_zero(last.unplaced ^ first.unplaced);
    return (cx_verdicts){
        .solved = sound & complete, .failed = ~sound, .stalled = sound & ~complete & unchanged};
}
