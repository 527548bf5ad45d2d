/*
 * The search for sums in large bases. The whole-number solutions of a sum form a lattice, and any
 * assignment of distinct digits lies in a known ball. A sum with many columns leaves the lattice so
 * sparse that the few points in the ball can be listed, where the assignments never could be.
 */
#ifndef CX_KINDS_ALPHAMETIC_SOLVE_SUM_LATTICE_H
#define CX_KINDS_ALPHAMETIC_SOLVE_SUM_LATTICE_H

#include "kinds/alphametic/model/columns.h"
#include "kinds/alphametic/solve/sum/sink.h"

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
