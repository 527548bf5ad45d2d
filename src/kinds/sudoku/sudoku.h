/* Sudoku, as a kind of puzzle. */
#ifndef CX_KINDS_SUDOKU_SUDOKU_H
#define CX_KINDS_SUDOKU_SUDOKU_H

#include "kinds/digit_verbs.h"
#include "kinds/sudoku/model/model.h"

extern const cx_kind cx_sudoku_kind;
extern const cx_digit_view cx_sudoku_view;

/*
 * Values, which may be blank, inside the boxes or regions. `flagged` may be NULL; its cells are in
 * bad ink. NULL if memory runs out, or if no display is wanted.
 */
cx_diagram *cx_sudoku_diagram(const cx_puzzle *puzzle, const uint8_t *values, const bool *flagged,
                              cx_context *context);

const cx_digits *cx_sudoku_digits(const cx_puzzle *puzzle);
bool cx_sudoku_shares_search(const cx_puzzle *puzzle);
CX_DECLARE_VERBS(sudoku);

#endif
