/* Seeded random numbers (SplitMix64) and hashes, the same on every machine. */
#ifndef CX_BASE_RANDOM_H
#define CX_BASE_RANDOM_H

#include "base/span.h"

typedef struct cx_random {
    uint64_t state;
} cx_random;

static inline uint64_t cx_scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

/* Each stream of a seed is unrelated to its others. */
static inline cx_random cx_random_start(uint64_t seed, uint64_t stream)
{
    return (cx_random){cx_scramble(cx_scramble(seed + 1) + stream)};
}

static inline uint64_t cx_random_next(cx_random *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    return cx_scramble(random->state);
}

/* A number from 0 to bound - 1. */
static inline uint32_t cx_random_below(cx_random *random, uint32_t bound)
{
    return (uint32_t)(((cx_random_next(random) >> 32) * bound) >> 32);
}

void cx_shuffle(cx_random *random, void *items, size_t count, size_t item_size);

/* For tables and for telling texts apart, not for security. */
uint64_t cx_hash(cx_span bytes);

#endif
