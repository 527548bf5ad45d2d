/*
 * Vectors, for the *_kernel.c files (see cpu.h): 512 bits with AVX-512, 256 with AVX2, and else
 * 128.
 *
 * The operators of C work lane by lane, a scalar operand stands for that value in every lane, and
 * `vector[i]` is a lane. A comparison gives -1 or 0 in each lane, with a sign. This header adds
 * only what C has no operator for. What it declares without a body, each instruction set defines in
 * its own file in vector/, and no other file uses intrinsics.
 *
 * A kernel that has no use for more than 256 bits defines CX_NARROW_VECTORS before it includes
 * this.
 */
#ifndef CX_BASE_VECTOR_H
#define CX_BASE_VECTOR_H

#include <string.h>

#include "base/bits.h"

#if defined(CX_KERNEL_AVX512) && !defined(CX_NARROW_VECTORS)
#define CX_INSTRUCTIONS "base/vector/avx512.h"
#define CX_LANES 16
#define CX_HAS_SHUFFLES
#define CX_HAS_LANE_SHIFTS
#elif defined(CX_KERNEL_AVX512) || defined(CX_KERNEL_AVX2)
#define CX_INSTRUCTIONS "base/vector/avx2.h"
#define CX_LANES 8
#define CX_HAS_SHUFFLES
#define CX_HAS_LANE_SHIFTS
#elif defined(__SSE2__)
#define CX_INSTRUCTIONS "base/vector/sse2.h"
#define CX_LANES 4
#elif defined(__AARCH64EL__) && !defined(CX_KERNEL_SCALAR)
#define CX_INSTRUCTIONS "base/vector/neon.h"
#define CX_LANES 4
#define CX_HAS_SHUFFLES
#define CX_HAS_LANE_SHIFTS
#elif defined(__wasm_simd128__)
#define CX_INSTRUCTIONS "base/vector/simd128.h"
#define CX_LANES 4
#define CX_HAS_SHUFFLES
#else
#define CX_INSTRUCTIONS "base/vector/portable.h"
#define CX_LANES 4
#endif

#define CX_SHORT_LANES (2 * CX_LANES)

/* Lanes of 32 bits. */
typedef uint32_t cx_vector __attribute__((vector_size(4 * CX_LANES)));
typedef int32_t cx_signed_vector __attribute__((vector_size(4 * CX_LANES)));
typedef float cx_floats __attribute__((vector_size(4 * CX_LANES)));

/* Twice as many lanes of 16 bits. Each of cx_shorts holds a number from 0 to INT16_MAX. */
typedef int16_t cx_shorts __attribute__((vector_size(2 * CX_SHORT_LANES)));
typedef uint16_t cx_byte_pairs __attribute__((vector_size(2 * CX_SHORT_LANES)));

/* Sixteen bytes, whatever the width of the others. */
typedef uint8_t cx_bytes16 __attribute__((vector_size(16)));

/* A set of lanes: bit i stands for lane i. */
typedef uint32_t cx_lanes;
#define CX_ALL_LANES ((cx_lanes)((1U << CX_LANES) - 1))
#define CX_ALL_SHORT_LANES ((cx_lanes)(((uint64_t)1 << CX_SHORT_LANES) - 1))

/* ---- Lanes of 32 bits ---- */

CX_INLINE cx_vector cx_vector_of(uint32_t value)
{
    return (cx_vector){0} + value;
}

/* 0, 1, 2 and so on. */
CX_INLINE cx_vector cx_vector_indexes(void)
{
    cx_vector indexes = {0};
    for (int lane = 0; lane < CX_LANES; lane++)
        indexes[lane] = (uint32_t)lane;
    return indexes;
}

/* Loads and stores need no alignment. */
CX_INLINE cx_vector cx_vector_load(const void *from)
{
    cx_vector vector;
    memcpy(&vector, from, sizeof vector);
    return vector;
}

CX_INLINE void cx_vector_store(void *to, cx_vector vector)
{
    memcpy(to, &vector, sizeof vector);
}

/* The bits of `chosen` where `mask` has a one, and those of `other` elsewhere. */
CX_INLINE cx_vector cx_vector_blend(cx_vector mask, cx_vector chosen, cx_vector other)
{
    return (chosen & mask) | (other & ~mask);
}

/* The lanes whose top bit is set, which for a comparison are those where it holds. */
CX_INLINE cx_lanes cx_lanes_negative(cx_vector vector);
CX_INLINE cx_lanes cx_lanes_zero(cx_vector vector);

