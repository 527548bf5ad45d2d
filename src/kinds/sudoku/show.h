/* Sudoku for people to read, and for programs to draw. */
#ifndef CX_KINDS_SUDOKU_SHOW_H
#define CX_KINDS_SUDOKU_SHOW_H

#include "kinds/kind.h"
#include "kinds/sudoku/model/model.h"

/*
 * Draws values, which may be blank, inside the boxes or regions. Givens are bold, or in square
 * brackets without colour. `flagged` may be NULL; its cells are red, or in round brackets.
 */
void cx_sudoku_show_grid(const cx_sudoku *sudoku, const uint8_t *values, const bool *flagged,
                         cx_reply *reply);

/* These are as in the table of a kind. */
void cx_sudoku_show(const cx_puzzle *puzzle, const void *solution, const void *other,
                    cx_reply *reply, cx_context *context);
bool cx_sudoku_info(const cx_puzzle *puzzle, cx_reply *reply, cx_context *context);

#endif
