/*
 * Reading a list of words for a kernel, eight positions at a time. Each letter becomes one bit in
 * a 32-bit lane, so that one test checks eight letters and one OR gathers them:
 *
 *     word      C        A        T        (the bytes that follow, which are ignored)
 *     lane      ..00100  ..00001  1<<19    ...
 *
 * A window is eight positions and 32 letters. A letter outside the window leaves its lane empty, so
 * a long word or a large alphabet only takes more windows.
 */
#ifndef CX_SEARCH_WORDS_PROPAGATE_WORD_SCAN_H
#define CX_SEARCH_WORDS_PROPAGATE_WORD_SCAN_H

#include "base/bits.h"

#ifndef CX_KERNEL_SCALAR
#include <immintrin.h>
#endif

enum {
    CX_WINDOW_POSITIONS = 8,
    CX_WINDOW_LETTERS = 32
};

typedef struct cx_window {
    const uint8_t *letters; /* of word 0, at the window's first position */
    size_t stride;
    int positions;
    int first_letter;
} cx_window;

#ifdef CX_KERNEL_SCALAR

CX_INLINE uint32_t cx_lane_of(cx_window window, uint32_t word, int position)
{
    uint64_t bit = cx_bit(window.letters[word * window.stride + (size_t)position]);
    return (uint32_t)(bit >> window.first_letter);
}

/* Copies the words that have no `forbidden` letter, and returns their number. */
CX_INLINE uint32_t cx_window_filter(cx_window window, const uint32_t *forbidden,
                                    const uint32_t *words, uint32_t count, uint32_t *kept)
{
    for (int position = 0; position < window.positions; position++) {
        uint32_t total = 0;
        uint32_t letters = forbidden[position];
        for (uint32_t i = 0; i < count; i++) {
            uint32_t word = words[i];
            kept[total] = word;
            total += (cx_lane_of(window, word, position) & letters) == 0;
        }
        words = kept;
        count = total;
    }
    return count;
}

/* Gathers the letters that the words have at each position. */
CX_INLINE void cx_window_gather(cx_window window, const uint32_t *words, uint32_t count,
                                uint32_t *found)
{
    for (int position = 0; position < window.positions; position++) {
        uint32_t letters = 0;
        for (uint32_t i = 0; i < count; i++)
            letters |= cx_lane_of(window, words[i], position);
        found[position] = letters;
    }
}

#else

CX_INLINE __m256i cx_lanes_of(cx_window window, uint32_t word)
{
    __m128i bytes = _mm_loadl_epi64((const void *)(window.letters + word * window.stride));
    __m256i codes =
        _mm256_sub_epi32(_mm256_cvtepu8_epi32(bytes), _mm256_set1_epi32(window.first_letter));
    return _mm256_sllv_epi32(_mm256_set1_epi32(1), codes);
}

CX_INLINE uint32_t cx_window_filter(cx_window window, const uint32_t *forbidden,
                                    const uint32_t *words, uint32_t count, uint32_t *kept)
{
    __m256i letters = _mm256_loadu_si256((const void *)forbidden);
    size_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t word = words[i];
        kept[total] = word;
        total += (size_t)_mm256_testz_si256(cx_lanes_of(window, word), letters);
    }
    return (uint32_t)total;
}

CX_INLINE void cx_window_gather(cx_window window, const uint32_t *words, uint32_t count,
                                uint32_t *found)
{
    __m256i letters = _mm256_setzero_si256();
    for (uint32_t i = 0; i < count; i++)
        letters = _mm256_or_si256(letters, cx_lanes_of(window, words[i]));
    _mm256_storeu_si256((void *)found, letters);
}

#endif

#endif
