/* The operations of vector.h with NEON, which every 64-bit ARM processor has. */
#ifndef CX_BASE_VECTOR_NEON_H
#define CX_BASE_VECTOR_NEON_H

#include <arm_neon.h>

#include "base/vector/swizzle.h"

CX_INLINE cx_bytes16 cx_swizzle(cx_bytes16 table, cx_bytes16 indexes)
{
    return vqtbl1q_u8(table, indexes);
}

/* No instruction gathers a bit from each lane, so each lane keeps its own, and they are added. */
CX_INLINE cx_lanes cx_lanes_negative(cx_vector vector)
{
    return vaddvq_u32(vcltzq_s32((int32x4_t)vector) & (uint32x4_t){1, 2, 4, 8});
}

CX_INLINE cx_lanes cx_lanes_zero(cx_vector vector)
{
    return cx_lanes_negative(vceqzq_u32(vector));
}

/* A shift reads only the lowest byte of its count, and goes right if that is negative. */
CX_INLINE int32x4_t cx_shift_counts(cx_signed_vector counts)
{
    return vminq_s32(vmaxq_s32(counts, vdupq_n_s32(0)), vdupq_n_s32(32));
}

CX_INLINE cx_vector cx_vector_shift_left(cx_vector vector, cx_signed_vector counts)
{
    return vshlq_u32(vector, cx_shift_counts(counts));
}

CX_INLINE cx_vector cx_vector_shift_right(cx_vector vector, cx_signed_vector counts)
{
    return vshlq_u32(vector, -cx_shift_counts(counts));
}

CX_INLINE cx_shorts cx_shorts_min(cx_shorts a, cx_shorts b)
{
    return vminq_s16(a, b);
}

CX_INLINE cx_shorts cx_shorts_max(cx_shorts a, cx_shorts b)
{
    return vmaxq_s16(a, b);
}

CX_INLINE cx_shorts cx_shorts_if_meeting(cx_shorts a, cx_shorts b, cx_shorts value)
{
    return value & (cx_shorts)vtstq_s16(a, b);
}

CX_INLINE cx_shorts cx_shorts_unless_meeting(cx_shorts a, cx_shorts b, cx_shorts value)
{
    return value & ~(cx_shorts)vtstq_s16(a, b);
}

CX_INLINE cx_lanes cx_short_lanes_zero(cx_shorts vector)
{
    return vaddvq_u16(vceqzq_s16(vector) & (uint16x8_t){1, 2, 4, 8, 16, 32, 64, 128});
}

CX_INLINE cx_byte_pairs cx_byte_pairs_zip_low(cx_byte_pairs a, cx_byte_pairs b)
{
    return vzip1q_u16(a, b);
}

CX_INLINE cx_byte_pairs cx_byte_pairs_zip_high(cx_byte_pairs a, cx_byte_pairs b)
{
    return vzip2q_u16(a, b);
}

CX_INLINE cx_byte_pairs cx_byte_pairs_min(cx_byte_pairs a, cx_byte_pairs b)
{
    return vminq_u16(a, b);
}

CX_INLINE cx_byte_pairs cx_byte_pairs_multiply_high(cx_byte_pairs a, cx_byte_pairs b)
{
    uint32x4_t low = vmull_u16(vget_low_u16(a), vget_low_u16(b));
    return vuzp2q_u16((uint16x8_t)low, (uint16x8_t)vmull_high_u16(a, b));
}

CX_INLINE cx_floats cx_floats_min(cx_floats a, cx_floats b)
{
    return vminnmq_f32(a, b);
}

CX_INLINE cx_floats cx_floats_max(cx_floats a, cx_floats b)
{
    return vmaxnmq_f32(a, b);
}

CX_INLINE unsigned cx_bytes16_mask(cx_bytes16 bytes)
{
    uint8x16_t bits = vcltzq_s8((int8x16_t)bytes) & (uint8x16_t)vdupq_n_u64(0x8040201008040201U);
    return vaddv_u8(vget_low_u8(bits)) | (unsigned)vaddv_u8(vget_high_u8(bits)) << 8;
}

CX_INLINE bool cx_vectors_disjoint(cx_vector a, cx_vector b)
{
    return vmaxvq_u32(a & b) == 0;
}

#endif
