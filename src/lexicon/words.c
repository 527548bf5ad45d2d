/*
 * The index is built 64 words at a time, without a step for each letter of each word. Transposing
 * the words as a matrix of bits gives, for each position, six planes: plane b is the set of words
 * whose letter there has bit b. A letter's bitset is then an AND of planes and their complements.
 *
 *     word 0   c = 000010            plane 0   0 1 0
 *     word 1   d = 000011     ->     plane 1   1 1 1     ->    c = ~plane 0 & plane 1 & ~plane 2...
 *     word 2   c = 000010            plane 2   0 0 0
 */
#include "lexicon/words.h"

#include "base/bits.h"
#include "lexicon/bytes16.h"

#define BLOCK 64

/* Byte p of each vector belongs to position p: all sixteen positions are transposed at once. */
typedef uint64_t halves __attribute__((vector_size(CX_BYTES16)));

/* Swaps the bits of `high` that `mask` selects with those `shift` places further up in `low`. */
CX_INLINE void swap_bits(halves *low, halves *high, int shift, uint64_t mask)
{
    halves changed = ((*low >> shift) ^ *high) & mask;
    *high ^= changed;
    *low ^= changed << shift;
}

/* Three of the six rounds of a 64 x 64 transposition, on eight rows that are `step` apart. */
CX_INLINE void transpose_eight(halves *rows, int step, const uint64_t masks[3])
{
    halves held[8];
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        held[i] = rows[i * step];
#pragma GCC unroll 3
    for (int round = 0; round < 3; round++) {
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            if (!(i & (1 << round)))
                swap_bits(&held[i], &held[i | (1 << round)], step << round, masks[round]);
        }
    }
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        rows[i * step] = held[i];
}

/* In each half, bit c of row r becomes bit r of row c. */
static void transpose(halves rows[BLOCK])
{
    const uint64_t bit_masks[] = {0x5555555555555555U, 0x3333333333333333U, 0x0F0F0F0F0F0F0F0FU};
    const uint64_t byte_masks[] = {0x00FF00FF00FF00FFU, 0x0000FFFF0000FFFFU, 0x00000000FFFFFFFFU};
    for (int i = 0; i < 8; i++)
        transpose_eight(rows + 8 * i, 1, bit_masks);
    for (int i = 0; i < 8; i++)
        transpose_eight(rows + i, 8, byte_masks);
}

/* Which byte of a uint64, from the lowest, is the one at this place in memory. */
CX_INLINE int byte_rank(int place)
{
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? place : 7 - place;
}

/* Splits a set of words eight ways, by three planes. */
CX_INLINE void split_by_planes(halves set, const halves *planes, halves parts[8])
{
#pragma GCC unroll 8
    for (int value = 0; value < 8; value++) {
        parts[value] = set & (value & 1 ? planes[0] : ~planes[0]) &
                       (value & 2 ? planes[1] : ~planes[1]) & (value & 4 ? planes[2] : ~planes[2]);
    }
}

/* Transposes the vectors that start at a position in a block's words. Absent words are zeros. */
static void planes_of_block(const cx_words *words, size_t block, int position, halves planes[BLOCK])
{
    size_t first = block * BLOCK;
    size_t count = first < words->count ? CX_MIN(words->count - first, BLOCK) : 0;
    for (size_t i = 0; i < count; i++)
        planes[i] = (halves)cx_bytes16_load(cx_words_at(words, (uint32_t)(first + i)) + position);
    memset(planes + count, 0, (BLOCK - count) * sizeof *planes);
    if (count > 0)
        transpose(planes);
}

static uint64_t words_in_block(const cx_words *words, size_t block)
{
    size_t first = block * BLOCK;
    return first < words->count ? cx_bits_below((int)CX_MIN(words->count - first, BLOCK)) : 0;
}

/* Indexes up to sixteen positions of two neighbouring blocks, which fill one vector of a bitset. */
static void index_two_blocks(const cx_words *words, size_t block, int first_position,
                             uint64_t *index)
{
    halves planes[2][BLOCK];
    planes_of_block(words, block, first_position, planes[0]);
    planes_of_block(words, block + 1, first_position, planes[1]);
    const halves present = {words_in_block(words, block), words_in_block(words, block + 1)};
    const size_t blocks = words->blocks;
    const int alphabet_size = words->alphabet_size;
    uint64_t *bitset = index + (size_t)(first_position * alphabet_size) * blocks + block;

    for (int place = 0; place < CX_MIN(words->length - first_position, CX_BYTES16); place++) {
        halves bits[6], low[8], high[8];
#pragma GCC unroll 6
        for (int bit = 0; bit < 6; bit++) {
            int row = 8 * byte_rank(place % 8) + bit;
            bits[bit] = (halves){planes[0][row][place / 8], planes[1][row][place / 8]};
        }
        split_by_planes(present, bits, low);
        split_by_planes(present, bits + 3, high);
        for (int letter = 0; letter < alphabet_size; letter++, bitset += blocks) {
            halves set = low[letter & 7] & high[letter >> 3];
            if (block + 1 < blocks)
                memcpy(bitset, &set, sizeof set);
            else
                *bitset = set[0];
        }
    }
}

bool cx_words_index(cx_words *words, int alphabet_size, cx_arena *arena)
{
    size_t length = (size_t)words->length, blocks = cx_bitset_words(words->count);
    size_t bitsets_size = length * (size_t)alphabet_size * blocks;
    uint64_t *index =
        cx_arena_alloc_aligned(arena, bitsets_size * sizeof *index + CX_WORDS_PADDING);
    if (!index)
        return false;
    words->alphabet_size = alphabet_size;
    words->blocks = blocks;
    words->index = index;
    for (int position = 0; position < words->length; position += CX_BYTES16) {
        for (size_t block = 0; block < blocks; block += 2)
            index_two_blocks(words, block, position, index);
    }
    memset(index + bitsets_size, 0, CX_WORDS_PADDING);
    return true;
}

uint32_t cx_words_scoring(const cx_words *words, int min_score)
{
    uint32_t low = 0, high = words->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (words->scores[middle] >= min_score)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

uint32_t cx_words_find(const cx_words *words, const cx_letter *letters)
{
    for (size_t block = 0; block < words->blocks; block++) {
        uint64_t matching = UINT64_MAX;
        for (int position = 0; position < words->length && matching; position++) {
            if (letters[position] >= words->alphabet_size)
                return CX_NO_WORD;
            matching &= cx_words_with(words, position, letters[position])[block];
        }
        if (matching)
            return (uint32_t)(block * BLOCK) + (uint32_t)cx_bits_first(matching);
    }
    return CX_NO_WORD;
}
