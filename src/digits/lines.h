/* What the constraint types that are lines share. A line may come back to a cell. */
#ifndef CX_DIGITS_LINES_H
#define CX_DIGITS_LINES_H

#include "digits/check.h"
#include "digits/model.h"

/* The set of the values from `low` to `high`, which is empty if there are none. */
static inline uint64_t cx_values_between(int low, int high)
{
    return cx_bits_below(high) & ~cx_bits_below(low - 1);
}

static inline int cx_line_end(const cx_constraint *line)
{
    return line->cells[line->cell_count - 1];
}

/* ---- Lowering ---- */

static inline void cx_relate_pair(cx_model *model, int cell, int other, cx_relation_fn *holds)
{
    cx_model_relation(model, (uint16_t[]){(uint16_t)cell, (uint16_t)other}, 2, holds);
}

/* As cx_model_table, but a cell may be listed twice. */
void cx_line_table(cx_model *model, const cx_constraint *line, const uint64_t *rows, int row_count);

/* As cx_model_automaton, but a cell may be listed twice. The machine's states are below 65,536. */
void cx_line_automaton(cx_model *model, const cx_constraint *line, const cx_machine *machine);

/* For `validate`: refuses a line for which that automaton would be too large. */
bool cx_line_automaton_fits(const cx_constraint *line, const cx_board *board,
                            const cx_machine *machine, cx_place place, cx_error *error);

/* ---- Checking ---- */

typedef struct cx_sum_range {
    int least, most;
} cx_sum_range;

/* What some cells can add up to, if a blank may be any value. */
cx_sum_range cx_sum_bounds(const cx_inspection *inspection, const uint16_t *cells, int count);

/* How a total that lies above another, or below it, is put: "at least 7", or just "7". */
const char *cx_say_bound(const cx_inspection *inspection, cx_sum_range bounds, bool is_above);

/* For a line whose neighbours differ: reports a cell that follows itself, as where ranges meet. */
void cx_inspect_steps(cx_inspection *inspection, const cx_constraint *line);

/* Reports "the 3 in r1c1 and the 4 in r1c2", and then what is wrong with them. */
void cx_report_pair(cx_inspection *inspection, int cell, int other, const char *format, ...)
    CX_PRINTF(4);

#endif
