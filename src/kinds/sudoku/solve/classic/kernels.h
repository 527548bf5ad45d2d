/* The ways into the code that is compiled for each code path. */
#ifndef CX_KINDS_SUDOKU_SOLVE_CLASSIC_KERNELS_H
#define CX_KINDS_SUDOKU_SOLVE_CLASSIC_KERNELS_H

#include "kinds/sudoku/solve/classic/classic.h"

typedef void cx_classic_search_fn(const cx_classic_batch *batch, cx_context *context);
CX_DECLARE_KERNEL(cx_classic_search_fn, cx_classic_search);

/* The cell that a search would guess first, with its candidates; with none if it needs no guess. */
typedef cx_decision cx_classic_first_guess_fn(const cx_sudoku *sudoku, cx_position position);
CX_DECLARE_KERNEL(cx_classic_first_guess_fn, cx_classic_first_guess);

#endif
