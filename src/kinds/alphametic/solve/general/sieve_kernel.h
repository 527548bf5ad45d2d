/* What the sieve shares with its kernel. */
#ifndef CX_KINDS_ALPHAMETIC_SOLVE_GENERAL_SIEVE_KERNEL_H
#define CX_KINDS_ALPHAMETIC_SOLVE_GENERAL_SIEVE_KERNEL_H

#include <stdint.h>

#include "base/cpu.h"
#include "kinds/alphametic/solve/general/formula.h"

enum {
    CX_SIEVE_MAX_BASE = 16,
    CX_SIEVE_MAX_DEPTH = 12,
    CX_SIEVE_MAX_STEPS = 48,
    CX_SIEVE_MAX_TERMS = 64,
    CX_SIEVE_BATCH = 512,

    /* One vector of parents may pass the batch by 16 children a lane, and the test reads blocks. */
    CX_SIEVE_ROOM = CX_SIEVE_BATCH + 16 * CX_SIEVE_MAX_BASE + 64,
};

/*
 * Part assignments that have reached one level. Each is two words, with four bits for a digit:
 *
 *     half 0   bits 31-16: the digits of levels 3 to 0     bits 15-0: the digits that are free
 *     half 1   bits 31-0: the digits of levels 11 to 4
 */
typedef struct cx_sieve_nodes {
    uint32_t halves[2][CX_SIEVE_ROOM];
    uint32_t count;
} cx_sieve_nodes;

typedef struct cx_sieve_field {
    uint32_t half, shift;
} cx_sieve_field;

static inline cx_sieve_field cx_sieve_field_of(int depth)
{
    uint32_t bit = CX_SIEVE_MAX_BASE + 4 * (uint32_t)depth;
    return (cx_sieve_field){bit / 32, bit % 32};
}

typedef struct cx_sieve_level {
    cx_sieve_field field;
    uint32_t allowed;
    uint32_t exclusive; /* all ones for a letter, whose digit no other letter may take */
} cx_sieve_level;

typedef struct cx_sieve_term {
    cx_sieve_field field;
    uint32_t weight;
} cx_sieve_term;

/*
 * A numeral is `constant`, plus the terms from `left` up to `right`. There are no powers, and to
 * divide is to take a multiple of the modulus from `left`, which leaves it small.
 */
typedef struct cx_sieve_step {
    cx_operation operation;
    uint32_t left, right, constant;
} cx_sieve_step;

/* A node passes if the value of the last step is a multiple of the modulus. */
typedef struct cx_sieve_test {
    uint32_t modulus;              /* 0 stands for 2^32 */
    uint32_t inverse, limit, twos; /* as in cx_divisor */
    float reciprocal;
    uint32_t step_count, term_count;
    cx_sieve_step steps[CX_SIEVE_MAX_STEPS];
    cx_sieve_term terms[CX_SIEVE_MAX_TERMS];
} cx_sieve_test;

/* Makes the children of the parents from `first` on, until a batch is full. Returns the next. */
typedef uint32_t cx_sieve_expand_fn(const cx_sieve_level *level, const cx_sieve_nodes *parents,
                                    uint32_t first, cx_sieve_nodes *children);
CX_DECLARE_KERNEL(cx_sieve_expand_fn, cx_sieve_expand);

/* Drops the nodes that fail. */
typedef void cx_sieve_sift_fn(const cx_sieve_test *test, cx_sieve_nodes *nodes);
CX_DECLARE_KERNEL(cx_sieve_sift_fn, cx_sieve_sift);

/* A modulus is at most this, or a power of two. Two reduced values then multiply within a lane. */
#define CX_SIEVE_MAX_MODULUS 45000

/*
 * `slots` are those of the open variables, level by level; any whose digit the nodes do not yet
 * have must vanish modulo `modulus`. Fails if the formula is too long, or has a root or an open
 * exponent.
 */
bool cx_sieve_compile(cx_sieve_test *test, const cx_formula *formula, const uint64_t *domains,
                      const int *slots, uint32_t modulus);

#endif
