/*
 * Follows a formula through its columns, from the units upwards, with many part assignments at
 * once in vector lanes. Once the digits of k columns are chosen, the formula must be a multiple of
 * base^k, which drops most choices. Only digits that get through every column are kept.
 */
#ifndef CX_KINDS_ALPHAMETIC_SOLVE_GENERAL_SIEVE_H
#define CX_KINDS_ALPHAMETIC_SOLVE_GENERAL_SIEVE_H

#include "base/budget.h"
#include "base/cpu.h"
#include "kinds/alphametic/solve/general/formula.h"

typedef struct cx_sieve cx_sieve;

/* Working memory for any number of formulas. NULL if memory runs out. */
cx_sieve *cx_sieve_new(cx_arena *arena, cx_cpu cpu);

/*
 * Narrows as those of formula.h do, and alike on every code path. It never loses a solution, but
 * what it keeps may be none. Does nothing above base 16, or if it expects over `most_nodes`.
 */
bool cx_sieve_narrow(cx_sieve *sieve, const cx_formula *formula, uint64_t *domains,
                     uint32_t most_nodes, cx_budget *budget);

#endif
