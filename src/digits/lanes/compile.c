/* Turns each primitive into the lanes' rule that suits it, and says what that costs. */
#include <stdlib.h>

#include "digits/lanes/program.h"

enum {
    MOST_COMBINATIONS = 48, /* a sum with more reasons by bounds */
    MOST_CARDINALITY_ROWS = 128,
};

static cx_arena *arena_of(const cx_lane_program *program)
{
    return program->model->arena;
}

static const uint16_t *keep(const cx_lane_program *program, const uint16_t *numbers, int count)
{
    return cx_number_list_keep(arena_of(program), numbers, count).items;
}

static void add_rule(cx_lane_program *program, cx_lane_rule rule, int64_t cost)
{
    program->cost += cost + 2 * rule.count;
    (void)CX_APPEND(arena_of(program), program->rules, program->rule_count, rule);
}

static cx_lane_rule rule_for(const cx_primitive *primitive, cx_lane_rule_type type)
{
    return (cx_lane_rule){type, primitive->count, .cells = primitive->cells};
}

static bool all_differ(const cx_lane_program *program, const cx_primitive *primitive)
{
    return cx_all_peers(&program->peers, primitive->cells, primitive->count);
}

/* ---- Overlaps with houses ---- */

static bool has(cx_number_list list, int number)
{
    for (int i = 0; i < list.count; i++)
        if (list.items[i] == number)
            return true;
    return false;
}

static cx_overlap overlap_with(const cx_lane_program *program, const cx_lane_rule *rule, int house)
{
    uint16_t inside[CX_LANE_MAX_SIZE], rest[CX_LANE_MAX_SIZE];
    int inside_count = 0, rest_count = 0;
    for (int i = 0; i < program->size; i++) {
        uint16_t cell = program->model->houses[house].cells[i];
        *(has((cx_number_list){rule->cells, rule->count}, cell) ? &inside[inside_count++]
                                                                : &rest[rest_count++]) = cell;
    }
    return (cx_overlap){cx_number_list_keep(arena_of(program), inside, inside_count),
                        cx_number_list_keep(arena_of(program), rest, rest_count)};
}

/* How many of the rule's cells each house has. NULL when memory runs out. */
static const uint8_t *count_by_house(const cx_lane_program *program, const cx_lane_rule *rule)
{
    uint8_t *counts = CX_NEW(arena_of(program), uint8_t, (size_t)program->house_count + 1);
    for (int i = 0; counts && i < rule->count; i++) {
        cx_number_list houses = program->houses_of[rule->cells[i]];
        for (int j = 0; j < houses.count; j++)
            counts[houses.items[j]]++;
    }
    return counts;
}

/* ---- Relations ---- */

static void tabulate(cx_value_map *map, int size)
{
    for (int nibble = 0; 4 * nibble < size; nibble++) {
        for (int bits = 1; bits < 16; bits++) {
            uint16_t last = map->of_value[4 * nibble + cx_bits_first((uint64_t)bits)];
            map->low[nibble][bits] = map->low[nibble][bits & (bits - 1)] | (uint8_t)last;
            map->high[nibble][bits] = map->high[nibble][bits & (bits - 1)] | (uint8_t)(last >> 8);
        }
    }
}

/* Clues of one type come together, so the rule before often has the same maps. */
static const cx_value_map *maps_for(cx_lane_program *program, const uint64_t *followers)
{
    const cx_value_map *last =
        program->rule_count > 0 ? program->rules[program->rule_count - 1].maps : NULL;
    for (int value = 0; last && value < program->size; value++)
        last = last->of_value[value] == followers[value] ? last : NULL;
    cx_value_map *maps = last ? NULL : CX_NEW(arena_of(program), cx_value_map, 2);
    if (!maps)
        return last;
    for (int value = 0; value < program->size; value++) {
        maps[0].of_value[value] = (uint16_t)followers[value];
        for (uint64_t left = followers[value]; left; left &= left - 1)
            maps[1].of_value[cx_bits_first(left)] |= (uint16_t)cx_bit(value);
    }
    tabulate(&maps[0], program->size);
    tabulate(&maps[1], program->size);
    return maps;
}

