/* The operations of vector.h with SSE2, which every x86-64 processor has. */
#ifndef CX_BASE_VECTOR_SSE2_H
#define CX_BASE_VECTOR_SSE2_H

#include <emmintrin.h>

#define CX_APPLY(name, a, b) _mm_##name((__m128i)(a), (__m128i)(b))

CX_INLINE cx_lanes cx_lanes_negative(cx_vector vector)
{
    return (cx_lanes)_mm_movemask_ps((__m128)vector);
}

CX_INLINE cx_lanes cx_lanes_zero(cx_vector vector)
{
    return cx_lanes_negative((cx_vector)(vector == 0));
}

CX_INLINE cx_shorts cx_shorts_min(cx_shorts a, cx_shorts b)
{
    return (cx_shorts)CX_APPLY(min_epi16, a, b);
}

CX_INLINE cx_shorts cx_shorts_max(cx_shorts a, cx_shorts b)
{
    return (cx_shorts)CX_APPLY(max_epi16, a, b);
}

CX_INLINE cx_shorts cx_shorts_if_meeting(cx_shorts a, cx_shorts b, cx_shorts value)
{
    return value & ((a & b) > 0);
}

CX_INLINE cx_shorts cx_shorts_unless_meeting(cx_shorts a, cx_shorts b, cx_shorts value)
{
    return value & ((a & b) == 0);
}

CX_INLINE cx_lanes cx_short_lanes_zero(cx_shorts vector)
{
    return (cx_lanes)_mm_movemask_epi8(CX_APPLY(packs_epi16, vector == 0, cx_shorts_of(0)));
}

CX_INLINE cx_byte_pairs cx_byte_pairs_min(cx_byte_pairs a, cx_byte_pairs b)
{
    return a - (cx_byte_pairs)CX_APPLY(subs_epu16, a, b);
}

CX_INLINE cx_byte_pairs cx_byte_pairs_multiply_high(cx_byte_pairs a, cx_byte_pairs b)
{
    return (cx_byte_pairs)CX_APPLY(mulhi_epu16, a, b);
}

CX_INLINE cx_floats cx_floats_min(cx_floats a, cx_floats b)
{
    return _mm_min_ps(a, b);
}

CX_INLINE cx_floats cx_floats_max(cx_floats a, cx_floats b)
{
    return _mm_max_ps(a, b);
}

CX_INLINE unsigned cx_bytes16_mask(cx_bytes16 bytes)
{
    return (unsigned)_mm_movemask_epi8((__m128i)bytes);
}

#endif
