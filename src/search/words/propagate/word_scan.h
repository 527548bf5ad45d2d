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

#define CX_NARROW_VECTORS
#include "base/vector.h"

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

#ifndef CX_HAS_SHUFFLES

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

/* Where a vector has only four lanes, the positions after those take a second pass. */
CX_INLINE int cx_window_end(cx_window window)
{
    return CX_LANES < CX_WINDOW_POSITIONS ? window.positions : CX_LANES;
}

CX_INLINE cx_vector cx_lanes_of(cx_window window, uint32_t word, int position)
{
    return cx_vector_load_bits(window.letters + word * window.stride + position,
                               (uint8_t)window.first_letter);
}

CX_INLINE uint32_t cx_window_filter(cx_window window, const uint32_t *forbidden,
                                    const uint32_t *words, uint32_t count, uint32_t *kept)
{
    for (int position = 0; position < cx_window_end(window); position += CX_LANES) {
        cx_vector letters = cx_vector_load(forbidden + position);
        size_t total = 0;
        for (uint32_t i = 0; i < count; i++) {
            uint32_t word = words[i];
            kept[total] = word;
            total += cx_vectors_disjoint(cx_lanes_of(window, word, position), letters);
        }
        words = kept;
        count = (uint32_t)total;
    }
    return count;
}

CX_INLINE void cx_window_gather(cx_window window, const uint32_t *words, uint32_t count,
                                uint32_t *found)
{
    for (int position = 0; position < cx_window_end(window); position += CX_LANES) {
        cx_vector letters = {0};
        for (uint32_t i = 0; i < count; i++)
            letters |= cx_lanes_of(window, words[i], position);
        cx_vector_store(found + position, letters);
    }
}

#endif

#endif
