/* A whole puzzle as constraints over its variables and the carries of its sums. */
#ifndef CX_KINDS_ALPHAMETIC_SOLVE_GENERAL_NETWORK_H
#define CX_KINDS_ALPHAMETIC_SOLVE_GENERAL_NETWORK_H

#include "kinds/alphametic/solve/general/carries.h"
#include "kinds/alphametic/solve/general/formula.h"

/* One column of a sum, or else a whole equation of any other form. */
typedef struct cx_alpha_constraint {
    const cx_equation *equation;
    const cx_column *column;
    uint32_t column_index;
    cx_formula *formula;
    const int *variables;
    int variable_count;
} cx_alpha_constraint;

typedef struct cx_network {
    const cx_alphametic *puzzle;
    cx_alpha_constraint *constraints;
    uint32_t constraint_count;
    uint64_t *domains;
    int variable_count; /* the puzzle's, and then the carries */
} cx_network;

/* `domains` has the digits that each variable may take, with the givens applied. */
bool cx_network_build(cx_network *network, const cx_alphametic *puzzle, const uint64_t *domains,
                      cx_arena *arena);

#endif
