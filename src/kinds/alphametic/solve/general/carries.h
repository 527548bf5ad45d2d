/* A sum as a person works it: a small equation for each column, linked by the carries. */
#ifndef CX_KINDS_ALPHAMETIC_SOLVE_GENERAL_CARRIES_H
#define CX_KINDS_ALPHAMETIC_SOLVE_GENERAL_CARRIES_H

#include "kinds/alphametic/model/columns.h"

#define CX_NO_CARRY (-1)

/*
 * constant + the sum of weight * value = 0. A carry may be negative, so its variable holds it less
 * the least that it could be, and the constant makes up for that.
 */
typedef struct cx_column {
    int *variables; /* those of the puzzle, then any carry in, then any carry out */
    int32_t *weights;
    int count;
    int distinct; /* how many of the first are letters */
    int32_t constant;
    int carry_in, carry_out; /* variables, or CX_NO_CARRY at the ends */
    int32_t least_in, least_out;
    uint64_t carries_out; /* the domain of `carry_out` */
} cx_column;

/*
 * The equations of `columns->count` columns, whose carries are variables from `first_carry` on.
 * NULL if a carry has too many values for a domain, or if memory runs out.
 */
cx_column *cx_column_equations(const cx_sum_columns *columns, int letter_count, int first_carry,
                               cx_arena *arena);

/*
 * Narrows `domains`, a set of values for each of the column's variables: by their bounds, and by
 * trying combinations if there are at most `effort`. Returns false if the column cannot add up.
 */
bool cx_column_narrow(const cx_column *column, uint64_t *domains, uint64_t effort);

#endif
