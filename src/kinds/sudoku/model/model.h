/* A sudoku of any size and variant: a digit puzzle on a square board, with rows and columns. */
#ifndef CX_KINDS_SUDOKU_MODEL_MODEL_H
#define CX_KINDS_SUDOKU_MODEL_MODEL_H

#include "digits/constraint.h"
#include "kinds/puzzle.h"

enum {
    CX_SUDOKU_MIN_SIZE = 4,
    CX_LATIN_MIN_SIZE = 3, /* with `rule: noboxes` */
    CX_CLASSIC_SIZE = 9,
    CX_CLASSIC_CELLS = CX_CLASSIC_SIZE * CX_CLASSIC_SIZE,
};

typedef struct cx_sudoku {
    cx_puzzle base;
    cx_digits digits;
} cx_sudoku;

/* 9x9, with boxes, the digits 1 to 9, and no other rule. */
extern const cx_board cx_classic_board;

static inline const cx_sudoku *cx_sudoku_of(const cx_puzzle *puzzle)
{
    return (const cx_sudoku *)puzzle;
}

/* Whether it has the classic rules, whatever its symbols. */
static inline bool cx_board_is_classic(const cx_board *board)
{
    return board == &cx_classic_board ||
           (board->size == CX_CLASSIC_SIZE && cx_board_is(board, CX_PLAIN));
}

/* A plain board. A prime size has no boxes, and needs regions. */
cx_board cx_board_of_size(int size);

/* A copy in the arena, or cx_classic_board if that is the same. NULL when memory runs out. */
const cx_board *cx_board_keep(const cx_board *board, cx_arena *arena);

/* A puzzle with no labels or pencil marks. Neither argument is copied. */
cx_sudoku cx_sudoku_make(const cx_board *board, const uint8_t *givens);

/* Keeps pencil marks only if they say more than the givens, and makes a given of a lone mark. */
bool cx_sudoku_keep_marks(cx_sudoku *sudoku, uint8_t *givens, const uint64_t *marks,
                          cx_arena *arena);

#endif
