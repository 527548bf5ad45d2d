/* Cells with a given total. It adds up bit numbers, each 1 below its value. */
#include "digits/primitives/primitive.h"

enum {
    /* A sum with more ways to be made than this many steps can list gets the weaker reasoning. */
    MAX_LISTING_STEPS = 400,
};

/* ---- Reasoning that lets values repeat ---- */

/* The totals that can be had by adding a member of each set, as far as they are below 64. */
static uint64_t add_sets(uint64_t totals, uint64_t values)
{
    uint64_t sums = 0;
    for (; values; values &= values - 1)
        sums |= totals << cx_bits_first(values);
    return sums;
}

/* Keeps just the values that can make the total, which is `slack` above the least possible. */
static bool narrow_exactly(uint64_t *domains, int count, int slack)
{
    uint64_t before[CX_PRIMITIVE_MAX_CELLS + 1];
    before[0] = 1;
    for (int i = 0; i < count; i++)
        before[i + 1] = add_sets(before[i], domains[i] >> cx_bits_first(domains[i]));
    if (!(before[count] & cx_bit(slack)))
        return false;
    uint64_t wanted = cx_bit(slack);
    for (int i = count - 1; i >= 0; i--) {
        int least = cx_bits_first(domains[i]);
        uint64_t wanted_before = 0;
        for (uint64_t values = domains[i]; values; values &= values - 1) {
            uint64_t rest = (wanted >> (cx_bits_first(values) - least)) & before[i];
            if (!rest)
                domains[i] &= ~cx_bit(cx_bits_first(values));
            wanted_before |= rest;
        }
        wanted = wanted_before;
    }
    return true;
}

static bool narrow_by_totals(const cx_primitive *sum, uint64_t *domains)
{
    int slack = sum->total - sum->count, excess = -slack;
    for (int i = 0; i < sum->count; i++) {
        slack -= cx_bits_first(domains[i]);
        excess += cx_bits_last(domains[i]);
    }
    if (slack < 0 || excess < 0)
        return false;
    if (slack < 64)
        return narrow_exactly(domains, sum->count, slack);
    for (int i = 0; i < sum->count; i++)
        domains[i] &= ~cx_bits_below(CX_MAX(0, cx_bits_last(domains[i]) - excess));
    return true;
}

/* ---- Reasoning about the sets of distinct values that make the total ---- */

typedef struct set_listing {
    const uint64_t *domains;
    int count;
    uint64_t supported[CX_BOARD_MAX_SIZE];
    int steps_left;
    bool any_will_do;
} set_listing;

/* Deals a set of values to the cells by naked and hidden singles, and notes where each can go. */
static void try_set(set_listing *list, uint64_t set)
{
    uint64_t options[CX_PRIMITIVE_MAX_CELLS];
    for (int i = 0; i < list->count; i++)
        options[i] = list->domains[i] & set;
    for (bool narrowed = true; narrowed;) {
        uint64_t once = 0, twice = 0, placed = 0;
        for (int i = 0; i < list->count; i++) {
            twice |= once & options[i];
            once |= options[i];
            if (!cx_bits_several(options[i])) {
                if (!(options[i] & ~placed))
                    return;
                placed |= options[i];
            }
        }
        if (once != set)
            return;
        narrowed = false;
        for (int i = 0; i < list->count; i++) {
            if (!cx_bits_several(options[i]) || !(options[i] & (placed | ~twice)))
                continue;
            uint64_t only_here = options[i] & ~twice;
            if (cx_bits_several(only_here))
                return;
            options[i] = only_here ? only_here : options[i] & ~placed;
            narrowed = true;
        }
    }
    bool all_supported = true;
    for (int i = 0; i < list->count; i++)
        all_supported &= (list->supported[i] |= options[i]) == list->domains[i];
    if (all_supported || list->any_will_do)
        list->steps_left = 0;
}

/* Completes `set` in each way with `missing` values from `pool` that add up to `total`. */
static void list_sets(set_listing *list, uint64_t set, uint64_t pool, int missing, int total)
{
    if (missing == 1) {
        if (total < 64 && (pool & cx_bit(total)))
            try_set(list, set | cx_bit(total));
        return;
    }
    int steps_between = missing * (missing - 1) / 2;
    while (pool && list->steps_left > 0) {
        int largest = cx_bits_last(pool);
        pool &= ~cx_bit(largest);
        list->steps_left--;
        if (largest * missing - steps_between < total)
            return;
        if (largest <= total)
            list_sets(list, set | cx_bit(largest), pool, missing - 1, total - largest);
    }
}

static bool narrow_by_sets(const cx_primitive *sum, uint64_t *domains, bool verdict_only)
{
    if (sum->count > sum->size)
        return false;
    uint64_t placed = 0, pool = 0;
    int missing = sum->count, total = sum->total - sum->count;
    for (int i = 0; i < sum->count; i++) {
        pool |= domains[i];
        if (cx_bits_several(domains[i]))
            continue;
        if (placed & domains[i])
            return false;
        placed |= domains[i];
        missing--;
        total -= cx_bits_first(domains[i]);
    }
    if (missing == 0 || total < 0)
        return total == 0;

    set_listing list = {domains, sum->count, {0}, MAX_LISTING_STEPS, verdict_only};
    list_sets(&list, placed, pool & ~placed, missing, total);
    if (list.steps_left > 0)
        memcpy(domains, list.supported, (size_t)sum->count * sizeof *domains);
    return domains[0] != 0;
}

/* ---- The propagator ---- */

static bool narrow(const cx_primitive *sum, uint64_t *domains)
{
    return narrow_by_totals(sum, domains) &&
           (!sum->distinct || narrow_by_sets(sum, domains, false));
}

static bool fails_with(const cx_primitive *sum, const uint64_t *domains, int index, uint64_t wider)
{
    uint64_t trial[CX_PRIMITIVE_MAX_CELLS];
    memcpy(trial, domains, (size_t)sum->count * sizeof *trial);
    trial[index] = wider;
    return !narrow_by_totals(sum, trial) || (sum->distinct && !narrow_by_sets(sum, trial, true));
}

/* A sum mostly fails for being too large or too small, so tries opening each end of each domain. */
static void widen(const cx_primitive *sum, uint64_t *domains)
{
    for (int i = 0; i < sum->count; i++) {
        uint64_t upwards = cx_bits_below(sum->size) & ~cx_bits_below(cx_bits_first(domains[i]));
        if (upwards != domains[i] && fails_with(sum, domains, i, upwards))
            domains[i] = upwards;
        uint64_t downwards = cx_bits_below(cx_bits_last(domains[i]) + 1);
        if (downwards != domains[i] && fails_with(sum, domains, i, downwards))
            domains[i] = downwards;
    }
}

const cx_primitive_type cx_sum_of = {narrow, widen};
