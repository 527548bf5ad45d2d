/*
 * A weighted sum, by bounds that know which cells differ. The most that cells can add up to is the
 * least of their mirror images, so one routine serves both ends.
 */
#include "digits/lanes/sets.h"

/* The cheapest way to give different values to some cells, heeding only each one's lowest. */
typedef struct cheapest {
    cx_sets taken;
    cx_sets crowded; /* values past which some cell was pushed */
} cheapest;

/* Adding a bit carries it along a run of ones, to the first value that is not in the set. */
CX_INLINE cx_sets first_gap_from(cx_sets value, cx_sets set)
{
    return (set + value) & ~set;
}

CX_INLINE void take_lowest(cheapest *way, cx_sets lowest)
{
    cx_sets value = first_gap_from(lowest, way->taken);
    way->taken |= value;
    way->crowded |= value - lowest;
}

/* The values up to a cell's ceiling: the top of its crowd, times `reach`, a power of two. */
CX_INLINE cx_sets affordable(cx_sets lowest, cx_sets crowded, cx_sets reach)
{
    return first_gap_from(lowest, crowded) * reach - 1;
}

/* 2 to the power of one more than the steps that the slack pays for, or 0 if it pays for all. */
CX_INLINE cx_sets reach_of(cx_shorts slack, int weight)
{
    cx_sets steps = (cx_sets)slack;
    if (weight > 1)
        steps = cx_byte_pairs_multiply_high(steps, cx_sets_of(0xFFFF / (unsigned)weight + 1));
    return cx_sets_bit(cx_byte_pairs_min(steps, cx_sets_of(15))) << 1;
}

CX_INLINE void narrow(const cx_lane_rule *rule, cx_sets *cells, int size)
{
    struct {
        cx_sets low, high;
    } ends[CX_MAX_TERMS], crowded[CX_MAX_TERMS];
    const uint16_t *members = rule->cells;
    cx_sets slack = cx_sets_of((unsigned)rule->total), excess = -slack;
    for (int number = 0, i = 0; number < rule->group_count; number++) {
        cx_term_group group = rule->groups[number];
        cheapest low = {0}, high = {0};
        for (int end = i + group.count; i < end; i++) {
            cx_sets domains = cells[members[i]];
            take_lowest(&low, ends[i].low = cx_sets_lowest(domains));
            take_lowest(&high, ends[i].high = cx_sets_lowest(cx_sets_mirror(domains, size)));
        }
        crowded[number].low = low.crowded;
        crowded[number].high = high.crowded;
        cx_sets least = cx_sets_sum(low.taken, size);
        cx_sets most = (uint16_t)(group.count * (size + 1)) - cx_sets_sum(high.taken, size);
        slack -= (group.weight > 0 ? least : most) * (uint16_t)group.weight;
        excess += (group.weight > 0 ? most : least) * (uint16_t)group.weight;
    }
    cells[members[0]] &= (cx_sets)((cx_shorts)(slack | excess) >= 0);
    for (int number = 0, i = 0; number < rule->group_count; number++) {
        cx_term_group group = rule->groups[number];
        int weight = group.weight > 0 ? group.weight : -group.weight;
        cx_sets up = reach_of((cx_shorts)(group.weight > 0 ? slack : excess), weight);
        cx_sets down = reach_of((cx_shorts)(group.weight > 0 ? excess : slack), weight);
        for (int end = i + group.count; i < end; i++)
            cells[members[i]] &=
                affordable(ends[i].low, crowded[number].low, up) &
                cx_sets_mirror(affordable(ends[i].high, crowded[number].high, down), size);
    }
}

void CX_KERNEL(cx_lanes_sum)(const cx_lane_rule *rule, cx_sets *cells, int size)
{
    if (size == 9)
        narrow(rule, cells, 9);
    else
        narrow(rule, cells, size);
}
