/* Sets of small numbers: in one word, or in an array of words. */
#ifndef CX_BASE_BITS_H
#define CX_BASE_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/compiler.h"

CX_INLINE uint64_t cx_bit(int index)
{
    return (uint64_t)1 << index;
}

/* The set {0, ..., count - 1}, for a count up to 64. */
CX_INLINE uint64_t cx_bits_below(int count)
{
    return count >= 64 ? UINT64_MAX : cx_bit(count) - 1;
}

CX_INLINE int cx_bits_count(uint64_t set)
{
    return __builtin_popcountll(set);
}

/* The set must not be empty. */
CX_INLINE int cx_bits_first(uint64_t set)
{
    return __builtin_ctzll(set);
}

/* The set must not be empty. */
CX_INLINE int cx_bits_last(uint64_t set)
{
    return 63 - __builtin_clzll(set);
}

CX_INLINE bool cx_bits_several(uint64_t set)
{
    return (set & (set - 1)) != 0;
}

CX_INLINE bool cx_bits_single(uint64_t set)
{
    return set != 0 && !cx_bits_several(set);
}

/* Loops over the members of a set in one word, as it is when the loop starts. */
#define CX_EACH_BIT(member, set) \
    for (int64_t member##_left = (int64_t)(set), (member); cx_take_bit(&member##_left, &(member));)

CX_INLINE bool cx_take_bit(int64_t *set, int64_t *member)
{
    if (*set == 0)
        return false;
    *member = cx_bits_first((uint64_t)*set);
    *set = (int64_t)((uint64_t)*set & ((uint64_t)*set - 1));
    return true;
}

/* 256 times the base-2 logarithm, drawn straight between powers of two. `number` is not 0. */
CX_INLINE int32_t cx_logarithm(uint64_t number)
{
    int whole = cx_bits_last(number);
    return whole * 256 + (int32_t)((number << (63 - whole) >> 55) & 255);
}

/* Up to eight bytes as a number, whatever the machine's byte order. */
CX_INLINE uint64_t cx_little_endian(const void *bytes, size_t size)
{
    uint64_t word = 0;
    memcpy(&word, bytes, size);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

CX_INLINE size_t cx_bitset_words(size_t members)
{
    return (members + 63) / 64;
}

CX_INLINE bool cx_bitset_has(const uint64_t *set, size_t member)
{
    return (set[member / 64] >> (member % 64)) & 1;
}

CX_INLINE void cx_bitset_add(uint64_t *set, size_t member)
{
    set[member / 64] |= cx_bit((int)(member % 64));
}

CX_INLINE void cx_bitset_remove(uint64_t *set, size_t member)
{
    set[member / 64] &= ~cx_bit((int)(member % 64));
}

/* For qsort and bsearch. */
static inline int cx_compare_uint64(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

#endif
