/* Searches a single sum of letters by the method that suits its base and its shape. */
#ifndef CX_KINDS_ALPHAMETIC_SOLVE_SUM_SUM_H
#define CX_KINDS_ALPHAMETIC_SOLVE_SUM_SUM_H

#include "kinds/alphametic/model/columns.h"
#include "kinds/alphametic/solve/sum/sink.h"
#include "kinds/context.h"

typedef struct cx_sum_search {
    const cx_alphametic *puzzle;
    const cx_sum_columns *columns;
    const uint64_t *domains;
    cx_digit_sink *sink;
    cx_budget *budget;
    const char *path; /* is set to the method that ended the search */
} cx_sum_search;

cx_outcome cx_alpha_search_sum(cx_sum_search *search, cx_context *context);

#endif
