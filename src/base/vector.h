/*
 * Vectors of 32-bit lanes, for the *_kernel.c files (see cpu.h): 16 lanes with AVX-512, 8 with
 * AVX2, and 4 on the portable path, where the compiler uses whatever the processor has.
 *
 * The operators of C work lane by lane, a scalar operand stands for that value in every lane, and
 * `vector[i]` is a lane. A comparison gives -1 or 0 in each lane of a cx_signed_vector. This header
 * adds only what C has no operator for.
 */
#ifndef CX_BASE_VECTOR_H
#define CX_BASE_VECTOR_H

#include <string.h>

#include "base/bits.h"

/* A kernel that has no use for more than 256 bits defines this before it includes the header. */
#if defined(CX_KERNEL_AVX512) && defined(CX_NARROW_VECTORS)
#undef CX_KERNEL_AVX512
#define CX_KERNEL_AVX2
#endif

#if defined(CX_KERNEL_AVX512) && defined(CX_EMULATE_AVX512)
#include <simde/x86/avx512.h>
#define CX_AVX512(name) simde_mm512_##name
typedef simde__m512i cx_native_vector;
#elif defined(CX_KERNEL_AVX512)
#include <immintrin.h>
#define CX_AVX512(name) _mm512_##name
typedef __m512i cx_native_vector;
#elif defined(CX_KERNEL_AVX2)
#include <immintrin.h>
typedef __m256i cx_native_vector;
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

#if defined(CX_KERNEL_AVX512)
#define CX_LANES 16
#elif defined(CX_KERNEL_AVX2)
#define CX_LANES 8
#else
#define CX_LANES 4
#endif

typedef uint32_t cx_vector __attribute__((vector_size(4 * CX_LANES)));
typedef int32_t cx_signed_vector __attribute__((vector_size(4 * CX_LANES)));

/* A set of lanes: bit i stands for lane i. */
typedef uint32_t cx_lanes;
#define CX_ALL_LANES ((cx_lanes)((1U << CX_LANES) - 1))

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

/* ---- From vectors to sets of lanes ---- */

/* The lanes whose top bit is set, which for a comparison are those where it holds. */
CX_INLINE cx_lanes cx_lanes_negative(cx_vector vector)
{
#if defined(CX_KERNEL_AVX512)
    return CX_AVX512(movepi32_mask)((cx_native_vector)vector);
#elif defined(CX_KERNEL_AVX2)
    return (cx_lanes)_mm256_movemask_ps((__m256)vector);
#elif defined(__SSE2__)
    return (cx_lanes)_mm_movemask_ps((__m128)vector);
#else
    cx_lanes lanes = 0;
    for (int lane = 0; lane < CX_LANES; lane++)
        lanes |= (vector[lane] >> 31) << lane;
    return lanes;
#endif
}

CX_INLINE cx_lanes cx_lanes_equal(cx_vector a, cx_vector b)
{
#if defined(CX_KERNEL_AVX512)
    return CX_AVX512(cmpeq_epi32_mask)((cx_native_vector)a, (cx_native_vector)b);
#else
    return cx_lanes_negative((cx_vector)(a == b));
#endif
}

CX_INLINE cx_lanes cx_lanes_zero(cx_vector vector)
{
    return cx_lanes_equal(vector, cx_vector_of(0));
}

/* ---- From sets of lanes to vectors ---- */

#if defined(CX_KERNEL_AVX2)
/* For each set of eight lanes, its members in order, four bits each. */
#define CX_MEMBER(set, lane) \
    (((set) >> (lane)&1U) * (lane) << 4 * __builtin_popcount((set) & ((1U << (lane)) - 1)))
#define CX_MEMBERS_1(set)                                                            \
    (CX_MEMBER(set, 1) | CX_MEMBER(set, 2) | CX_MEMBER(set, 3) | CX_MEMBER(set, 4) | \
     CX_MEMBER(set, 5) | CX_MEMBER(set, 6) | CX_MEMBER(set, 7))
#define CX_FOUR_TIMES(list, set, step) \
    list(set), list((set) + (step)), list((set) + 2 * (step)), list((set) + 3 * (step))
#define CX_MEMBERS_4(set) \
    CX_MEMBERS_1(set), CX_MEMBERS_1((set) + 1), CX_MEMBERS_1((set) + 2), CX_MEMBERS_1((set) + 3)
#define CX_MEMBERS_16(set) \
    CX_MEMBERS_4(set), CX_MEMBERS_4((set) + 4), CX_MEMBERS_4((set) + 8), CX_MEMBERS_4((set) + 12)

