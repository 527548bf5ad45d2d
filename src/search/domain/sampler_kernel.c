/* The sampler's sweeps. Where vectors are narrower than the walks are many, it takes two turns. */
#include "search/domain/sampler.h"

#if !defined(CX_KERNEL_SCALAR)
#include <immintrin.h>
#define NATIVE(name) _mm256_##name
#define WIDTH CX_WALKS
#elif defined(__SSE2__)
#include <emmintrin.h>
#define NATIVE(name) _mm_##name
#define WIDTH 4
#else
#define WIDTH 4
#endif

typedef float floats __attribute__((vector_size(4 * WIDTH), may_alias));
typedef int32_t integers __attribute__((vector_size(4 * WIDTH)));
typedef uint32_t bits __attribute__((vector_size(4 * WIDTH)));

/*
 * The share of an atom's own weight that counts against it, and the range of its luck. Less doubt
 * freezes a walk and more melts it. No setting suits every puzzle, so each walk has its own.
 */
static const cx_walks DOUBT = {{.15F, .14F, .14F, .14F, .13F, .13F, .12F, .12F}};
static const cx_walks NOISE = {{.45F, .50F, .60F, .70F, .60F, .80F, .80F, 1.0F}};

/* These keep every product within the range of normal numbers. */
static const float LEAST_WEIGHT = 1e-7F, MOST_WEIGHT = 1e7F, LEAST_ODDS = 1e-30F;

CX_INLINE floats *turn_of(cx_walks *walks, int first)
{
    return (floats *)(void *)&walks->of[first];
}

CX_INLINE floats at_least(floats value, float least)
{
#ifdef NATIVE
    return NATIVE(max_ps)(value, (floats){0} + least);
#else
    for (int lane = 0; lane < WIDTH; lane++)
        value[lane] = value[lane] > least ? value[lane] : least;
    return value;
#endif
}

CX_INLINE floats at_most(floats value, float most)
{
#ifdef NATIVE
    return NATIVE(min_ps)(value, (floats){0} + most);
#else
    for (int lane = 0; lane < WIDTH; lane++)
        value[lane] = value[lane] < most ? value[lane] : most;
    return value;
#endif
}

/* Marsaglia's xorshift. */
CX_INLINE floats next_fraction(bits *state)
{
    *state ^= *state << 13;
    *state ^= *state >> 17;
    *state ^= *state << 5;
    return __builtin_convertvector((integers)(*state >> 16), floats) * (1.0F / 65536);
}

static void draw_luck(cx_sampler *sampler, int first)
{
    bits state;
    floats range;
    memcpy(&state, &sampler->noise[first], sizeof state);
    memcpy(&range, &NOISE.of[first], sizeof range);
    for (uint32_t atom = 0; atom < sampler->atom_count; atom++) {
        floats luck = 1 + range * next_fraction(&state);
        *turn_of(&sampler->odds[atom], first) *= luck / *turn_of(&sampler->luck[atom], first);
        *turn_of(&sampler->luck[atom], first) = luck;
    }
    memcpy(&sampler->noise[first], &state, sizeof state);
}

static void sweep(const cx_sampler *shared, int first)
{
    const cx_sampler sampler = *shared; /* which no store can then be thought to change */
    floats doubt;
    memcpy(&doubt, &DOUBT.of[first], sizeof doubt);
    floats trust = 1 - doubt;
    for (uint32_t group = 0; group < sampler.group_count; group++) {
        uint32_t start = sampler.groups.starts[group];
        uint32_t count = sampler.groups.starts[group + 1] - start;
        const uint32_t *atoms = sampler.groups.items + start;
        cx_walks *against = sampler.against + start;

        /* An atom's weight is its odds in the eyes of its other groups. */
        floats weights[64];
        floats total = (floats){0} + (float)!sampler.exact[group];
        for (uint32_t i = 0; i < count; i++) {
            weights[i] = *turn_of(&sampler.odds[atoms[i]], first) * *turn_of(&against[i], first);
            total += weights[i];
        }
        for (uint32_t i = 0; i < count; i++) {
            floats rivals =
                at_most(at_least(total - weights[i] * trust, LEAST_WEIGHT), MOST_WEIGHT);
            *turn_of(&against[i], first) = rivals;
            *turn_of(&sampler.odds[atoms[i]], first) = at_least(weights[i] / rivals, LEAST_ODDS);
        }
    }
}

static int solved_walk(const cx_sampler *sampler, int first)
{
    integers flawed = {0};
    for (uint32_t group = 0; group < sampler->group_count; group++) {
        integers phase = {0};
        for (uint32_t i = sampler->groups.starts[group]; i < sampler->groups.starts[group + 1]; i++)
            phase -= *turn_of(&sampler->odds[sampler->groups.items[i]], first) > 1;
        flawed |= (phase > 1) | (phase < (int32_t)sampler->exact[group]);
    }
    for (int lane = 0; lane < WIDTH; lane++)
        if (!flawed[lane])
            return first + lane;
    return -1;
}

int CX_KERNEL(cx_sampler_shake)(cx_sampler *sampler)
{
    int solved = -1;
    for (int first = 0; first < CX_WALKS; first += WIDTH) {
        draw_luck(sampler, first);
        for (int i = 0; i < CX_SWEEPS_PER_SHAKE; i++)
            sweep(sampler, first);
        solved = solved >= 0 ? solved : solved_walk(sampler, first);
    }
    return solved;
}
