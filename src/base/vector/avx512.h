/* The operations of vector.h with AVX-512, or with SIMDe's imitation of it for tests. */
#ifndef CX_BASE_VECTOR_AVX512_H
#define CX_BASE_VECTOR_AVX512_H

#ifdef CX_EMULATE_AVX512
#include <simde/x86/avx512.h>
#define CX_AVX512(name) simde_mm512_##name
typedef simde__m512i cx_native;
#else
#include <immintrin.h>
#define CX_AVX512(name) _mm512_##name
typedef __m512i cx_native;
#endif

#define CX_APPLY(name, a, b) CX_AVX512(name)((cx_native)(a), (cx_native)(b))

CX_INLINE cx_lanes cx_lanes_negative(cx_vector vector)
{
    return CX_AVX512(movepi32_mask)((cx_native)vector);
}

CX_INLINE cx_lanes cx_lanes_zero(cx_vector vector)
{
    return CX_APPLY(cmpeq_epi32_mask, vector, cx_vector_of(0));
}

CX_INLINE cx_vector cx_vector_shift_left(cx_vector vector, cx_signed_vector counts)
{
    return (cx_vector)CX_APPLY(sllv_epi32, vector, CX_APPLY(max_epi32, counts, cx_vector_of(0)));
}

CX_INLINE cx_vector cx_vector_shift_right(cx_vector vector, cx_signed_vector counts)
{
    return (cx_vector)CX_APPLY(srlv_epi32, vector, CX_APPLY(max_epi32, counts, cx_vector_of(0)));
}

CX_INLINE cx_shorts cx_shorts_min(cx_shorts a, cx_shorts b)
{
    return (cx_shorts)CX_APPLY(min_epi16, a, b);
}

CX_INLINE cx_shorts cx_shorts_max(cx_shorts a, cx_shorts b)
{
    return (cx_shorts)CX_APPLY(max_epi16, a, b);
}

/* SIMDe's version of the test overflows an int. */
CX_INLINE cx_lanes cx_short_lanes_meeting(cx_shorts a, cx_shorts b)
{
#ifdef CX_EMULATE_AVX512
    return CX_AVX512(movepi16_mask)((cx_native)(0 - (a & b)));
#else
    return CX_APPLY(test_epi16_mask, a, b);
#endif
}

CX_INLINE cx_shorts cx_shorts_if_meeting(cx_shorts a, cx_shorts b, cx_shorts value)
{
    return (cx_shorts)CX_AVX512(maskz_mov_epi16)(cx_short_lanes_meeting(a, b), (cx_native)value);
}

CX_INLINE cx_shorts cx_shorts_unless_meeting(cx_shorts a, cx_shorts b, cx_shorts value)
{
    return value ^ cx_shorts_if_meeting(a, b, value);
}

CX_INLINE cx_lanes cx_short_lanes_zero(cx_shorts vector)
{
    return ~cx_short_lanes_meeting(vector, vector);
}

CX_INLINE cx_vector cx_vector_compress(cx_vector vector, cx_lanes chosen)
{
    return (cx_vector)CX_AVX512(maskz_compress_epi32)((uint16_t)chosen, (cx_native)vector);
}

CX_INLINE cx_byte_pairs cx_bytes_look_up(cx_byte_pairs bytes, const uint8_t table[16])
{
    cx_vector tables = {0};
    for (int lane = 0; lane < CX_LANES; lane++) {
        uint32_t entries;
        memcpy(&entries, table + lane % 4 * 4, sizeof entries);
        tables[lane] = entries;
    }
    return (cx_byte_pairs)CX_APPLY(shuffle_epi8, tables, bytes);
}

CX_INLINE cx_byte_pairs cx_byte_pairs_zip_low(cx_byte_pairs a, cx_byte_pairs b)
{
    return (cx_byte_pairs)CX_APPLY(unpacklo_epi16, a, b);
}

CX_INLINE cx_byte_pairs cx_byte_pairs_zip_high(cx_byte_pairs a, cx_byte_pairs b)
{
    return (cx_byte_pairs)CX_APPLY(unpackhi_epi16, a, b);
}

#endif
