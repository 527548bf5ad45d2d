/* What the kernels that keep a set of digits in each lane have in common. */
#ifndef CX_KINDS_ALPHAMETIC_MODEL_LANES_H
#define CX_KINDS_ALPHAMETIC_MODEL_LANES_H

#include "base/vector.h"

typedef float cx_floats __attribute__((vector_size(sizeof(cx_vector))));

/* The number of each lane's one bit, which is its exponent as a float. */
CX_INLINE cx_vector cx_digit_of(cx_vector bit)
{
    return ((cx_vector) __builtin_convertvector((cx_signed_vector)bit, cx_floats) >> 23) - 127;
}

/* All ones in the first `count` lanes. A count that has wrapped below 0 gives none. */
CX_INLINE cx_vector cx_lanes_before(uint32_t count)
{
    return (cx_vector)((cx_signed_vector)cx_vector_indexes() < (int32_t)count);
}

#endif