static void add_relation(cx_lane_program *program, const cx_primitive *line,
                         const uint64_t *followers)
{
    cx_lane_rule rule = rule_for(line, CX_LANE_RELATION);
    rule.maps = maps_for(program, followers);
    add_rule(program, rule, 50 * (line->count - 1));
}

/* ---- Combinations ---- */

/* The cells that see at least two of the rule's. Notes in `seen` which, and returns their number.
 */
static int find_onlookers(const cx_lane_program *program, const cx_lane_rule *rule, uint16_t *cells,
                          uint16_t *seen)
{
    int count = 0;
    for (size_t word = 0; word < program->peers.words; word++) {
        uint64_t once = 0, twice = 0, own = 0;
        for (const uint16_t *cell = rule->cells; cell < rule->cells + rule->count; cell++) {
            twice |= once & cx_peers_of(&program->peers, *cell)[word];
            once |= cx_peers_of(&program->peers, *cell)[word];
            own |= (uint64_t)(*cell / 64U == word) << *cell % 64;
        }
        for (twice &= ~own; twice; twice &= twice - 1, count++) {
            cells[count] = (uint16_t)(64 * word + (size_t)cx_bits_first(twice));
            seen[count] = 0;
            for (int i = 0; i < rule->count; i++)
                seen[count] |=
                    (uint16_t)(cx_are_peers(&program->peers, cells[count], rule->cells[i]) << i);
        }
    }
    return count;
}

/* Returns what they cost. */
static int list_onlookers(cx_lane_program *program, cx_lane_rule *rule)
{
    uint16_t cells[CX_LANE_MAX_CELLS], seen[CX_LANE_MAX_CELLS];
    cx_onlookers *groups = NULL;
    int cost = 0;
    for (int count = find_onlookers(program, rule, cells, seen); count > 0;) {
        uint16_t alike[CX_LANE_MAX_CELLS], unseen[CX_LANE_MAX_SIZE], sight = seen[0];
        int alike_count = 0, unseen_count = 0, left = 0;
        for (int i = 0; i < count; i++) {
            alike[alike_count] = cells[left] = cells[i];
            seen[left] = seen[i];
            ++*(seen[i] == sight ? &alike_count : &left);
        }
        count = left;
        for (int i = 0; i < rule->count; i++)
            if (!(sight >> i & 1))
                unseen[unseen_count++] = rule->cells[i];
        cx_onlookers group = {cx_number_list_keep(arena_of(program), alike, alike_count),
                              cx_number_list_keep(arena_of(program), unseen, unseen_count)};
        (void)CX_APPEND(arena_of(program), groups, rule->onlooker_count, group);
        cost += 2 * alike_count + unseen_count + 4;
    }
    rule->onlookers = groups;
    return cost;
}

static void add_combinations(cx_lane_program *program, const cx_primitive *primitive,
                             const uint16_t *sets, int count)
{
    cx_lane_rule rule = rule_for(primitive, CX_LANE_COMBINATIONS);
    rule.rows = keep(program, sets, rule.row_count = count);
    cx_overlap *overlaps = NULL;
    const uint8_t *shared = count_by_house(program, &rule);
    for (int house = 0; shared && house < program->house_count; house++)
        if (shared[house] > 1)
            (void)CX_APPEND(arena_of(program), overlaps, rule.overlap_count,
                            overlap_with(program, &rule, house));
    rule.overlaps = overlaps;
    int cost = list_onlookers(program, &rule) + program->size * rule.overlap_count;
    add_rule(program, rule, cost + (14 * rule.count + 8) * (count + 1));
}

/* ---- Sums ---- */

