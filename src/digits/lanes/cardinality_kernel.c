/* How often each value stands among some cells. It can stand only once in each house. */
#include "digits/lanes/sets.h"

/* A number for each value. */
typedef struct value_tally {
    cx_shorts of[CX_LANE_MAX_SIZE];
} value_tally;

typedef struct use_range {
    value_tally least, most;
} use_range;

CX_INLINE void fill(value_tally *tally, int number, int size)
{
    for (int value = 0; value < size; value++)
        tally->of[value] = cx_shorts_of((int16_t)number);
}

CX_INLINE void count_in(value_tally *tally, cx_sets values, int size)
{
    for (int value = 0; value < size; value++, values >>= 1)
        tally->of[value] += (cx_shorts)(values & 1);
}

/* The set of values for which two tallies agree. */
CX_INLINE cx_sets where_equal(const value_tally *one, const value_tally *other, int size)
{
    cx_sets values = {0};
    for (int value = size - 1; value >= 0; value--)
        values += values - (cx_sets)(one->of[value] == other->of[value]);
    return values;
}

/* Counts the houses of one tiling that could give each value. Returns where the next one starts. */
CX_INLINE int count_houses(const cx_lane_rule *rule, int first, const cx_sets *cells, int size,
                           value_tally *houses)
{
    fill(houses, 0, size);
    for (int covered = 0; covered < rule->count; covered += rule->overlaps[first++].inside.count)
        count_in(houses, cx_sets_unite(cells, rule->overlaps[first].inside), size);
    return first;
}

/* Widens `open` by the counts that one row allows, in the lanes where it fits. */
CX_INLINE void admit_row(const uint16_t *row, const use_range *uses, int count, int size,
                         use_range *open)
{
    use_range within;
    cx_shorts spare = cx_shorts_of((int16_t)count), lacking = spare, fails = {0};
    for (int value = 0; value < size; value++, row += 2) {
        within.least.of[value] =
            cx_shorts_max(uses->least.of[value], cx_shorts_of((int16_t)row[0]));
        within.most.of[value] = cx_shorts_min(uses->most.of[value], cx_shorts_of((int16_t)row[1]));
        fails |= within.least.of[value] > within.most.of[value];
        spare -= within.least.of[value];
        lacking -= within.most.of[value];
    }
    fails |= (spare < 0) | (lacking > 0);
    for (int value = 0; value < size; value++) {
        cx_shorts most = cx_shorts_min(within.most.of[value], within.least.of[value] + spare);
        open->most.of[value] = cx_shorts_max(open->most.of[value], most & ~fails);
        open->least.of[value] =
            cx_shorts_min(open->least.of[value], within.least.of[value] | (fails & INT16_MAX));
    }
}

CX_INLINE void narrow(const cx_lane_rule *rule, cx_sets *cells, int size)
{
    use_range uses, open;
    value_tally places, houses;
    fill(&uses.least, 0, size);
    fill(&places, 0, size);
    for (int i = 0; i < rule->count; i++) {
        count_in(&uses.least, cx_sets_if_decided(cells[rule->cells[i]]), size);
        count_in(&places, cells[rule->cells[i]], size);
    }
    memcpy(&uses.most, &places, (size_t)size * sizeof *places.of);
    for (int next = 0; next < rule->overlap_count;) {
        next = count_houses(rule, next, cells, size, &houses);
        for (int value = 0; value < size; value++)
            uses.most.of[value] = cx_shorts_min(uses.most.of[value], houses.of[value]);
    }

    fill(&open.least, INT16_MAX, size);
    fill(&open.most, 0, size);
    for (int row = 0; row < rule->row_count; row++)
        admit_row(rule->rows + 2 * size * row, &uses, rule->count, size, &open);

    /* A value that needs every house that could give it must stand inside in each. */
    for (int i = 0; i < rule->overlap_count;) {
        int end = count_houses(rule, i, cells, size, &houses);
        for (cx_sets needed = where_equal(&open.least, &houses, size); i < end; i++)
            cx_sets_keep(cells, rule->overlaps[i].rest,
                         ~(needed & cx_sets_unite(cells, rule->overlaps[i].inside)));
    }
    cx_sets used_up = where_equal(&open.most, &uses.least, size);
    cx_sets needed = where_equal(&open.least, &places, size);
    for (int i = 0; i < rule->count; i++) {
        cx_sets domains = cells[rule->cells[i]];
        cells[rule->cells[i]] =
            cx_sets_force(domains, needed) & (~used_up | cx_sets_decided(domains));
    }
    cells[rule->cells[0]] &= (cx_sets)(open.least.of[0] != INT16_MAX);
}

void CX_KERNEL(cx_lanes_cardinality)(const cx_lane_rule *rule, cx_sets *cells, int size)
{
    if (size == 9)
        narrow(rule, cells, 9);
    else
        narrow(rule, cells, size);
}
