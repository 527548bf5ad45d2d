/* Holds values against the rules, with nothing of the solvers' logic. */
#ifndef CX_KINDS_SUDOKU_CHECK_H
#define CX_KINDS_SUDOKU_CHECK_H

#include "kinds/kind.h"
#include "kinds/sudoku/model/model.h"

/* The rules that some values, one byte a cell and 0 for a blank, plainly break. */
typedef struct cx_breaches {
    int count;
    const char *first; /* described in the arena; NULL if there is none, or memory ran out */
    bool cells[CX_SUDOKU_MAX_CELLS]; /* those that take part in any */
} cx_breaches;

void cx_sudoku_find_breaches(const cx_sudoku *sudoku, const uint8_t *values, cx_arena *arena,
                             cx_breaches *breaches);

/* Why the puzzle has no solution, if that can be seen at a glance. Otherwise NULL. */
const char *cx_sudoku_plain_fault(const cx_sudoku *sudoku, cx_context *context);

/* As `check` in the table of a kind. */
bool cx_sudoku_check(const cx_puzzle *puzzle, cx_lines attempt, cx_judgement *judgement,
                     cx_context *context);

#endif
