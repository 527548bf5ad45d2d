/* Cages, as constraints of the finite-domain solver, in which a variable is a cell. */
#ifndef CX_KINDS_SUDOKU_SUMS_H
#define CX_KINDS_SUDOKU_SUMS_H

#include "kinds/sudoku/model/model.h"
#include "search/domain/domain.h"

/* Cells whose values add up to a total. */
typedef struct cx_cell_sum {
    int cells[CX_SUDOKU_MAX_SIZE];
    int count;
    int total;
    int size;      /* of the board */
    bool distinct; /* other constraints make the values differ */
} cx_cell_sum;

/* These return false when memory runs out. */
bool cx_sudoku_add_sum(cx_domain_solver *solver, const cx_cell_sum *sum, cx_arena *arena);

/* Adds the board's cages, and the sums that follow from them and the totals of the houses. */
bool cx_sudoku_add_cages(cx_domain_solver *solver, const cx_board *board, cx_arena *arena);

#endif
