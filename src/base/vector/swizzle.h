/* The operations of vector.h that NEON and SIMD128 both make of their one byte shuffle. */
#ifndef CX_BASE_VECTOR_SWIZZLE_H
#define CX_BASE_VECTOR_SWIZZLE_H

/* The table's entry for each index, or 0 for an index above 15. */
CX_INLINE cx_bytes16 cx_swizzle(cx_bytes16 table, cx_bytes16 indexes);

/* The indexes of a lane's bytes, and of those of three lanes with the last to follow. */
#define CX_BYTES_OF(lane) (0x03020100U + 0x04040404U * (lane))
#define CX_ORDER(a, b, c)                                              \
    {                                                                  \
        CX_BYTES_OF(a), CX_BYTES_OF(b), CX_BYTES_OF(c), CX_BYTES_OF(3) \
    }

CX_INLINE cx_vector cx_vector_compress(cx_vector vector, cx_lanes chosen)
{
    static const cx_vector orders[8] = {CX_ORDER(3, 3, 3), CX_ORDER(0, 3, 3), CX_ORDER(1, 3, 3),
                                        CX_ORDER(0, 1, 3), CX_ORDER(2, 3, 3), CX_ORDER(0, 2, 3),
                                        CX_ORDER(1, 2, 3), CX_ORDER(0, 1, 2)};
    return (cx_vector)cx_swizzle((cx_bytes16)vector, (cx_bytes16)orders[chosen & 7]);
}

CX_INLINE cx_byte_pairs cx_bytes_look_up(cx_byte_pairs bytes, const uint8_t table[16])
{
    return (cx_byte_pairs)cx_swizzle((cx_bytes16)cx_vector_load(table), (cx_bytes16)bytes);
}

/* Each of a lane's four bytes gets the number, and looks up the eight bits that are its own. */
CX_INLINE cx_vector cx_vector_load_bits(const uint8_t *bytes, uint8_t first)
{
    const cx_bytes16 spread = {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
    const cx_bytes16 powers = {1, 2, 4, 8, 16, 32, 64, 128};
    cx_bytes16 lowest_bits = (cx_bytes16)cx_vector_of(0x18100800) + first;
    cx_bytes16 numbers = (cx_bytes16)cx_vector_of((uint32_t)cx_little_endian(bytes, 4));
    return (cx_vector)cx_swizzle(powers, cx_swizzle(numbers, spread) - lowest_bits);
}

#endif
