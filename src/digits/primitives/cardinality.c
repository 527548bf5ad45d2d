/* A global cardinality constraint: it says how often each value may stand among some cells. */
#include "digits/primitives/primitive.h"

/* For each value: the cells that have it, those that might, and the counts that are still open. */
typedef struct value_counts {
    int placed[CX_BOARD_MAX_SIZE], possible[CX_BOARD_MAX_SIZE];
    uint64_t counts[CX_BOARD_MAX_SIZE];
} value_counts;

/* Keeps the counts that can add up to the number of cells. */
static void keep_counts_that_add_up(const cx_primitive *rule, uint64_t *counts)
{
    uint64_t before[CX_BOARD_MAX_SIZE + 1] = {1};
    for (int value = 0; value < rule->size; value++)
        for (uint64_t left = counts[value]; left; left &= left - 1)
            before[value + 1] |= before[value] << cx_bits_first(left);
    uint64_t wanted = cx_bit(rule->count);
    for (int value = rule->size - 1; value >= 0; value--) {
        uint64_t wanted_before = 0;
        for (uint64_t left = counts[value]; left; left &= left - 1) {
            uint64_t rest = (wanted >> cx_bits_first(left)) & before[value];
            if (!rest)
                counts[value] &= ~cx_bit(cx_bits_first(left));
            wanted_before |= rest;
        }
        wanted = wanted_before;
    }
}

static void count_values(const cx_primitive *rule, const uint64_t *domains, value_counts *found)
{
    for (int i = 0; i < rule->count; i++) {
        found->placed[cx_bits_first(domains[i])] += !cx_bits_several(domains[i]);
        for (uint64_t left = domains[i]; left; left &= left - 1)
            found->possible[cx_bits_first(left)]++;
    }
    for (int value = 0; value < rule->size; value++)
        found->counts[value] = rule->uses[value] & cx_bits_below(found->possible[value] + 1) &
                               ~cx_bits_below(CX_MIN(found->placed[value], 63));
    if (rule->count < 64)
        keep_counts_that_add_up(rule, found->counts);
}

static bool narrow(const cx_primitive *rule, uint64_t *domains)
{
    value_counts found = {0};
    count_values(rule, domains, &found);
    uint64_t used_up = 0, needed = 0;
    for (int value = 0; value < rule->size; value++) {
        if (!found.counts[value])
            return false;
        int most = cx_bits_last(found.counts[value]);
        used_up |= (uint64_t)(most < 63 && most == found.placed[value]) << value;
        needed |= (uint64_t)(cx_bits_first(found.counts[value]) == found.possible[value]) << value;
    }
    for (int i = 0; i < rule->count; i++) {
        if (!cx_bits_several(domains[i]))
            continue;
        uint64_t forced = domains[i] & needed;
        domains[i] = (forced ? forced : domains[i]) & ~used_up;
        if (!domains[i] || cx_bits_several(forced))
            return false;
    }
    return true;
}

const cx_primitive_type cx_cardinality = {narrow, cx_widen_by_trial};
