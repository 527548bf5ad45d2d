/* Reading bitsets of words, the rows of a pool's index among them, for a kernel. */
#ifndef CX_SEARCH_WORDS_PROPAGATE_ROW_SCAN_H
#define CX_SEARCH_WORDS_PROPAGATE_ROW_SCAN_H

#include <string.h>

#include "base/bits.h"

enum {
    CX_ROW_OVERRUN = 4,   /* how many numbers past its end cx_row_members may write to a list */
    CX_VECTOR_BLOCKS = 4, /* blocks in a vector */
};

typedef uint64_t cx_block_vector
    __attribute__((vector_size(8 * CX_VECTOR_BLOCKS), aligned(8), may_alias));

/* Writes the words of `old` that are in one of the rows or, with `invert`, in none. */
CX_INLINE void cx_rows_sift(const uint64_t *old, const uint64_t *const *rows, size_t count,
                            bool invert, size_t blocks, uint64_t *result)
{
    const size_t stride = (size_t)4 * CX_VECTOR_BLOCKS;
    uint64_t flip = invert ? UINT64_MAX : 0;
    size_t block = 0;
    for (; block + stride <= blocks; block += stride) {
        cx_block_vector any[4] = {{0}};
        for (size_t row = 0; row < count; row++) {
#pragma GCC unroll 4
            for (size_t i = 0; i < 4; i++)
                any[i] |= ((const cx_block_vector *)(rows[row] + block))[i];
        }
#pragma GCC unroll 4
        for (size_t i = 0; i < 4; i++)
            ((cx_block_vector *)(result + block))[i] =
                ((const cx_block_vector *)(old + block))[i] & (any[i] ^ flip);
    }
    for (; block < blocks; block++) {
        uint64_t any = 0;
        for (size_t row = 0; row < count; row++)
            any |= rows[row][block];
        result[block] = old[block] & (any ^ flip);
    }
}

CX_INLINE bool cx_rows_meet(const uint64_t *bits, const uint64_t *row, size_t blocks)
{
    const size_t stride = (size_t)4 * CX_VECTOR_BLOCKS;
    size_t block = 0;
    for (; block + stride <= blocks; block += stride) {
        const cx_block_vector *a = (const cx_block_vector *)(bits + block),
                              *b = (const cx_block_vector *)(row + block);
        cx_block_vector common = (a[0] & b[0]) | (a[1] & b[1]) | (a[2] & b[2]) | (a[3] & b[3]);
        if (common[0] | common[1] | common[2] | common[3])
            return true;
    }
    uint64_t common = 0;
    for (; block < blocks; block++)
        common |= bits[block] & row[block];
    return common != 0;
}

/*
 * Lists the words of a sparse bitset that are not in `except`, and returns their number. How many a
 * block has cannot be predicted, so the empty ones are weeded out without a branch, and the others
 * write four numbers whether they have them or not.
 */
CX_INLINE uint32_t cx_row_members(const uint64_t *bits, const uint64_t *except, size_t blocks,
                                  uint32_t *list)
{
    uint32_t count = 0;
    for (size_t first = 0; first < blocks; first += 64) {
        uint64_t occupied = 0;
        for (size_t i = CX_MIN(blocks - first, 64); i-- > 0;)
            occupied = 2 * occupied + (bits[first + i] != 0);
        for (; occupied; occupied &= occupied - 1) {
            uint32_t block = (uint32_t)first + (uint32_t)cx_bits_first(occupied);
            uint64_t rest = bits[block] & ~except[block];
            uint32_t *next = list + count;
            count += (uint32_t)cx_bits_count(rest);
            do {
#pragma GCC unroll 4
                for (int i = 0; i < CX_ROW_OVERRUN; i++, rest &= rest - 1)
                    *next++ = block * 64 + (uint32_t)cx_bits_first(rest | cx_bit(63));
            } while (rest);
        }
    }
    return count;
}

#endif
