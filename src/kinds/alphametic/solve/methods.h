/* The methods of search, and where they send their solutions. See also sum/frontier.h. */
#ifndef CX_KINDS_ALPHAMETIC_SOLVE_METHODS_H
#define CX_KINDS_ALPHAMETIC_SOLVE_METHODS_H

#include "base/position.h"
#include "kinds/alphametic/model/columns.h"
#include "kinds/context.h"

typedef struct cx_digit_sink {
    /* Takes a digit for each variable. Returning false ends the search as CX_ENOUGH. */
    bool (*take)(struct cx_digit_sink *sink, const uint8_t *digits);
    uint64_t nodes;   /* the search adds its own */
    bool only_counts; /* so a search may spare itself working out the digits */
} cx_digit_sink;

/* ---- The shared finite-domain solver, for any alphametic ---- */

/* In both, `domains` has the digits that each variable may take, with the givens applied. */
cx_outcome cx_alpha_search_general(const cx_alphametic *puzzle, const uint64_t *domains,
                                   cx_digit_sink *sink, cx_budget *budget, cx_context *context);

/* The first choice that such a search would make. Fails only when memory runs out. */
bool cx_alpha_first_choice(const cx_alphametic *puzzle, const uint64_t *domains,
                           cx_decision *choice, cx_context *context);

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

#endif