typedef struct combination_list {
    int count;
    uint16_t sets[MOST_COMBINATIONS + 1];
} combination_list;

/* Completes `set` in each way with `missing` values, none above `largest`, that make `total`. */
static void list_combinations(combination_list *list, unsigned set, int largest, int missing,
                              int total)
{
    if (missing == 0 && total == 0)
        list->sets[list->count++] = (uint16_t)set;
    int steps = missing * (missing - 1) / 2;
    for (int value = CX_MIN(largest, total - steps);
         missing > 0 && value > 0 && value * missing - steps >= total &&
         list->count <= MOST_COMBINATIONS;
         value--)
        list_combinations(list, set | 1U << (value - 1), value - 1, missing - 1, total - value);
}

static void add_sum_of_two(cx_lane_program *program, const cx_primitive *sum)
{
    uint64_t followers[CX_LANE_MAX_SIZE] = {0};
    int64_t first = cx_weight_of(sum, 0), second = cx_weight_of(sum, 1);
    for (int value = 1; value <= sum->size; value++)
        for (int next = 1; next <= sum->size; next++)
            if (first * value + second * next == sum->total &&
                (value != next || !all_differ(program, sum)))
                followers[value - 1] |= cx_bit(next - 1);
    add_relation(program, sum, followers);
}

static void add_bounded_sum(cx_lane_program *program, const cx_primitive *sum)
{
    cx_sum_terms terms;
    cx_group_terms(sum, &program->peers, &terms);
    if (llabs(sum->total) + CX_MAX(-terms.least, terms.most) > INT16_MAX) {
        program->unfit = true;
        return;
    }
    size_t size = (size_t)terms.group_count * sizeof *terms.groups;
    add_rule(program,
             (cx_lane_rule){CX_LANE_SUM, terms.count, keep(program, terms.cells, terms.count),
                            .groups = cx_arena_copy(arena_of(program), terms.groups, size),
                            .group_count = terms.group_count, .total = sum->total},
             45 * (terms.count + terms.group_count));
}

static void add_sum(cx_lane_program *program, const cx_primitive *sum)
{
    combination_list list = {0};
    bool is_cage = !sum->weights && sum->count <= sum->size && all_differ(program, sum);
    if (is_cage)
        list_combinations(&list, 0, sum->size, sum->count, sum->total);
    if (is_cage && list.count <= MOST_COMBINATIONS)
        add_combinations(program, sum, list.sets, list.count);
    else if (sum->count == 2)
        add_sum_of_two(program, sum);
    else
        add_bounded_sum(program, sum);
}

/* ---- Tables ---- */

/* Whether each row gives all the cells one set, with no value to spare. */
static bool lists_combinations(const cx_primitive *table)
{
    for (int row = 0; row < table->row_count; row++) {
        const uint64_t *sets = table->rows + row * table->count;
        for (int i = 1; i < table->count; i++)
            if (sets[i] != sets[0])
                return false;
        if (cx_bits_count(sets[0]) != table->count)
            return false;
    }
    return table->count <= table->size;
}

static void add_table(cx_lane_program *program, const cx_primitive *table)
{
    cx_lane_rule rule = rule_for(table, CX_LANE_TABLE);
    rule.distinct = table->count > 1 && all_differ(program, table);
    int step = rule.distinct && lists_combinations(table) ? table->count : 1;
    int count = table->row_count * table->count / step;
    uint16_t *rows = CX_NEW(arena_of(program), uint16_t, (size_t)count + 1);
    for (int i = 0; rows && i < count; i++)
        rows[i] = (uint16_t)table->rows[i * step];
    rule.rows = rows;
    rule.row_count = table->row_count;
    program->scratch_count = CX_MAX(program->scratch_count, 2 * table->count);
    if (rows && step > 1)
        add_combinations(program, table, rows, count);
    else
        add_rule(program, rule, 5 * count);
}

