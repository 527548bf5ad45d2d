/* Sudoku, as a kind of puzzle. */
#ifndef CX_KINDS_SUDOKU_SUDOKU_H
#define CX_KINDS_SUDOKU_SUDOKU_H

#include "kinds/kind.h"

extern const cx_kind cx_sudoku_kind;

#endif
