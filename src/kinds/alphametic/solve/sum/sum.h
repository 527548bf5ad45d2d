/* The methods that search a single sum of letters, and where they send its solutions. */
#ifndef CX_KINDS_ALPHAMETIC_SOLVE_SUM_SUM_H
#define CX_KINDS_ALPHAMETIC_SOLVE_SUM_SUM_H

#include "kinds/alphametic/model/columns.h"
#include "kinds/context.h"

typedef struct cx_digit_sink {
    /* Takes a digit for each variable. Returning false ends the search as CX_ENOUGH. */
    bool (*take)(struct cx_digit_sink *sink, const uint8_t *digits);
    uint64_t nodes;   /* the search adds its own */
    bool only_counts; /* so a search may spare itself working out the digits */
} cx_digit_sink;

/*
 * The search for sums of two addends in large bases. A column is then x + y = z but for its
 * carries, so once one letter is chosen, the digits left for the other two are the same set,
 * shifted and perhaps mirrored. Each guess is followed through all the columns in that way.
 */
#define CX_SHIFTS_MAX_WEIGHT 3
#define CX_SHIFTS_MAX_COLUMNS 64

/* The variables must all be letters, and the columns within those limits. */
cx_outcome cx_shifts_search(const cx_sum_columns *columns, const uint64_t *domains,
                            cx_digit_sink *sink, cx_budget *budget, cx_arena *scratch);

/* ---- The lattice search, for sums in large bases ---- */

typedef struct cx_lattice cx_lattice;

/*
 * The variables must all be letters, and the arguments must outlive the lattice. Returns NULL if
 * memory runs out, or if rounding could not be proved harmless, so that another method is needed.
 */
cx_lattice *cx_lattice_new(const cx_sum_columns *columns, const uint64_t *domains, cx_arena *arena);

/* An estimate of the work that the search will spend. */
uint64_t cx_lattice_work(const cx_lattice *lattice);

/* Each assignment that the sink is given has been checked exactly. */
cx_outcome cx_lattice_search(cx_lattice *lattice, cx_digit_sink *sink, cx_budget *budget);

/* Searches a single sum of letters by the method that suits its base and its shape. */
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
