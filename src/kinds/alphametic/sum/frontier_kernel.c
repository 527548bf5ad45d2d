#include "kinds/alphametic/sum/frontier_kernel.h"

#include "base/vector.h"

typedef float floats __attribute__((vector_size(sizeof(cx_vector))));

#define DIGIT_BITS ((1U << CX_FRONTIER_PARENT_SHIFT) - 1)

/*
 * A quotient in floats is off by at most 2^-21 of itself, and only those below 17 matter. So with
 * this margin a window may let in a digit too many, which the next level drops, but never loses
 * one.
 */
#define MARGIN 0x1p-10F

/* The digits below trunc(difference * reciprocal + offset), as a set. */
CX_INLINE cx_vector digits_below(cx_vector difference, float reciprocal, float offset)
{
    floats bound = __builtin_convertvector((cx_signed_vector)difference, floats) * reciprocal;
    cx_signed_vector whole = __builtin_convertvector(bound + offset, cx_signed_vector);
    cx_vector count = (cx_vector)(whole & ~(whole >> 31));
    return (cx_vector_of(1) << cx_vector_min(count, cx_vector_of(CX_FRONTIER_PARENT_SHIFT))) - 1;
}

/* The digits that leave a remainder which the later letters can make up. */
CX_INLINE cx_vector window(const cx_frontier_level *level, cx_vector remainders)
{
    cx_vector too_small =
        digits_below(remainders - (uint32_t)level->start, level->reciprocal, 1 - MARGIN);
    cx_vector not_too_large = digits_below(remainders - (uint32_t)level->end, level->reciprocal,
                                           1 + MARGIN + level->reach);
    return not_too_large & ~too_small;
}

/* The number of each lane's one bit, which is its exponent as a float. */
CX_INLINE cx_vector digit_of(cx_vector bit)
{
    return ((cx_vector) __builtin_convertvector((cx_signed_vector)bit, floats) >> 23) - 127;
}

uint32_t CX_KERNEL(cx_frontier_expand)(const cx_frontier_level *level_in_memory,
                                       const cx_frontier_nodes *parents, uint32_t parent_count,
                                       uint32_t *next, cx_frontier_nodes *children)
{
    const cx_frontier_level level = *level_in_memory;
    uint32_t count = 0;
    uint32_t at = *next;
    for (; at < parent_count && count < CX_FRONTIER_BATCH; at += CX_LANES) {
        cx_vector indexes = cx_vector_indexes() + at;
        cx_vector present = (cx_vector)((cx_signed_vector)indexes < (int32_t)parent_count);
        cx_vector remainders = cx_vector_load(parents->remainders + at) & present;
        cx_vector free = cx_vector_load(parents->states + at) & DIGIT_BITS & present;
        cx_vector states = free | indexes << CX_FRONTIER_PARENT_SHIFT;
        cx_vector untried = window(&level, remainders) & free & level.allowed;

        for (cx_lanes busy; (busy = cx_lanes_zero(untried) ^ CX_ALL_LANES) != 0;) {
            cx_vector bit = untried & -untried;
            untried ^= bit;
            cx_vector left = remainders - digit_of(bit) * (uint32_t)level.weight;
            cx_vector_store(children->remainders + count, cx_vector_compress(left, busy));
            cx_vector_store(children->states + count, cx_vector_compress(states ^ bit, busy));
            count += (uint32_t)cx_bits_count(busy);
        }
    }
    *next = at;
    return count;
}
