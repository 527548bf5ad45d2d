/* Which cells of a board must differ: its houses, and each cell's peers. */
#ifndef CX_KINDS_SUDOKU_HOUSES_H
#define CX_KINDS_SUDOKU_HOUSES_H

#include "kinds/sudoku/rules.h"

/* As many cells as there are values, in reading order, which hold every value once. */
typedef struct cx_house {
    const char *noun; /* "row", "column", "box", "region", "diagonal" or "window" */
    int number;       /* from 1, among those of its noun */
    uint16_t cells[CX_SUDOKU_MAX_SIZE];
} cx_house;

/* The rows come first, then the columns, the boxes or regions, and the houses of the rules. */
int cx_board_house_count(const cx_board *board);
cx_house cx_board_house(const cx_board *board, int index);

/* For each cell, the set of other cells that share a house or a cage, or are a rule's move away. */
typedef struct cx_peers {
    size_t words; /* in each set */
    uint64_t *sets;
} cx_peers;

/* Returns false when memory runs out. */
bool cx_board_peers(const cx_board *board, cx_arena *arena, cx_peers *peers);

/* A bitset of cells, as in base/bits.h. */
static inline const uint64_t *cx_peers_of(const cx_peers *peers, int cell)
{
    return peers->sets + (size_t)cell * peers->words;
}

static inline bool cx_are_peers(const cx_peers *peers, int cell, int other)
{
    return cx_bitset_has(cx_peers_of(peers, cell), (size_t)other);
}

#endif
