/* What the kernels that keep a set of digits in each lane have in common. */
#ifndef CX_KINDS_ALPHAMETIC_MODEL_LANES_H
#define CX_KINDS_ALPHAMETIC_MODEL_LANES_H

#include "base/vector.h"

/* The number of each lane's one bit, which is its exponent as a float. */
CX_INLINE cx_vector cx_digit_of(cx_vector bit)
{
    return ((cx_vector) __builtin_convertvector((cx_signed_vector)bit, cx_floats) >> 23) - 127;
}

/* The digits 0 to 15 but the `low` lowest and the `high` highest. Less than 0 counts as 0. */
CX_INLINE cx_vector cx_digits_except(cx_signed_vector low, cx_signed_vector high)
{
#ifdef CX_HAS_LANE_SHIFTS
    cx_vector all = cx_vector_of(0xFFFF);
    return cx_vector_shift_left(all, low) & cx_vector_shift_right(all, high);
#else
    /* A power of two is quicker to make as a float than by shifting lane by lane. */
    cx_signed_vector counts[2] = {low, 16 - high};
    for (int i = 0; i < 2; i++) {
        cx_vector count = (cx_vector)(counts[i] & (counts[i] > 0));
        count = cx_vector_blend((cx_vector)(counts[i] > 16), cx_vector_of(16), count);
        counts[i] = __builtin_convertvector((cx_floats)((count + 127) << 23), cx_signed_vector);
    }
    return (cx_vector)(-counts[0] & (counts[1] - 1));
#endif
}

/* Stores the chosen lanes in order, and may write as far as a whole vector would. */
CX_INLINE void cx_store_chosen(void *to, cx_vector vector, cx_lanes chosen)
{
#ifdef CX_HAS_SHUFFLES
    cx_vector_store(to, cx_vector_compress(vector, chosen));
#else
    uint32_t *next = to;
#pragma GCC unroll 4
    for (int lane = 0; lane < CX_LANES; lane++) {
        *next = vector[lane];
        next += chosen >> lane & 1;
    }
#endif
}

/* All ones in the first `count` lanes. A count that has wrapped below 0 gives none. */
CX_INLINE cx_vector cx_lanes_before(uint32_t count)
{
    return (cx_vector)((cx_signed_vector)cx_vector_indexes() < (int32_t)count);
}

#endif
