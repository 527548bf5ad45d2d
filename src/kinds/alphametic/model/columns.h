/* An equation that only adds, subtracts and multiplies by plain numbers, taken column by column. */
#ifndef CX_KINDS_ALPHAMETIC_MODEL_COLUMNS_H
#define CX_KINDS_ALPHAMETIC_MODEL_COLUMNS_H

#include "kinds/alphametic/model/model.h"

/*
 * How often each variable occurs in each column, on the left side less on the right; after the
 * variables comes the total of the column's plain digits. For SEND + MORE = MONEY:
 *
 *                S  E  N  D  M  O  R  Y  digits
 *     column 0      1     1          -1    0
 *     column 1     -1  1           1       0        and so on
 */
typedef struct cx_sum_columns {
    int base, variable_count;
    uint32_t count;
    const int32_t *counts;
    int32_t weight; /* no column has more symbols than this */
} cx_sum_columns;

static inline const int32_t *cx_columns_at(const cx_sum_columns *columns, uint32_t column)
{
    return columns->counts + (size_t)column * (size_t)(columns->variable_count + 1);
}

/* Fails if the equation is not of that form, or if memory runs out. */
bool cx_columns_of(const cx_alphametic *puzzle, const cx_equation *equation, cx_arena *arena,
                   cx_sum_columns *columns);

bool cx_columns_hold(const cx_sum_columns *columns, const uint8_t *digits);

#endif
