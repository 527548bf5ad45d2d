/*
 * A kakuro is a grid of squares. Its white ones are the cells of a digit puzzle, in reading order,
 * and its runs are that puzzle's constraints.
 */
#ifndef CX_KINDS_KAKURO_MODEL_MODEL_H
#define CX_KINDS_KAKURO_MODEL_MODEL_H

#include "digits/constraint.h"
#include "kinds/kind.h"

enum {
    CX_KAKURO_DIGITS = 9,
    CX_KAKURO_MAX_SIDE = 64,
};

/* The ways that a run can go, in the order of a clue's sums. */
enum {
    CX_RUN_DOWN,
    CX_RUN_ACROSS,
};

typedef struct cx_square {
    bool is_white;
    uint8_t given;
    uint16_t sums[2]; /* of a clue, by way; 0 if it has none */
    uint16_t cell;    /* of a white square, once it is in a puzzle */
} cx_square;

typedef struct cx_squares {
    int width, height;
    cx_square *items; /* row by row */
} cx_squares;

typedef struct cx_kakuro {
    cx_puzzle base;
    cx_squares grid;
    cx_board board;
    cx_digits digits;
    int cell_count, run_count;
    cx_constraint *runs;    /* one of a single cell need have no sum, and then has the number 0 */
    uint16_t (*runs_of)[2]; /* by cell and way */
} cx_kakuro;

extern const cx_kind cx_kakuro_kind;

static inline const cx_kakuro *cx_kakuro_of(const cx_puzzle *puzzle)
{
    return (const cx_kakuro *)puzzle;
}

/* From a square to the next of its run. */
static inline int cx_run_stride(const cx_squares *grid, int way)
{
    return way == CX_RUN_DOWN ? grid->width : 1;
}

/* How many white squares follow this one without a break, or come before it if `step` is -1. */
int cx_whites_beside(const cx_squares *grid, int square, int way, int step);

/* The clue of the run that starts at a white square, or NULL at the edge of the grid. */
cx_square *cx_clue_before(const cx_squares *grid, int square, int way);

/* Keeps the squares, of which 1 to CX_BOARD_MAX_CELLS are white. NULL when memory runs out. */
cx_kakuro *cx_kakuro_new(cx_squares grid, const cx_labels *labels, cx_arena *arena);

/* Why there is no solution, as a phrase, if the sums or the givens plainly show it. Or NULL. */
const char *cx_kakuro_fault(const cx_puzzle *puzzle, cx_arena *arena);

#endif
