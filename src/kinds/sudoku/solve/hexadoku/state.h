/*
 * A search that learns from conflicts, but notes only the values that it places. A candidate goes
 * without a record: if learning asks why, the answer is the earliest placing in any of its groups,
 * or else a nogood, which is a learned set of atoms that cannot all be true. Going back is a copy.
 *
 * A placing is known by its time. All that needs no guess has time 0, and the rest count from 1.
 */
#ifndef CX_KINDS_SUDOKU_SOLVE_HEXADOKU_STATE_H
#define CX_KINDS_SUDOKU_SOLVE_HEXADOKU_STATE_H

#include "kinds/sudoku/solve/hexadoku/grid.h"

enum {
    CX_HEX_NEVER = 255, /* a time; so at least two cells must be given */
    CX_HEX_TIME_WORDS = 4,
    CX_HEX_MOST_NOGOODS = 1 << 14,
    CX_HEX_NOGOOD_ATOMS = 1 << 18,
    CX_HEX_GUESS = CX_HEX_GROUPS, /* in place of the group that forced a placing */
};

typedef struct cx_hex_times {
    uint64_t words[CX_HEX_TIME_WORDS];
} cx_hex_times;

/* All that a guess changes. */
typedef struct cx_hex_board {
    cx_hex_grid grid;
    uint8_t filled_at[CX_HEX_GROUPS];
    uint8_t values[CX_HEX_CELLS]; /* from 1, or 0 */
    int now;                      /* the time of the last placing */
} cx_hex_board;

typedef struct cx_hex_placing {
    uint16_t atom, group;
    uint8_t level;
    bool traced; /* `causes` has been worked out */
    cx_hex_times causes;
} cx_hex_placing;

/* It is watched by its first two atoms, and is in the list of each. */
typedef struct cx_hex_nogood {
    uint16_t *atoms;
    uint16_t size;
    uint16_t watched[2], next[2];
} cx_hex_nogood;

typedef struct cx_hex_search {
    cx_hex_board board;
    cx_hex_sweep_fn *sweep;
    int level;
    uint64_t work;
    cx_hex_times conflict; /* placings that cannot all stand */

    bool denied; /* a nogood has removed a candidate since the last sweep */
    int unheard_count;
    uint16_t unheard[CX_HEX_CELLS]; /* true atoms of which the nogoods have yet to be told */

    uint32_t bump, activity[CX_HEX_ATOMS];
    uint32_t peak[CX_HEX_CELLS];     /* the greatest activity in each, by its group */
    uint16_t watchers[CX_HEX_ATOMS]; /* the first nogood of a list, or 0 */
    int nogood_count, atom_count;

    /* These need no clearing. */
    uint16_t members[CX_HEX_GROUPS];  /* the candidates that each had before any guess */
    uint16_t denied_by[CX_HEX_ATOMS]; /* the nogood that last ruled it out */
    cx_hex_placing placings[CX_HEX_NEVER];
    cx_hex_nogood nogoods[CX_HEX_MOST_NOGOODS]; /* from 1 */
    uint16_t nogood_atoms[CX_HEX_NOGOOD_ATOMS];
    cx_hex_board before[CX_HEX_NEVER]; /* each guess */
} cx_hex_search;

CX_INLINE int cx_hex_group_of(int atom, cx_hex_sort sort)
{
    int row = atom >> 8, column = atom >> 4 & 15, value = atom & 15;
    int house = sort == CX_HEX_ROW ? row : sort == CX_HEX_BOX ? (row & 12) | column >> 2 : column;
    return (int)sort * CX_HEX_CELLS + house * CX_HEX + (sort == CX_HEX_CELL ? row : value);
}

/* A group's atoms by index. A table of steps spares a branch that could not be predicted. */
CX_INLINE int cx_hex_atom_in(int group, int index)
{
    static const struct {
        uint16_t house_high, house_low, bit, index_high, index_low;
    } steps[CX_HEX_SORTS] = {
        [CX_HEX_CELL] = {16, 16, 256, 1, 1},
        [CX_HEX_ROW] = {256, 256, 1, 16, 16},
        [CX_HEX_COLUMN] = {16, 16, 1, 256, 256},
        [CX_HEX_BOX] = {256, 64, 1, 64, 16},
    };
    int sort = group >> 8, house = group >> 4;
    return (house & 12) * steps[sort].house_high + (house & 3) * steps[sort].house_low +
           (group & 15) * steps[sort].bit + (index & 12) * steps[sort].index_high +
           (index & 3) * steps[sort].index_low;
}

/* The first time at which any of the atom's groups was filled. */
CX_INLINE int cx_hex_first_rival(const cx_hex_board *board, int atom)
{
    int first = CX_HEX_NEVER;
#pragma GCC unroll 4
    for (cx_hex_sort sort = 0; sort < CX_HEX_SORTS; sort++)
        first = CX_MIN(first, board->filled_at[cx_hex_group_of(atom, sort)]);
    return first;
}

/* ---- place.c ---- */

/* Which of a group's atoms were candidates at the last sweep, and have not been denied since. */
uint16_t cx_hex_candidates(const cx_hex_grid *grid, int group);

void cx_hex_place(cx_hex_search *search, int atom, int group);

/* Draws all consequences. Returns false on a conflict. */
bool cx_hex_propagate(cx_hex_search *search);

/* Keeps these placings as a nogood, goes back to where it has one left, and denies that. */
void cx_hex_rule_out(cx_hex_search *search, cx_hex_times times);

/* ---- learn.c ---- */

/* The placings before `time` that ruled out the group's atoms, but for `spared`. */
cx_hex_times cx_hex_blame_group(const cx_hex_search *search, int group, int spared, int time);
void cx_hex_blame_nogood(const cx_hex_search *search, int nogood, int spared, cx_hex_times *times);

/* Traces the conflict back to placings of which only one is on its latest level. */
cx_hex_times cx_hex_learn(cx_hex_search *search);

/* The latest, or 0 if there is none. */
CX_INLINE int cx_hex_latest(const cx_hex_times *times)
{
    for (int word = CX_HEX_TIME_WORDS - 1; word >= 0; word--)
        if (times->words[word])
            return 64 * word + cx_bits_last(times->words[word]);
    return 0;
}

CX_INLINE int cx_hex_take_latest(cx_hex_times *times)
{
    int time = cx_hex_latest(times);
    cx_bitset_remove(times->words, (size_t)time);
    return time;
}

#endif
