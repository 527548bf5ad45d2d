/* The operations of vector.h with AVX2. */
#ifndef CX_BASE_VECTOR_AVX2_H
#define CX_BASE_VECTOR_AVX2_H

#include <immintrin.h>

#define CX_APPLY(name, a, b) _mm256_##name((__m256i)(a), (__m256i)(b))

CX_INLINE cx_lanes cx_lanes_negative(cx_vector vector)
{
    return (cx_lanes)_mm256_movemask_ps((__m256)vector);
}

CX_INLINE cx_lanes cx_lanes_zero(cx_vector vector)
{
    return cx_lanes_negative((cx_vector)(vector == 0));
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

CX_INLINE cx_shorts cx_shorts_if_meeting(cx_shorts a, cx_shorts b, cx_shorts value)
{
    return (cx_shorts)CX_APPLY(sign_epi16, value, a & b);
}

CX_INLINE cx_shorts cx_shorts_unless_meeting(cx_shorts a, cx_shorts b, cx_shorts value)
{
    return value & ((a & b) == 0);
}

CX_INLINE cx_lanes cx_short_lanes_zero(cx_shorts vector)
{
    __m256i zero = (__m256i)(vector == 0);
    return (cx_lanes)_mm_movemask_epi8(
        _mm_packs_epi16(_mm256_castsi256_si128(zero), _mm256_extracti128_si256(zero, 1)));
}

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

CX_INLINE cx_vector cx_vector_compress(cx_vector vector, cx_lanes chosen)
{
    static const uint32_t members[256] = {
        CX_FOUR_TIMES(CX_MEMBERS_16, 0, 16), CX_FOUR_TIMES(CX_MEMBERS_16, 64, 16),
        CX_FOUR_TIMES(CX_MEMBERS_16, 128, 16), CX_FOUR_TIMES(CX_MEMBERS_16, 192, 16)};
    cx_vector order = cx_vector_of(members[chosen]) >> (cx_vector_indexes() * 4);
    return (cx_vector)CX_APPLY(permutevar8x32_epi32, vector, order);
}

CX_INLINE cx_byte_pairs cx_bytes_look_up(cx_byte_pairs bytes, const uint8_t table[16])
{
    __m256i tables = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table));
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

CX_INLINE cx_byte_pairs cx_byte_pairs_min(cx_byte_pairs a, cx_byte_pairs b)
{
    return (cx_byte_pairs)CX_APPLY(min_epu16, a, b);
}

CX_INLINE cx_byte_pairs cx_byte_pairs_multiply_high(cx_byte_pairs a, cx_byte_pairs b)
{
    return (cx_byte_pairs)CX_APPLY(mulhi_epu16, a, b);
}

CX_INLINE cx_floats cx_floats_min(cx_floats a, cx_floats b)
{
    return _mm256_min_ps(a, b);
}

CX_INLINE cx_floats cx_floats_max(cx_floats a, cx_floats b)
{
    return _mm256_max_ps(a, b);
}

CX_INLINE unsigned cx_bytes16_mask(cx_bytes16 bytes)
{
    return (unsigned)_mm_movemask_epi8((__m128i)bytes);
}

CX_INLINE cx_vector cx_vector_load_bits(const uint8_t *bytes, uint8_t first)
{
    cx_vector numbers = (cx_vector)_mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)bytes));
    return (cx_vector)CX_APPLY(sllv_epi32, cx_vector_of(1), numbers - first);
}

CX_INLINE bool cx_vectors_disjoint(cx_vector a, cx_vector b)
{
    return CX_APPLY(testz_si256, a, b);
}

#endif
