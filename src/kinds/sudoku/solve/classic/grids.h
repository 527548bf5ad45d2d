/*
 * Many 9x9 grids side by side, one in each 16-bit lane of a vector. Only kernels include this.
 *
 *                  lane 0      lane 1            a lane's bits: 8 7 6 5 4 3 2 1 0
 *     cells[0]   | r1c1 of A | r1c1 of B | ...    the candidate: 9 8 7 6 5 4 3 2 1
 *     cells[1]   | r1c2 of A | r1c2 of B | ...
 *      ...
 *     cells[80]  | r9c9 of A | r9c9 of B | ...
 *
 * One instruction thus treats all nine digits of a cell in every grid. Neighbouring cells are in
 * other vectors, so no rule has to shift or shuffle, and no lane ever affects another.
 */
#ifndef CX_KINDS_SUDOKU_SOLVE_CLASSIC_GRIDS_H
#define CX_KINDS_SUDOKU_SOLVE_CLASSIC_GRIDS_H

#include "base/cpu.h"
#include "base/position.h"
#include "base/vector.h"
#include "kinds/sudoku/model/model.h"

/* Goes before a loop of fixed length. Emulated vectors would only take long to compile. */
#ifdef CX_EMULATE_AVX512
#define CX_UNROLL
#else
#define CX_UNROLL _Pragma("GCC unroll 81")
#endif

/* JavaScript engines load all that a long run of code needs at once, and so run out of registers.
 */
#ifdef CX_WASM_KERNELS
#define CX_UNROLL_ROWS _Pragma("nounroll")
#else
#define CX_UNROLL_ROWS CX_UNROLL
#endif

enum {
    CX_ALL_DIGITS = 0x1FF,
    CX_GUESS_CELL_BITS = 7,
};

typedef union cx_grids {
    cx_shorts cells[CX_CLASSIC_CELLS];
    int16_t digits[CX_CLASSIC_CELLS][CX_SHORT_LANES];
} cx_grids;

/* What a round of deduction made of the grids. Those in none of these sets want another round. */
typedef struct cx_verdicts {
    cx_lanes solved, failed, stalled;
} cx_verdicts;

/* Each lane of the set starts afresh from its entry in `givens`. */
void CX_KERNEL(cx_grids_load)(cx_grids *grids, cx_lanes lanes, const uint8_t *const *givens);

/* Each lane of the set, which must be solved, writes to its entry in `solutions`. */
void CX_KERNEL(cx_grids_unload)(const cx_grids *grids, cx_lanes lanes, uint8_t *const *solutions);

/* Each lane of the set copies its candidates to its entry in `saved`, or back from there. */
void CX_KERNEL(cx_grids_save)(const cx_grids *grids, cx_lanes lanes, int16_t *const *saved);
void CX_KERNEL(cx_grids_restore)(cx_grids *grids, cx_lanes lanes, const int16_t *const *saved);

/* Removes candidates, in a round of fixed length. */
cx_verdicts CX_KERNEL(cx_grids_deduce)(cx_grids *grids);

/* Finds each grid's best cell to guess. Read it with cx_guess_cell. */
void CX_KERNEL(cx_grids_choose)(const cx_grids *grids, cx_shorts *guesses);

/* Negative if the grid has no open cell. */
CX_INLINE int cx_guess_cell(const cx_shorts *guesses, int lane)
{
    int guess = (*guesses)[lane];
    return guess ? guess & ((1 << CX_GUESS_CELL_BITS) - 1) : -1;
}

/* Takes the lowest lane out of a set. */
CX_INLINE int cx_take_lane(cx_lanes *lanes)
{
    int lane = cx_bits_first(*lanes);
    *lanes &= *lanes - 1;
    return lane;
}

CX_INLINE cx_lanes cx_only_lane(int lane)
{
    return (cx_lanes)1 << lane;
}

CX_INLINE cx_shorts cx_without_lowest(cx_shorts digits)
{
    return digits & (digits - 1);
}

/* `value` in the lanes that have several digits, and zero in the others. */
CX_INLINE cx_shorts cx_if_several(cx_shorts digits, cx_shorts value)
{
    return cx_shorts_if_meeting(digits, digits - 1, value);
}

/* The top left cell of a box, and how far from it each of its nine places is. */
CX_INLINE int cx_box_corner(int band, int stack)
{
    return 27 * band + 3 * stack;
}

CX_INLINE int cx_box_offset(int place)
{
    return place / 3 * 9 + place % 3;
}

/* ---- One grid at a time ---- */

CX_INLINE void cx_grids_restrict(cx_grids *grids, int lane, cx_decision decision)
{
    int16_t allowed = (int16_t)(decision.values & CX_ALL_DIGITS);
    if (decision.variable < CX_CLASSIC_CELLS)
        grids->digits[decision.variable][lane] &= allowed;
}

/* Applies what a puzzle's givens do not say: its pencil marks, and a position in its search. */
CX_INLINE void cx_grids_narrow(cx_grids *grids, int lane, const cx_sudoku *sudoku,
                               cx_position position)
{
    for (uint32_t cell = 0; sudoku->digits.marks && cell < CX_CLASSIC_CELLS; cell++)
        cx_grids_restrict(grids, lane, (cx_decision){cell, sudoku->digits.marks[cell]});
    for (size_t i = 0; i < position.count; i++)
        cx_grids_restrict(grids, lane, position.decisions[i]);
}

#endif
