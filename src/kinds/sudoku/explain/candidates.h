/*
 * A grid with every candidate pencilled in. Values count from 0 here, as the bits of a set do.
 *
 * Every technique reasons about groups. A group is a set of candidates of which exactly one is
 * true: the values left to a cell, or the places left to a value in a house. Its options are one
 * word, in which a bit is a value or a position in the house. A settled group has no options.
 */
#ifndef CX_KINDS_SUDOKU_EXPLAIN_CANDIDATES_H
#define CX_KINDS_SUDOKU_EXPLAIN_CANDIDATES_H

#include "digits/model.h"
#include "kinds/sudoku/model/model.h"

enum {
    CX_CELL_WORDS = (CX_BOARD_MAX_CELLS + 63) / 64
};

typedef struct cx_candidate {
    int16_t cell, value;
} cx_candidate;

/* A house that a cell is in. */
typedef struct cx_membership {
    int16_t house, position;
} cx_membership;

/* Only the first `words` words are in use. */
typedef struct cx_cells {
    uint64_t bits[CX_CELL_WORDS];
} cx_cells;

typedef struct cx_pencil {
    const cx_board *board;
    int size, cell_count, house_count, box_count, words;
    cx_model model;
    const cx_house *houses; /* the model's */
    cx_peers peers;
    cx_membership *memberships; /* `most_houses` for each cell, of which `house_counts` are used */
    uint8_t *house_counts;
    int most_houses;

    /* What changes is one block, starting at `options`, so that it is quick to save. */
    size_t block_size;
    uint64_t *options; /* of each group: first the cells, then each house's values */
    uint64_t *missing; /* for each house, the values that it lacks */
    uint64_t *scarce;  /* for each house, the values with one place or none, lacking or not */
    uint64_t *holders; /* for each value, the cells in which it is a candidate */
    uint64_t *narrow;  /* the empty cells with one candidate or none */
    uint64_t *empty_count;
    uint8_t *filled; /* as a puzzle's givens: from 1, and 0 for an empty cell */

    /* Each candidate is stamped with the clock as it goes, to trace what a proof rests on. */
    uint32_t clock, *stamps;
} cx_pencil;

/* `filled` must break no rule. Returns false when memory runs out. */
bool cx_pencil_start(cx_pencil *pencil, const cx_sudoku *sudoku, const uint8_t *filled,
                     cx_arena *arena);

void cx_pencil_place(cx_pencil *pencil, cx_candidate candidate);
void cx_pencil_remove(cx_pencil *pencil, int cell, uint64_t values);

static inline cx_candidate cx_candidate_at(int cell, int value)
{
    return (cx_candidate){(int16_t)cell, (int16_t)value};
}

static inline int cx_candidate_index(const cx_pencil *pencil, cx_candidate candidate)
{
    return candidate.cell * pencil->size + candidate.value;
}

/* ---- Groups. A cell's group has the cell's own number. ---- */

static inline int cx_group_of(const cx_pencil *pencil, int house, int value)
{
    return pencil->cell_count + house * pencil->size + value;
}

static inline bool cx_group_is_cell(const cx_pencil *pencil, int group)
{
    return group < pencil->cell_count;
}

static inline int cx_group_house(const cx_pencil *pencil, int group)
{
    return (group - pencil->cell_count) / pencil->size;
}

static inline int cx_group_value(const cx_pencil *pencil, int group)
{
    return (group - pencil->cell_count) % pencil->size;
}

static inline cx_candidate cx_group_candidate(const cx_pencil *pencil, int group, int option)
{
    if (cx_group_is_cell(pencil, group))
        return cx_candidate_at(group, option);
    return cx_candidate_at(pencil->houses[cx_group_house(pencil, group)].cells[option],
                           cx_group_value(pencil, group));
}

static inline uint64_t cx_places(const cx_pencil *pencil, int house, int value)
{
    return pencil->options[cx_group_of(pencil, house, value)];
}

static inline bool cx_is_pair(uint64_t set)
{
    return cx_bits_single(set & (set - 1));
}

/* ---- Houses ---- */

static inline bool cx_house_is_box(const cx_pencil *pencil, int house)
{
    return house >= 2 * pencil->size && house < 2 * pencil->size + pencil->box_count;
}

/* A cell's row, column and box if it has one, in that order, and then any other houses. */
static inline const cx_membership *cx_houses_of(const cx_pencil *pencil, int cell)
{
    return pencil->memberships + cell * pencil->most_houses;
}

static inline bool cx_cell_is_in(const cx_pencil *pencil, int cell, int house)
{
    for (int i = 0; i < pencil->house_counts[cell]; i++)
        if (cx_houses_of(pencil, cell)[i].house == house)
            return true;
    return false;
}

/* Which of the positions in `house` also lie in `other`. */
uint64_t cx_positions_within(const cx_pencil *pencil, int house, uint64_t positions, int other);

/* ---- Sets of cells ---- */

/* The first cell of a set from `cell` on, or -1. */
static inline int cx_next_cell(const cx_pencil *pencil, const uint64_t *set, int cell)
{
    uint64_t wanted = UINT64_MAX << (cell & 63);
    for (int word = cell >> 6; word < pencil->words; word++, wanted = UINT64_MAX)
        if (set[word] & wanted)
            return word * 64 + cx_bits_first(set[word] & wanted);
    return -1;
}

#define CX_EACH_CELL(cell, pencil, set)                         \
    for (int(cell) = cx_next_cell(pencil, set, 0); (cell) >= 0; \
         (cell) = cx_next_cell(pencil, set, (cell) + 1))

static inline void cx_cells_holding(const cx_pencil *pencil, int value, cx_cells *cells)
{
    for (int word = 0; word < pencil->words; word++)
        cells->bits[word] = pencil->holders[value * pencil->words + word];
}

/* Keeps those that see `cell`, and returns whether there are any. */
static inline bool cx_cells_keep_seeing(const cx_pencil *pencil, int cell, cx_cells *cells)
{
    const uint64_t *peers = cx_peers_of(&pencil->peers, cell);
    uint64_t any = 0;
    for (int word = 0; word < pencil->words; word++)
        any |= cells->bits[word] &= peers[word];
    return any != 0;
}

/* The cells that hold a value and see all these positions of a house. Returns whether any do. */
static inline bool cx_cells_seeing_all(const cx_pencil *pencil, int value, int house,
                                       uint64_t positions, cx_cells *cells)
{
    cx_cells_holding(pencil, value, cells);
    CX_EACH_BIT (position, positions)
        if (!cx_cells_keep_seeing(pencil, pencil->houses[house].cells[position], cells))
            return false;
    return true;
}

#endif
