/* The operations of vector.h in plain C, for any processor. */
#ifndef CX_BASE_VECTOR_PORTABLE_H
#define CX_BASE_VECTOR_PORTABLE_H

CX_INLINE cx_lanes cx_lanes_negative(cx_vector vector)
{
    cx_lanes lanes = 0;
    for (int lane = 0; lane < CX_LANES; lane++)
        lanes |= (vector[lane] >> 31) << lane;
    return lanes;
}

CX_INLINE cx_lanes cx_lanes_zero(cx_vector vector)
{
    return cx_lanes_negative((cx_vector)(vector == 0));
}

CX_INLINE cx_shorts cx_shorts_min(cx_shorts a, cx_shorts b)
{
    return b ^ ((a ^ b) & (a < b));
}

CX_INLINE cx_shorts cx_shorts_max(cx_shorts a, cx_shorts b)
{
    return b ^ ((a ^ b) & (a > b));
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
    cx_lanes lanes = 0;
    for (int lane = 0; lane < CX_SHORT_LANES; lane++)
        lanes |= (cx_lanes)(vector[lane] == 0) << lane;
    return lanes;
}

CX_INLINE cx_byte_pairs cx_byte_pairs_min(cx_byte_pairs a, cx_byte_pairs b)
{
    return b ^ ((a ^ b) & (cx_byte_pairs)(a < b));
}

CX_INLINE cx_byte_pairs cx_byte_pairs_multiply_high(cx_byte_pairs a, cx_byte_pairs b)
{
    for (int lane = 0; lane < CX_SHORT_LANES; lane++)
        a[lane] = (uint16_t)((uint32_t)a[lane] * b[lane] >> 16);
    return a;
}

CX_INLINE cx_floats cx_floats_min(cx_floats a, cx_floats b)
{
    return (cx_floats)cx_vector_blend((cx_vector)(a < b), (cx_vector)a, (cx_vector)b);
}

CX_INLINE cx_floats cx_floats_max(cx_floats a, cx_floats b)
{
    return (cx_floats)cx_vector_blend((cx_vector)(a > b), (cx_vector)a, (cx_vector)b);
}

CX_INLINE unsigned cx_bytes16_mask(cx_bytes16 bytes)
{
    unsigned mask = 0;
    for (int i = 0; i < 16; i++)
        mask |= (unsigned)(bytes[i] >> 7) << i;
    return mask;
}

#endif
