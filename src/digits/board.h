/*
 * A digit puzzle is cells, the values that each may take, and a list of constraints.
 *
 * Cells are numbered from 0 in reading order, and values run from 1 to the board's size. Givens and
 * solutions are one byte a cell, with 0 for a blank. In a set of values, bit 0 stands for 1.
 */
#ifndef CX_DIGITS_BOARD_H
#define CX_DIGITS_BOARD_H

#include "base/arena.h"
#include "base/bits.h"
#include "base/lines.h"
#include "base/unicode.h"

enum {
    CX_BOARD_MAX_SIZE = 36,
    CX_BOARD_MAX_CELLS = CX_BOARD_MAX_SIZE * CX_BOARD_MAX_SIZE,
};

typedef struct cx_constraint_type cx_constraint_type;

/* A rule about the whole board has only its type. */
typedef struct cx_constraint {
    const cx_constraint_type *type;
    int number; /* the one before the colon, such as a cage's sum; or 0 */
    int cell_count;
    const uint16_t *cells;
    int value_count; /* values that are listed before the colon, such as a quadruple's */
    const uint8_t *values;
    const char *pattern; /* a regular expression, or NULL */
} cx_constraint;

typedef struct cx_constraints {
    const cx_constraint *items;
    int count;
} cx_constraints;

typedef struct cx_spot {
    uint8_t row, column;
} cx_spot;

/* Many puzzles may share a board. It never changes what it points to, so a copy can be added to. */
typedef struct cx_board {
    int width, height;
    int size;                   /* how many values there are */
    cx_constraints constraints; /* grouped by type, in the registry's order */
    int box_width, box_height;  /* both 0 without boxes */
    const uint16_t *regions;    /* in place of boxes, each cell's region from 0; or NULL */
    const cx_char *symbols;     /* one a value, or NULL for 1-9 and then A-Z */
    bool numbered;              /* people see 10, 11 and so on instead, as they must at size 36 */
    struct cx_lowering_cache *cache; /* see model.h; NULL but in a generator */
    const cx_spot *spots; /* where the cells lie, if it is just a row of a grid's open cells */
} cx_board;

/* A board and the domains of its cells. */
typedef struct cx_digits {
    const cx_board *board;
    const uint8_t *givens;
    const uint64_t *marks; /* the values that pencil marks leave to each cell, or NULL */
} cx_digits;

/* The values that a cell's own given and pencil marks allow. */
static inline uint64_t cx_digits_domain(const cx_digits *digits, int cell)
{
    uint64_t marks = digits->marks ? digits->marks[cell] : cx_bits_below(digits->board->size);
    return digits->givens[cell] ? marks & cx_bit(digits->givens[cell] - 1) : marks;
}

/* ---- Constraints ---- */

/*
 * Adds constraints, whose cells are not copied. A rule that the board already has is dropped, and a
 * division, or `noboxes`, replaces the one before it. Returns false when memory runs out.
 */
bool cx_board_add(cx_board *board, cx_constraints more, cx_arena *arena);

cx_constraints cx_board_constraints_of(const cx_board *board, const cx_constraint_type *type);

/* Takes the constraints of the next type off the front of a copy of a board's list. */
bool cx_next_type(cx_constraints *rest, cx_constraints *of_type);

typedef enum cx_trait {
    /* A board has these only if all its constraints do, so a new type is safe without them. */
    CX_PLAIN = 1 << 0,       /* rows, columns and the usual boxes, which a bare grid implies */
    CX_RELABELS = 1 << 1,    /* a solution stays one when its values are renamed */
    CX_HOUSES_ONLY = 1 << 2, /* nothing but houses, as the uniqueness techniques assume */
    CX_TRAITS_OF_ALL = CX_PLAIN | CX_RELABELS | CX_HOUSES_ONLY,

    /* It has these if any constraint does. */
    CX_HAS_CORNER_LABELS = 1 << 3, /* its clues are drawn as cages */
    CX_HAS_OUTSIDE_CLUES = 1 << 4,
} cx_trait;

/* The one test of whether a special kernel, a file format or a technique suits a board. */
bool cx_board_is(const cx_board *board, cx_trait trait);

/* ---- Geometry ---- */

typedef struct cx_move {
    int down, right;
} cx_move;

/* The four sides: up, left, down and right. Then the four corners. */
extern const cx_move cx_neighbours[8];

static inline int cx_board_cells(const cx_board *board)
{
    return board->width * board->height;
}

/* The cell that a move leads to, or -1 if that is off the board. */
static inline int cx_board_move(const cx_board *board, int cell, cx_move move)
{
    int row = cell / board->width + move.down;
    int column = cell % board->width + move.right;
    bool inside = row >= 0 && row < board->height && column >= 0 && column < board->width;
    return inside ? row * board->width + column : -1;
}

/* The move from one cell to another. */
static inline cx_move cx_board_step(const cx_board *board, int from, int to)
{
    return (cx_move){to / board->width - from / board->width,
                     to % board->width - from % board->width};
}

/* Whether it has boxes or regions, as a mere Latin square has not. */
static inline bool cx_board_is_divided(const cx_board *board)
{
    return board->regions || board->box_width > 0;
}

/* The usual boxes are the squarest that fit, wider than tall. A prime size has none: 0. */
int cx_usual_box_width(int size);

/* For the rules that go by the shape of the boxes: where there are none, the usual ones count. */
static inline int cx_nominal_box_width(const cx_board *board)
{
    return board->box_width > 0 ? board->box_width : cx_usual_box_width(board->size);
}

/* The region or nominal box of a cell, from 0. Failing both, it is the cell's row. */
static inline int cx_board_region(const cx_board *board, int cell)
{
    if (board->regions)
        return board->regions[cell];
    int width = cx_nominal_box_width(board), row = cell / board->width;
    if (width == 0 || width >= board->size)
        return row;
    return row * width / board->size * (board->width / width) + cell % board->width / width;
}

/* Lists the cells of the rectangle of that number, among those that tile the board. */
void cx_board_tile(const cx_board *board, int number, int width, int height, uint16_t *cells);

/* Lists the cells that can be reached from `start` by sides, within its area, and counts them. */
int cx_board_flood(const cx_board *board, const uint16_t *areas, int start, uint16_t *reached);

/* ---- Names ---- */

/* 1-9 and then A-Z. */
static inline char cx_standard_symbol(int value)
{
    return (char)(value <= 9 ? '0' + value : 'A' + value - 10);
}

/* A value as the board writes it: printf("%s", cx_board_symbol(board, 10).text). */
cx_char_string cx_board_symbol(const cx_board *board, int value);

static inline cx_cell_string cx_board_cell_name(const cx_board *board, int cell)
{
    if (board->spots)
        return cx_cell_name(board->spots[cell].row, board->spots[cell].column);
    return cx_cell_name(cell / board->width, cell % board->width);
}

#endif
