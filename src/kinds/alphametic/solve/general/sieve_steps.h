/* Turns a formula into the steps that work it out, modulo some number, in lanes of 32 bits. */
#ifndef CX_KINDS_ALPHAMETIC_SOLVE_GENERAL_SIEVE_STEPS_H
#define CX_KINDS_ALPHAMETIC_SOLVE_GENERAL_SIEVE_STEPS_H

#include "kinds/alphametic/solve/general/formula.h"
#include "kinds/alphametic/solve/general/sieve_kernel.h"

/* A modulus is at most this, or a power of two. Two reduced values then multiply within a lane. */
#define CX_SIEVE_MAX_MODULUS 45000

/*
 * `slots` are those of the open variables, level by level; any whose digit the nodes do not yet
 * have must vanish modulo `modulus`. Fails if the formula is too long, or an exponent is open.
 */
bool cx_sieve_compile(cx_sieve_test *test, const cx_formula *formula, const uint64_t *domains,
                      const int *slots, uint32_t modulus);

#endif
