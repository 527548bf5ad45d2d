/* Holds values against the constraints, with nothing of the solvers' logic. */
#ifndef CX_DIGITS_CHECK_H
#define CX_DIGITS_CHECK_H

#include "digits/constraint.h"

/* What some values, one byte a cell and 0 for a blank, plainly break. */
struct cx_inspection {
    const cx_board *board;
    const uint8_t *values;
    cx_arena *arena;

    bool is_wrong;
    const char *reason;             /* the first violation; NULL also if memory ran out */
    bool cells[CX_BOARD_MAX_CELLS]; /* those that take part in any */
};

/* The reason goes in the arena. */
void cx_digits_inspect(const cx_digits *digits, const uint8_t *values, cx_arena *arena,
                       cx_inspection *inspection);

/* Why the puzzle has no solution, in `arena`, if that can be seen at a glance. Otherwise NULL. */
const char *cx_digits_plain_fault(const cx_digits *digits, cx_arena *arena, cx_arena *scratch);

/* ---- For a type's `check` ---- */

void cx_report_violation(cx_inspection *inspection, const uint16_t *cells, int count,
                         const char *format, ...) CX_PRINTF(4);

/* Reports each value that stands twice in a house, or in a clue if `number` is 0. */
void cx_inspect_distinct(cx_inspection *inspection, const uint16_t *cells, int count,
                         const char *noun, int number);

/* Reports a clue if these cells of it cannot add up to its number. */
void cx_inspect_sum(cx_inspection *inspection, const cx_constraint *clue, const uint16_t *cells,
                    int count, bool distinct);

/* Reports all the cells of a clue, as "the cage at r1c1 " and then the rest. */
void cx_report_clue(cx_inspection *inspection, const cx_constraint *clue, const char *format, ...)
    CX_PRINTF(3);

#endif
