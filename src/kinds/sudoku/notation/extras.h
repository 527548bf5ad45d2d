/* The lines that go with a grid: its constraints, pencil marks and symbols. */
#ifndef CX_KINDS_SUDOKU_NOTATION_EXTRAS_H
#define CX_KINDS_SUDOKU_NOTATION_EXTRAS_H

#include "kinds/context.h"
#include "kinds/sudoku/model/model.h"

/* Whether the next line that is neither blank nor a comment is one of them. */
bool cx_extras_follow(cx_lines lines);

/* Whether `rule: noboxes` is among those that come next. */
bool cx_noboxes_follows(cx_lines lines);

/* Finds the symbols: line, which must be known before any cell is read. */
bool cx_extras_symbols(cx_lines lines, cx_span *symbols, cx_place *place);

/*
 * Reads all of them among `lines` into a board that has its size and symbols. Narrows `marks`,
 * which has an entry for each cell.
 */
bool cx_extras_read(cx_lines lines, cx_board *board, uint64_t *marks, cx_context *context);

#endif
