/*
 * The whole-number solutions of some linear equations and congruences in the letters: one solution,
 * the origin, plus any combination of some basis rows. Rows are exact. Floating point only chooses
 * which of them to add to which, so rounding can make the basis worse but never wrong.
 */
#ifndef CX_KINDS_ALPHAMETIC_SOLVE_SUM_BASIS_H
#define CX_KINDS_ALPHAMETIC_SOLVE_SUM_BASIS_H

#include "kinds/alphametic/model/columns.h"

#define CX_BASIS_ROOM (CX_ALPHA_MAX_BASE + 1)

typedef struct cx_basis_row {
    int64_t digits[CX_ALPHA_MAX_BASE];
    int64_t total; /* of `digits` */
    int64_t value; /* of the expression that is being constrained */
} cx_basis_row;

typedef enum cx_basis_state {
    CX_BASIS_SOUND,
    CX_BASIS_EMPTY,    /* there is no solution */
    CX_BASIS_OVERFLOW, /* numbers grew too large, and the rows mean nothing */
} cx_basis_state;

typedef struct cx_basis {
    int base, letter_count;
    int size; /* how many rows there are; the origin follows them */
    cx_basis_row rows[CX_BASIS_ROOM];
    cx_basis_state state;

    /* Gram-Schmidt: row i is its own part, of this squared length, plus mu[i][j] of j's part. */
    double squares[CX_BASIS_ROOM];
    double mu[CX_BASIS_ROOM][CX_BASIS_ROOM];
} cx_basis;

/* A reduced basis that takes in all the solutions of a sum, and perhaps other points. */
void cx_basis_build(cx_basis *basis, const cx_sum_columns *columns, const uint64_t *domains);

/*
 * The product of two rows, in the measure by which all assignments of distinct digits are within a
 * known distance of the centre. The origin is measured from that centre. The result is exact.
 */
double cx_basis_product(const cx_basis *basis, int a, int b);

/* The square of that distance. */
double cx_basis_squared_radius(const cx_basis *basis);

#endif
