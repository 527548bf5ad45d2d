/*
 * A sudoku of any size and variant: a board, which many puzzles may share, and the clues on it.
 *
 * Cells are numbered from 0 in reading order, and values run from 1 to the size. Givens and
 * solutions are one byte a cell, with 0 for a blank. In a set of values, bit 0 stands for 1.
 */
#ifndef CX_KINDS_SUDOKU_MODEL_MODEL_H
#define CX_KINDS_SUDOKU_MODEL_MODEL_H

#include "base/bits.h"
#include "base/unicode.h"
#include "kinds/puzzle.h"

enum {
    CX_SUDOKU_MIN_SIZE = 4,
    CX_SUDOKU_MAX_SIZE = 36,
    CX_SUDOKU_MAX_CELLS = CX_SUDOKU_MAX_SIZE * CX_SUDOKU_MAX_SIZE,
    CX_CLASSIC_SIZE = 9,
    CX_CLASSIC_CELLS = CX_CLASSIC_SIZE * CX_CLASSIC_SIZE,
};

/* Cells whose values all differ and add up to `sum`, unless that is 0. Cages may overlap. */
typedef struct cx_cage {
    int sum;
    int cell_count;
    const uint16_t *cells;
} cx_cage;

typedef struct cx_board {
    int size;
    int box_width, box_height; /* both 0 when there are regions instead */
    const uint8_t *regions;    /* each cell's region from 0, or NULL */
    const cx_cage *cages;
    int cage_count;
    uint32_t rules;         /* bit n stands for cx_rule_at(n) */
    const cx_char *symbols; /* one a value, or NULL for 1-9 and then A-Z */
    bool numbered;          /* people see 10, 11 and so on instead, as they must at size 36 */
} cx_board;

typedef struct cx_sudoku {
    cx_puzzle base;
    const cx_board *board;
    const uint8_t *givens;
    const uint64_t *marks; /* the values that pencil marks leave to each cell, or NULL */
} cx_sudoku;

/* 9x9, with boxes, the digits 1 to 9, and no other rule. */
extern const cx_board cx_classic_board;

static inline const cx_sudoku *cx_sudoku_of(const cx_puzzle *puzzle)
{
    return (const cx_sudoku *)puzzle;
}

static inline int cx_board_cells(const cx_board *board)
{
    return board->size * board->size;
}

/* Whether it has the classic rules, whatever its symbols. */
static inline bool cx_board_is_classic(const cx_board *board)
{
    return board->size == CX_CLASSIC_SIZE && board->box_width == 3 && board->cage_count == 0 &&
           board->rules == 0;
}

/* The box or region of a cell, from 0. */
static inline int cx_board_region(const cx_board *board, int cell)
{
    if (board->regions)
        return board->regions[cell];
    int band = cell / board->size / board->box_height;
    int stack = cell % board->size / board->box_width;
    return band * (board->size / board->box_width) + stack;
}

/* The values that a cell's own given and pencil marks allow. */
static inline uint64_t cx_sudoku_allowed(const cx_sudoku *sudoku, int cell)
{
    uint64_t marks = sudoku->marks ? sudoku->marks[cell] : cx_bits_below(sudoku->board->size);
    return sudoku->givens[cell] ? marks & cx_bit(sudoku->givens[cell] - 1) : marks;
}

/*
 * A board with the squarest boxes that fit, wider than tall, and no other rule. A prime size has
 * no boxes, and needs regions.
 */
cx_board cx_board_of_size(int size);

/* A puzzle with no labels or pencil marks. Neither argument is copied. */
cx_sudoku cx_sudoku_make(const cx_board *board, const uint8_t *givens);

/* 1-9 and then A-Z. */
static inline char cx_standard_symbol(int value)
{
    return (char)(value <= 9 ? '0' + value : 'A' + value - 10);
}

/* A value as the board writes it: printf("%s", cx_board_symbol(board, 10).text). */
cx_char_string cx_board_symbol(const cx_board *board, int value);

static inline cx_cell_string cx_board_cell_name(const cx_board *board, int cell)
{
    return cx_cell_name(cell / board->size, cell % board->size);
}

#endif
