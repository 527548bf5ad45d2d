/* The operations of vector.h with WebAssembly's SIMD128. */
#ifndef CX_BASE_VECTOR_SIMD128_H
#define CX_BASE_VECTOR_SIMD128_H

#include <wasm_simd128.h>

#include "base/vector/swizzle.h"

#define CX_APPLY(name, a, b) wasm_##name((v128_t)(a), (v128_t)(b))

CX_INLINE cx_bytes16 cx_swizzle(cx_bytes16 table, cx_bytes16 indexes)
{
    return (cx_bytes16)CX_APPLY(i8x16_swizzle, table, indexes);
}

CX_INLINE cx_lanes cx_lanes_negative(cx_vector vector)
{
    return wasm_i32x4_bitmask((v128_t)vector);
}

CX_INLINE cx_lanes cx_lanes_zero(cx_vector vector)
{
    return cx_lanes_negative((cx_vector)(vector == 0));
}

CX_INLINE cx_shorts cx_shorts_min(cx_shorts a, cx_shorts b)
{
    return (cx_shorts)CX_APPLY(i16x8_min, a, b);
}

CX_INLINE cx_shorts cx_shorts_max(cx_shorts a, cx_shorts b)
{
    return (cx_shorts)CX_APPLY(i16x8_max, a, b);
}

CX_INLINE cx_shorts cx_shorts_if_meeting(cx_shorts a, cx_shorts b, cx_shorts value)
{
    return value & ~cx_as_mask((a & b) == 0);
}

CX_INLINE cx_shorts cx_shorts_unless_meeting(cx_shorts a, cx_shorts b, cx_shorts value)
{
    return value & cx_as_mask((a & b) == 0);
}

CX_INLINE cx_lanes cx_short_lanes_zero(cx_shorts vector)
{
    return wasm_i16x8_bitmask((v128_t)(vector == 0));
}

CX_INLINE cx_byte_pairs cx_byte_pairs_zip_low(cx_byte_pairs a, cx_byte_pairs b)
{
    return __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

CX_INLINE cx_byte_pairs cx_byte_pairs_zip_high(cx_byte_pairs a, cx_byte_pairs b)
{
    return __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

CX_INLINE cx_byte_pairs cx_byte_pairs_min(cx_byte_pairs a, cx_byte_pairs b)
{
    return (cx_byte_pairs)CX_APPLY(u16x8_min, a, b);
}

CX_INLINE cx_byte_pairs cx_byte_pairs_multiply_high(cx_byte_pairs a, cx_byte_pairs b)
{
    v128_t low = wasm_u32x4_shr(CX_APPLY(u32x4_extmul_low_u16x8, a, b), 16);
    v128_t high = wasm_u32x4_shr(CX_APPLY(u32x4_extmul_high_u16x8, a, b), 16);
    return (cx_byte_pairs)wasm_u16x8_narrow_i32x4(low, high);
}

CX_INLINE cx_floats cx_floats_min(cx_floats a, cx_floats b)
{
    return (cx_floats)CX_APPLY(f32x4_pmin, b, a);
}

CX_INLINE cx_floats cx_floats_max(cx_floats a, cx_floats b)
{
    return (cx_floats)CX_APPLY(f32x4_pmax, b, a);
}

CX_INLINE unsigned cx_bytes16_mask(cx_bytes16 bytes)
{
    return wasm_i8x16_bitmask((v128_t)bytes);
}

CX_INLINE bool cx_vectors_disjoint(cx_vector a, cx_vector b)
{
    return !wasm_v128_any_true((v128_t)(a & b));
}

#endif