CX_INLINE cx_vector cx_lanes_members(cx_lanes lanes)
{
    static const uint32_t members[256] = {
        CX_FOUR_TIMES(CX_MEMBERS_16, 0, 16), CX_FOUR_TIMES(CX_MEMBERS_16, 64, 16),
        CX_FOUR_TIMES(CX_MEMBERS_16, 128, 16), CX_FOUR_TIMES(CX_MEMBERS_16, 192, 16)};
    return cx_vector_of(members[lanes]) >> (cx_vector_indexes() * 4);
}
#endif

/* Moves the chosen lanes to the front, in order. What follows them is of no use. */
CX_INLINE cx_vector cx_vector_compress(cx_vector vector, cx_lanes chosen)
{
#if defined(CX_KERNEL_AVX512)
    return (cx_vector)CX_AVX512(maskz_compress_epi32)((uint16_t)chosen, (cx_native_vector)vector);
#elif defined(CX_KERNEL_AVX2)
    return (cx_vector)_mm256_permutevar8x32_epi32((cx_native_vector)vector,
                                                  (cx_native_vector)cx_lanes_members(chosen));
#else
    uint32_t packed[CX_LANES] = {0};
    uint32_t count = 0;
    for (int lane = 0; lane < CX_LANES; lane++) {
        packed[count] = vector[lane];
        count += chosen >> lane & 1;
    }
    return cx_vector_load(packed);
#endif
}

/* ---- Twice as many lanes of 16 bits, each holding a number from 0 to INT16_MAX ---- */

#define CX_SHORT_LANES (2 * CX_LANES)
#define CX_ALL_SHORT_LANES ((cx_lanes)(((uint64_t)1 << CX_SHORT_LANES) - 1))

typedef int16_t cx_shorts __attribute__((vector_size(2 * CX_SHORT_LANES)));

CX_INLINE cx_shorts cx_shorts_of(int16_t value)
{
    return (cx_shorts){0} + value;
}

CX_INLINE cx_shorts cx_shorts_min(cx_shorts a, cx_shorts b)
{
#if defined(CX_KERNEL_AVX512)
    return (cx_shorts)CX_AVX512(min_epi16)((cx_native_vector)a, (cx_native_vector)b);
#elif defined(CX_KERNEL_AVX2)
    return (cx_shorts)_mm256_min_epi16((cx_native_vector)a, (cx_native_vector)b);
#elif defined(__SSE2__)
    return (cx_shorts)_mm_min_epi16((__m128i)a, (__m128i)b);
#else
    return b ^ ((a ^ b) & (a < b));
#endif
}

CX_INLINE cx_shorts cx_shorts_max(cx_shorts a, cx_shorts b)
{
#if defined(CX_KERNEL_AVX512)
    return (cx_shorts)CX_AVX512(max_epi16)((cx_native_vector)a, (cx_native_vector)b);
#elif defined(CX_KERNEL_AVX2)
    return (cx_shorts)_mm256_max_epi16((cx_native_vector)a, (cx_native_vector)b);
#elif defined(__SSE2__)
    return (cx_shorts)_mm_max_epi16((__m128i)a, (__m128i)b);
#else
    return b ^ ((a ^ b) & (a > b));
#endif
}

#if defined(CX_KERNEL_AVX512)
/* The lanes where a and b have a bit in common. SIMDe's version of the test overflows an int. */
CX_INLINE cx_lanes cx_short_lanes_meeting(cx_shorts a, cx_shorts b)
{
#if defined(CX_EMULATE_AVX512)
    return CX_AVX512(movepi16_mask)((cx_native_vector)(0 - (a & b)));
#else
    return CX_AVX512(test_epi16_mask)((cx_native_vector)a, (cx_native_vector)b);
#endif
}
#endif

CX_INLINE cx_lanes cx_short_lanes_zero(cx_shorts vector)
{
#if defined(CX_KERNEL_AVX512)
    return ~cx_short_lanes_meeting(vector, vector);
#elif defined(CX_KERNEL_AVX2)
    __m256i zero = (__m256i)(vector == 0);
    return (cx_lanes)_mm_movemask_epi8(
        _mm_packs_epi16(_mm256_castsi256_si128(zero), _mm256_extracti128_si256(zero, 1)));
#elif defined(__SSE2__)
    return (cx_lanes)_mm_movemask_epi8(_mm_packs_epi16((__m128i)(vector == 0), (__m128i){0}));
#else
    cx_lanes lanes = 0;
    for (int lane = 0; lane < CX_SHORT_LANES; lane++)
        lanes |= (cx_lanes)(vector[lane] == 0) << lane;
    return lanes;
#endif
}

