/* Sudoku for people to read, and for programs to draw. */
#ifndef CX_KINDS_SUDOKU_SHOW_H
#define CX_KINDS_SUDOKU_SHOW_H

#include "kinds/kind.h"
#include "kinds/sudoku/model/model.h"

/*
 * Values, which may be blank, inside the boxes or regions. `flagged` may be NULL; its cells are in
 * bad ink. NULL if memory runs out, or if no display is wanted.
 */
const cx_diagram *cx_sudoku_diagram(const cx_sudoku *sudoku, const uint8_t *values,
                                    const bool *flagged, cx_context *context);

/* These are as in the table of a kind. */
bool cx_sudoku_show(const cx_puzzle *puzzle, const void *solution, const void *other,
                    cx_facts *facts, cx_context *context);
bool cx_sudoku_check(const cx_puzzle *puzzle, cx_lines attempt, cx_judgement *judgement,
                     cx_context *context);
bool cx_sudoku_info(const cx_puzzle *puzzle, cx_facts *facts, cx_context *context);

#endif
