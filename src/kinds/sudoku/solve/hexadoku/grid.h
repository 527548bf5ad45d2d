/*
 * The candidates of a 16x16 grid: a cell is 16 bits, so a line is one vector.
 *
 * An atom is a value in a cell, numbered row * 256 + column * 16 + value. A group is 16 atoms of
 * which exactly one is true, numbered sort * 256 + house * 16 + bit.
 */
#ifndef CX_KINDS_SUDOKU_SOLVE_HEXADOKU_GRID_H
#define CX_KINDS_SUDOKU_SOLVE_HEXADOKU_GRID_H

#include "base/bits.h"
#include "base/cpu.h"

enum {
    CX_HEX = 16,
    CX_HEX_CELLS = CX_HEX * CX_HEX,
    CX_HEX_ATOMS = CX_HEX_CELLS * CX_HEX,
};

typedef enum cx_hex_sort {
    CX_HEX_CELL, /* its house is the column, and its bit the row */
    CX_HEX_ROW,  /* in these the bit is the value */
    CX_HEX_COLUMN,
    CX_HEX_BOX,
    CX_HEX_SORTS,
} cx_hex_sort;

enum {
    CX_HEX_GROUPS = CX_HEX_SORTS * CX_HEX_CELLS
};

/* A bit for each group. */
typedef union cx_hex_groups {
    _Alignas(32) uint16_t houses[CX_HEX_SORTS][CX_HEX];
    uint64_t words[CX_HEX_GROUPS / 64];
} cx_hex_groups;

/* The candidates are held twice, so that rows as well as columns lie across the vectors. */
typedef struct cx_hex_grid {
    _Alignas(32) uint16_t by_row[CX_HEX][CX_HEX];
    uint16_t by_column[CX_HEX][CX_HEX];
    cx_hex_groups filled; /* those that have their true atom */
} cx_hex_grid;

/*
 * Removes the candidates that the filled houses rule out, and finds the groups that are not filled
 * and have one candidate or none. A filled cell must have no candidates.
 */
typedef void cx_hex_sweep_fn(cx_hex_grid *grid, cx_hex_groups *lonely);
CX_DECLARE_KERNEL(cx_hex_sweep_fn, cx_hex_sweep);

#endif
