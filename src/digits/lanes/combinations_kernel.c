/* Cells that differ and hold one of some sets of values, such as the combinations of a cage. */
#include "digits/lanes/sets.h"

/* The values that the cells must have, because the rest of some house cannot. */
CX_INLINE cx_sets left_by_houses(const cx_lane_rule *rule, const cx_sets *cells)
{
    cx_sets elsewhere = ~(cx_sets){0};
    for (int i = 0; i < rule->overlap_count; i++)
        elsewhere &= cx_sets_unite(cells, rule->overlaps[i].rest);
    return ~elsewhere;
}

/* A value that the cells must have leaves any other that sees all its places. */
CX_INLINE void claim(const cx_lane_rule *rule, cx_sets *cells, cx_sets required)
{
    for (int i = 0; i < rule->onlooker_count; i++)
        cx_sets_keep(cells, rule->onlookers[i].cells,
                     ~required | cx_sets_unite(cells, rule->onlookers[i].unseen));
}

/*
 * Deals one set to the cells, by a pass of hidden singles and then one of naked singles. Returns
 * the values that still have a place, or nothing where some cell has none.
 */
CX_INLINE cx_sets deal(cx_sets set, const cx_sets *domains, cx_sets shared, int count,
                       cx_sets *options)
{
    cx_sets placed = {0}, added = {0}, covered = {0}, least = ~(cx_sets){0};
    for (int i = 0; i < count; i++) {
        options[i] = cx_sets_force(domains[i] & set, ~shared);
        placed |= cx_sets_if_decided(options[i]);
        added += cx_sets_if_decided(options[i]);
    }
    for (int i = 0; i < count; i++) {
        options[i] &= ~placed | cx_sets_decided(options[i]);
        least = cx_byte_pairs_min(least, options[i]);
        covered |= options[i];
    }
    return covered & ~cx_sets_empty(least) & (cx_sets)(added == placed);
}

CX_INLINE void narrow(const cx_lane_rule *rule, cx_sets *cells, int count)
{
    cx_sets domains[CX_LANE_MAX_SIZE], support[CX_LANE_MAX_SIZE], options[CX_LANE_MAX_SIZE];
    cx_occurrences seen = {0};
    for (int i = 0; i < count; i++) {
        cx_occurrences_add(&seen, domains[i] = cells[rule->cells[i]]);
        support[i] = (cx_sets){0};
    }
    cx_sets needed = left_by_houses(rule, cells) & seen.once, required = ~(cx_sets){0};
    for (int row = 0; row < rule->row_count; row++) {
        cx_sets set = cx_sets_of(rule->rows[row]);
        cx_sets fits = (cx_sets)(deal(set, domains, seen.twice, count, options) == (set | needed));
        for (int i = 0; i < count; i++)
            support[i] |= options[i] & fits;
        required &= set | ~fits;
    }
    for (int i = 0; i < count; i++)
        cells[rule->cells[i]] = support[i];
    claim(rule, cells, required);
}

void CX_KERNEL(cx_lanes_combinations)(const cx_lane_rule *rule, cx_sets *cells)
{
    /* With its size fixed, a small cage stays in registers. */
    if (rule->count == 2)
        narrow(rule, cells, 2);
    else if (rule->count == 3)
        narrow(rule, cells, 3);
    else if (rule->count == 4)
        narrow(rule, cells, 4);
    else if (rule->count == 5)
        narrow(rule, cells, 5);
    else
        narrow(rule, cells, rule->count);
}
