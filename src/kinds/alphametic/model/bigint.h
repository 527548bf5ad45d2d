/*
 * Whole numbers of any size up to CX_ALPHA_MAX_BITS, in an arena. They never change once made.
 * When memory runs out the result is zero and the arena's `failed` is set, so check that at the
 * end.
 */
#ifndef CX_KINDS_ALPHAMETIC_MODEL_BIGINT_H
#define CX_KINDS_ALPHAMETIC_MODEL_BIGINT_H

#include <gmp.h>

#include "kinds/alphametic/model/model.h"

/* Zeroed, it is zero. */
typedef struct cx_bigint {
    const mp_limb_t *limbs;
    mp_size_t size;
    bool negative;
    bool huge; /* too large to hold; see size.h for why nothing is ever taken from such a number */
} cx_bigint;

extern const cx_bigint cx_bigint_one;

cx_bigint cx_bigint_of_numeral(cx_numeral numeral, const uint8_t *digits, int base,
                               cx_arena *arena);

static inline bool cx_bigint_is_zero(cx_bigint number)
{
    return number.size == 0 && !number.huge;
}

static inline cx_bigint cx_bigint_negate(cx_bigint number)
{
    number.negative = !number.negative && !cx_bigint_is_zero(number);
    return number;
}

/* A huge number equals nothing. */
bool cx_bigint_equal(cx_bigint a, cx_bigint b);
cx_bigint cx_bigint_add(cx_bigint a, cx_bigint b, cx_arena *arena);
cx_bigint cx_bigint_multiply(cx_bigint a, cx_bigint b, cx_arena *arena);

/* Ignores the exponent's sign. Zero to the power zero is one. */
cx_bigint cx_bigint_power(cx_bigint number, cx_bigint exponent, cx_arena *arena);

/* Fails unless the number is a square. The time grows with the square of its length. */
bool cx_bigint_root(cx_bigint number, cx_bigint *root, cx_arena *arena);

/* Writes the last `count` digits, units last, and returns whether there are no others. */
bool cx_bigint_digits(cx_bigint number, int base, uint8_t *digits, size_t count, cx_arena *arena);

#endif