#ifdef CX_HAS_LANE_SHIFTS
/* Each lane by its own count. One below 0 counts as 0, and one above 31 leaves 0. */
CX_INLINE cx_vector cx_vector_shift_left(cx_vector vector, cx_signed_vector counts);
CX_INLINE cx_vector cx_vector_shift_right(cx_vector vector, cx_signed_vector counts);
#endif

/* ---- Lanes of 16 bits ---- */

CX_INLINE cx_shorts cx_shorts_of(int16_t value)
{
    return (cx_shorts){0} + value;
}

/*
 * A comparison that is to be used with & and |. For WebAssembly, Clang would merge the two into a
 * selection, which x86 takes three instructions for, so there it is not told where the mask is
 * from.
 */
CX_INLINE cx_shorts cx_as_mask(cx_shorts comparison)
{
#ifdef __wasm_simd128__
    __asm__("" : "+r"(comparison));
#endif
    return comparison;
}

CX_INLINE cx_shorts cx_shorts_min(cx_shorts a, cx_shorts b);
CX_INLINE cx_shorts cx_shorts_max(cx_shorts a, cx_shorts b);

/* `value` in the lanes where a and b have a bit in common and 0 in the others; and the reverse. */
CX_INLINE cx_shorts cx_shorts_if_meeting(cx_shorts a, cx_shorts b, cx_shorts value);
CX_INLINE cx_shorts cx_shorts_unless_meeting(cx_shorts a, cx_shorts b, cx_shorts value);

CX_INLINE cx_lanes cx_short_lanes_zero(cx_shorts vector);

/* All ones in the lanes of the set. */
CX_INLINE cx_byte_pairs cx_short_lanes_mask(cx_lanes lanes)
{
    cx_byte_pairs own_bit, set;
    for (int lane = 0; lane < CX_SHORT_LANES; lane++) {
        own_bit[lane] = (uint16_t)(1 << lane % 16);
        set[lane] = (uint16_t)(lanes >> lane / 16 * 16);
    }
    return (cx_byte_pairs)((set & own_bit) == own_bit);
}

/* ---- Moving lanes and bytes, which SSE2 and plain C have no quick way to do ---- */

#ifdef CX_HAS_SHUFFLES

/* Moves the chosen lanes to the front, in order. What follows them is of no use. */
CX_INLINE cx_vector cx_vector_compress(cx_vector vector, cx_lanes chosen);

/* Replaces each byte below 16 by that entry of the table, and each from 128 up by 0. */
CX_INLINE cx_byte_pairs cx_bytes_look_up(cx_byte_pairs bytes, const uint8_t table[16]);

/* In each block of eight lanes, takes the first four, or the last four, from a and b by turns. */
CX_INLINE cx_byte_pairs cx_byte_pairs_zip_low(cx_byte_pairs a, cx_byte_pairs b);
CX_INLINE cx_byte_pairs cx_byte_pairs_zip_high(cx_byte_pairs a, cx_byte_pairs b);

/* In each block, lane i of vector j changes places with lane j of vector i. */
CX_INLINE void cx_byte_pairs_transpose(cx_byte_pairs vectors[8])
{
    for (int stage = 0; stage < 3; stage++) {
        cx_byte_pairs zipped[8];
        for (int i = 0; i < 4; i++) {
            zipped[2 * i] = cx_byte_pairs_zip_low(vectors[i], vectors[i + 4]);
            zipped[2 * i + 1] = cx_byte_pairs_zip_high(vectors[i], vectors[i + 4]);
        }
        for (int i = 0; i < 8; i++)
            vectors[i] = zipped[i];
    }
}

#endif

/* ---- What only narrow vectors have, as no wide kernel needs it ---- */

#if CX_LANES <= 8

CX_INLINE cx_byte_pairs cx_byte_pairs_min(cx_byte_pairs a, cx_byte_pairs b);

/* The upper halves of the products. */
CX_INLINE cx_byte_pairs cx_byte_pairs_multiply_high(cx_byte_pairs a, cx_byte_pairs b);

/* Each gives b where a is not a number. */
CX_INLINE cx_floats cx_floats_min(cx_floats a, cx_floats b);
CX_INLINE cx_floats cx_floats_max(cx_floats a, cx_floats b);

/* Bit i is the top bit of byte i, which a comparison sets where it holds. */
CX_INLINE unsigned cx_bytes16_mask(cx_bytes16 bytes);

#ifdef CX_HAS_SHUFFLES
/* Reads a byte for each lane, and sets the bit numbered byte - first, if the lane has that bit. */
CX_INLINE cx_vector cx_vector_load_bits(const uint8_t *bytes, uint8_t first);

/* Whether the two have no bit in common. */
CX_INLINE bool cx_vectors_disjoint(cx_vector a, cx_vector b);
#endif

#endif

#include CX_INSTRUCTIONS

#endif
