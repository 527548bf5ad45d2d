/* The sampler's sweeps. Where vectors are narrower than the walks are many, it takes two turns. */
#define CX_NARROW_VECTORS
#include "base/vector.h"
#include "search/domain/sampler.h"

typedef cx_floats floats __attribute__((may_alias));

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
    return cx_floats_max(value, (floats){0} + least);
}

CX_INLINE floats at_most(floats value, float most)
{
    return cx_floats_min(value, (floats){0} + most);
}

/* Marsaglia's xorshift. */
CX_INLINE floats next_fraction(cx_vector *state)
{
    *state ^= *state << 13;
    *state ^= *state >> 17;
    *state ^= *state << 5;
    return __builtin_convertvector((cx_signed_vector)(*state >> 16), floats) * (1.0F / 65536);
}

static void draw_luck(cx_sampler *sampler, int first)
{
    cx_vector state;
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
    cx_signed_vector flawed = {0};
    for (uint32_t group = 0; group < sampler->group_count; group++) {
        cx_signed_vector phase = {0};
        for (uint32_t i = sampler->groups.starts[group]; i < sampler->groups.starts[group + 1]; i++)
            phase -= *turn_of(&sampler->odds[sampler->groups.items[i]], first) > 1;
        flawed |= (phase > 1) | (phase < (int32_t)sampler->exact[group]);
    }
    for (int lane = 0; lane < CX_LANES; lane++)
        if (!flawed[lane])
            return first + lane;
    return -1;
}

int CX_KERNEL(cx_sampler_shake)(cx_sampler *sampler)
{
    int solved = -1;
    for (int first = 0; first < CX_WALKS; first += CX_LANES) {
        draw_luck(sampler, first);
        for (int i = 0; i < CX_SWEEPS_PER_SHAKE; i++)
            sweep(sampler, first);
        solved = solved >= 0 ? solved : solved_walk(sampler, first);
    }
    return solved;
}
