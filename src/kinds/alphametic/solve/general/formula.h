/*
 * An equation recast without division, as a polynomial that must be zero, and several ways to
 * reason about it. Each narrows `domains`, which has a set of digits for each of the formula's
 * variables, and returns false if the equation cannot hold.
 */
#ifndef CX_KINDS_ALPHAMETIC_SOLVE_GENERAL_FORMULA_H
#define CX_KINDS_ALPHAMETIC_SOLVE_GENERAL_FORMULA_H

#include "base/budget.h"
#include "base/cpu.h"
#include "kinds/alphametic/model/model.h"

/* A variable's part in a numeral: the total of the place values at which it stands. */
typedef struct cx_place_value {
    double size;
    uint64_t residue;  /* exact, or modulo the formula's modulus: as its instruction works */
    uint32_t low_bits; /* modulo 2^32 */
    int variable;
} cx_place_value;

/* There is no NEGATE or DIVIDE. POWER takes an exponent below 0 as 0, and a ROOT must be whole. */
typedef struct cx_instruction {
    cx_operation operation;
    uint32_t left, right;
    bool nonzero; /* it is a divisor */
    bool exact;   /* it fits 63 bits, and is worked out in full */

    cx_numeral numeral;
    cx_place_value digits; /* the part of the plain digits */
    cx_place_value *parts; /* largest first */
    int part_count;
} cx_instruction;

typedef struct cx_interval {
    double low, high;
} cx_interval;

/* Tests for a multiple without dividing. */
typedef struct cx_divisor {
    uint64_t inverse, limit;
    int twos;
} cx_divisor;

cx_divisor cx_divisor_of(uint64_t number);

/* The square root, rounded down, by Newton's method from above. */
static inline uint64_t cx_whole_root(uint64_t square)
{
    if (square == 0)
        return 0;
    uint64_t root = cx_bit(cx_bits_last(square) / 2 + 1);
    while (square / root < root)
        root = (root + square / root) / 2;
    return root;
}

typedef struct cx_formula {
    int base, letter_count;       /* the puzzle's */
    cx_instruction *instructions; /* the last is the left side less the right */
    uint32_t count;

    /* By the lowest column in which each stands. In an exponent or a root, that is column 0. */
    int *variables;
    uint32_t *columns;
    int variable_count;

    bool exact;           /* every instruction is */
    uint64_t modulus;     /* or else residues are modulo this power of the base; 0 if unusable */
    cx_divisor *divisors; /* for each power of the base up to `precision` */
    uint32_t precision;

    /* Working memory. */
    cx_interval *intervals, *targets;
    uint64_t *residues;
    uint8_t *digits; /* by the puzzle's numbering of variables */
} cx_formula;

/* `slots` is working memory, an int for each variable of the puzzle. NULL if memory runs out. */
cx_formula *cx_formula_new(const cx_alphametic *puzzle, const cx_equation *equation, int *slots,
                           uint8_t *digits, cx_arena *arena);

/* Finds the range of each instruction, and leaves them in `intervals`. */
void cx_formula_measure(cx_formula *formula, const uint64_t *domains);

/* By the sizes of the two sides, which mostly settles leading digits. */
bool cx_formula_narrow_by_size(cx_formula *formula, uint64_t *domains);

/*
 * By the last digits of the two sides, where only one variable in the last columns is open. Judges
 * an `exact` formula in full when none is.
 */
bool cx_formula_narrow_by_residue(cx_formula *formula, uint64_t *domains);

/* Whether the two sides may agree in the columns before that of the first open variable. */
bool cx_formula_last_digits_agree(cx_formula *formula, const uint64_t *domains);

/*
 * By exact arithmetic of any size, once no variable is open, or only those of a lone word on one
 * side. If memory runs out, the arena says so.
 */
bool cx_formula_narrow_exactly(cx_formula *formula, uint64_t *domains, cx_arena *scratch);

/* ---- The sieve, which works on many assignments at once ---- */

typedef struct cx_sieve cx_sieve;

/* Working memory for any number of formulas. NULL if memory runs out. */
cx_sieve *cx_sieve_new(cx_arena *arena, cx_cpu cpu);

/*
 * Narrows as those above do, and alike on every code path. It never loses a solution, but
 * what it keeps may be none. Does nothing above base 16, or if it expects over `most_nodes`.
 */
bool cx_sieve_narrow(cx_sieve *sieve, const cx_formula *formula, uint64_t *domains,
                     uint32_t most_nodes, cx_budget *budget);

#endif