/* `value` in the lanes where a and b have a bit in common, and zero in the others. */
CX_INLINE cx_shorts cx_shorts_if_meeting(cx_shorts a, cx_shorts b, cx_shorts value)
{
#if defined(CX_KERNEL_AVX512)
    return (cx_shorts)CX_AVX512(maskz_mov_epi16)(cx_short_lanes_meeting(a, b),
                                                 (cx_native_vector)value);
#elif defined(CX_KERNEL_AVX2)
    return (cx_shorts)_mm256_sign_epi16((cx_native_vector)value, (cx_native_vector)(a & b));
#else
    return value & ((a & b) > 0);
#endif
}

/* The other way round. */
CX_INLINE cx_shorts cx_shorts_unless_meeting(cx_shorts a, cx_shorts b, cx_shorts value)
{
#if defined(CX_KERNEL_AVX512)
    return value ^ cx_shorts_if_meeting(a, b, value);
#else
    return value & ((a & b) == 0);
#endif
}

/* ---- The same lanes without a sign ---- */

typedef uint16_t cx_byte_pairs __attribute__((vector_size(2 * CX_SHORT_LANES)));

CX_INLINE cx_byte_pairs cx_byte_pairs_min(cx_byte_pairs a, cx_byte_pairs b)
{
#if defined(CX_KERNEL_AVX2)
    return (cx_byte_pairs)_mm256_min_epu16((cx_native_vector)a, (cx_native_vector)b);
#elif defined(__SSE2__) && !defined(CX_KERNEL_AVX512)
    return a - (cx_byte_pairs)_mm_subs_epu16((__m128i)a, (__m128i)b);
#else
    return b ^ ((a ^ b) & (cx_byte_pairs)(a < b));
#endif
}

/* The upper halves of the products. */
CX_INLINE cx_byte_pairs cx_byte_pairs_multiply_high(cx_byte_pairs a, cx_byte_pairs b)
{
#if defined(CX_KERNEL_AVX2)
    return (cx_byte_pairs)_mm256_mulhi_epu16((cx_native_vector)a, (cx_native_vector)b);
#elif defined(__SSE2__) && !defined(CX_KERNEL_AVX512)
    return (cx_byte_pairs)_mm_mulhi_epu16((__m128i)a, (__m128i)b);
#else
    for (int lane = 0; lane < CX_SHORT_LANES; lane++)
        a[lane] = (uint16_t)((uint32_t)a[lane] * b[lane] >> 16);
    return a;
#endif
}

/* ---- Moving bytes within each block of 16, which the portable path has no quick way to do ---- */

#if defined(CX_KERNEL_AVX512) || defined(CX_KERNEL_AVX2)
#define CX_HAS_SHUFFLES

#if defined(CX_KERNEL_AVX512)
#define CX_SHUFFLE(name, a, b) CX_AVX512(name)((cx_native_vector)(a), (cx_native_vector)(b))
#else
#define CX_SHUFFLE(name, a, b) _mm256_##name((cx_native_vector)(a), (cx_native_vector)(b))
#endif

/* Replaces each byte below 16 by that entry of the table, and each from 128 up by 0. */
CX_INLINE cx_byte_pairs cx_bytes_look_up(cx_byte_pairs bytes, const uint8_t table[16])
{
#if defined(CX_KERNEL_AVX2)
    __m256i tables = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table));
#else
    cx_vector tables = {0};
    for (int lane = 0; lane < CX_LANES; lane++) {
        uint32_t entries;
        memcpy(&entries, table + lane % 4 * 4, sizeof entries);
        tables[lane] = entries;
    }
#endif
    return (cx_byte_pairs)CX_SHUFFLE(shuffle_epi8, tables, bytes);
}

/* In each block, lane i of vector j changes places with lane j of vector i. */
CX_INLINE void cx_byte_pairs_transpose(cx_byte_pairs vectors[8])
{
    for (int stage = 0; stage < 3; stage++) {
        cx_byte_pairs riffled[8];
        for (int i = 0; i < 4; i++) {
            riffled[2 * i] = (cx_byte_pairs)CX_SHUFFLE(unpacklo_epi16, vectors[i], vectors[i + 4]);
            riffled[2 * i + 1] =
                (cx_byte_pairs)CX_SHUFFLE(unpackhi_epi16, vectors[i], vectors[i + 4]);
        }
        for (int i = 0; i < 8; i++)
            vectors[i] = riffled[i];
    }
}
#endif

#endif
