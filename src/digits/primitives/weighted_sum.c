/* A linear equation over cells. It reasons by bounds, and exactly where the slack is small. */
#include <stdlib.h>

#include "digits/primitives/primitive.h"

/* How much more than its least a term is, when its cell has the value of that bit. */
static int64_t rise(int weight, uint64_t domain, int bit)
{
    return (int64_t)weight * (bit - (weight > 0 ? cx_bits_first(domain) : cx_bits_last(domain)));
}

static int64_t spread(int weight, uint64_t domain)
{
    return (int64_t)abs(weight) * (cx_bits_last(domain) - cx_bits_first(domain));
}

/* No term may rise by more than the slack, or stay further below its most than the excess. */
static bool narrow_by_bounds(const cx_primitive *sum, uint64_t *domains, int64_t slack,
                             int64_t excess)
{
    for (int i = 0; i < sum->count; i++) {
        uint64_t domain = domains[i];
        for (uint64_t left = domain; left; left &= left - 1) {
            int64_t up = rise(sum->weights[i], domain, cx_bits_first(left));
            if (up > slack || spread(sum->weights[i], domain) - up > excess)
                domains[i] &= ~cx_bit(cx_bits_first(left));
        }
        if (!domains[i])
            return false;
    }
    return true;
}

/* A set of totals is a word, in which bit k is k above the least. */
static bool narrow_exactly(const cx_primitive *sum, uint64_t *domains, int slack)
{
    uint64_t before[CX_PRIMITIVE_MAX_CELLS + 1];
    before[0] = 1;
    for (int i = 0; i < sum->count; i++) {
        before[i + 1] = 0;
        for (uint64_t left = domains[i]; left; left &= left - 1) {
            int64_t up = rise(sum->weights[i], domains[i], cx_bits_first(left));
            before[i + 1] |= up <= slack ? before[i] << up : 0;
        }
    }
    uint64_t wanted = before[sum->count] & cx_bit(slack);
    for (int i = sum->count; wanted && i-- > 0;) {
        uint64_t domain = domains[i], wanted_before = 0;
        for (uint64_t left = domain; left; left &= left - 1) {
            int64_t up = rise(sum->weights[i], domain, cx_bits_first(left));
            uint64_t rest = up <= slack ? (wanted >> up) & before[i] : 0;
            if (!rest)
                domains[i] &= ~cx_bit(cx_bits_first(left));
            wanted_before |= rest;
        }
        wanted = wanted_before;
    }
    return wanted != 0;
}

static bool narrow(const cx_primitive *sum, uint64_t *domains)
{
    int64_t slack = sum->total, spreads = 0;
    for (int i = 0; i < sum->count; i++) {
        int weight = sum->weights[i];
        int bit = weight > 0 ? cx_bits_first(domains[i]) : cx_bits_last(domains[i]);
        slack -= (int64_t)weight * (bit + 1);
        spreads += spread(weight, domains[i]);
    }
    if (slack < 0 || slack > spreads)
        return false;
    return slack < 64 ? narrow_exactly(sum, domains, (int)slack)
                      : narrow_by_bounds(sum, domains, slack, spreads - slack);
}

const cx_primitive_type cx_weighted_sum = {narrow, cx_widen_by_trial};
