/* A short cut for plain 16x16 sudoku, which fit the vectors exactly. */
#ifndef CX_KINDS_SUDOKU_SOLVE_HEXADOKU_HEXADOKU_H
#define CX_KINDS_SUDOKU_SOLVE_HEXADOKU_HEXADOKU_H

#include "kinds/context.h"
#include "kinds/search.h"
#include "kinds/sudoku/model/model.h"

/*
 * As cx_sudoku_search with no seed. It takes only a short search for one or two solutions, and
 * otherwise returns false with nothing found.
 */
bool cx_hexadoku_search(const cx_goal *goal, cx_search *search, cx_budget *budget,
                        cx_context *context);

#endif
