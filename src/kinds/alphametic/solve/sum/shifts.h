/*
 * The search for sums of two addends in large bases. A column is then x + y = z but for its
 * carries, so once one letter is chosen, the digits left for the other two are the same set,
 * shifted and perhaps mirrored. Each guess is followed through all the columns in that way.
 */
#ifndef CX_KINDS_ALPHAMETIC_SOLVE_SUM_SHIFTS_H
#define CX_KINDS_ALPHAMETIC_SOLVE_SUM_SHIFTS_H

#include "kinds/alphametic/model/columns.h"
#include "kinds/alphametic/solve/sum/sink.h"

#define CX_SHIFTS_MAX_WEIGHT 3
#define CX_SHIFTS_MAX_COLUMNS 64

/* The variables must all be letters, and the columns within those limits. */
cx_outcome cx_shifts_search(const cx_sum_columns *columns, const uint64_t *domains,
                            cx_digit_sink *sink, cx_budget *budget, cx_arena *scratch);

#endif