/* ---- Cardinalities. A row chooses, for each value, one run of the counts that it may have. ----
 */

typedef struct run_list {
    const cx_primitive *rule;
    int count;
    uint16_t row[2 * CX_LANE_MAX_SIZE], rows[(MOST_CARDINALITY_ROWS + 1) * 2 * CX_LANE_MAX_SIZE];
} run_list;

static void list_runs(run_list *list, int value, int least, int most)
{
    const cx_primitive *rule = list->rule;
    size_t width = 2 * (size_t)rule->size;
    if (least > rule->count || list->count > MOST_CARDINALITY_ROWS)
        return;
    if (value == rule->size) {
        if (most >= rule->count)
            memcpy(list->rows + width * (size_t)list->count++, list->row,
                   width * sizeof *list->row);
        return;
    }
    for (uint64_t left = rule->uses[value], later; left; left = later) {
        later = left & (left + (left & -left));
        int first = cx_bits_first(left), last = cx_bits_last(left ^ later);
        last = last == 63 ? rule->count : last;
        list->row[2 * value] = (uint16_t)first;
        list->row[2 * value + 1] = (uint16_t)last;
        list_runs(list, value + 1, least + first, most + last);
    }
}

/* The overlaps with the rows, with the columns, and with any other houses that tile the board. */
static void list_tilings(cx_lane_program *program, cx_lane_rule *rule)
{
    cx_overlap *overlaps = NULL;
    const uint8_t *shared = count_by_house(program, rule);
    for (int first = 0, end; shared && first < program->house_count; first = end) {
        end = cx_end_of_house_type(program->model, first);
        if (!cx_houses_tile(program->model, first, end))
            continue;
        for (int house = first; house < end; house++)
            if (shared[house] > 0)
                (void)CX_APPEND(arena_of(program), overlaps, rule->overlap_count,
                                overlap_with(program, rule, house));
    }
    rule->overlaps = overlaps;
}

static void add_cardinality(cx_lane_program *program, const cx_primitive *primitive)
{
    run_list list;
    list.rule = primitive;
    list.count = 0;
    list_runs(&list, 0, 0, 0);
    program->unfit |= list.count > MOST_CARDINALITY_ROWS;
    cx_lane_rule rule = rule_for(primitive, CX_LANE_CARDINALITY);
    rule.row_count = list.count;
    rule.rows = keep(program, list.rows, 2 * program->size * list.count);
    list_tilings(program, &rule);
    add_rule(program, rule,
             program->size * (5 * rule.count + 12 * list.count + 6 * rule.overlap_count));
}

/* ---- The rest ---- */

static void add_automaton(cx_lane_program *program, const cx_primitive *line)
{
    cx_lane_rule rule = rule_for(line, CX_LANE_AUTOMATON);
    rule.automaton = line->automaton;
    program->scratch_count = CX_MAX(program->scratch_count, (int)line->automaton->node_count);
    add_rule(program, rule, 14 * (int64_t)line->automaton->ends[0]);
}

void cx_lane_program_add(cx_lane_program *program, const cx_primitive *primitive)
{
    const cx_primitive_type *type = primitive->type;
    if (type == &cx_relation)
        add_relation(program, primitive, primitive->followers);
    else if (type == &cx_sum_of || type == &cx_weighted_sum)
        add_sum(program, primitive);
    else if (type == &cx_tuples)
        add_table(program, primitive);
    else if (type == &cx_cardinality)
        add_cardinality(program, primitive);
    else if (type == &cx_regular)
        add_automaton(program, primitive);
    else if (type == &cx_same_values)
        add_rule(program, rule_for(primitive, CX_LANE_SAME_VALUES), 4 * primitive->count);
    else if (type != &cx_all_different)
        program->unfit = true;
    else if (primitive->count > primitive->size) /* the peers see to any other */
        add_combinations(program, &(cx_primitive){.cells = primitive->cells, .count = 1}, NULL, 0);
}
