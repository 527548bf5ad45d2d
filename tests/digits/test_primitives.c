/* Each primitive by itself, and mixes of them on both solvers, against trying every assignment. */
#include "support/testing.h"

#include "digits/lanes/lanes.h"
#include "digits/model.h"
#include "digits/solver.h"

enum {
    MOST_CELLS = 6,
    MOST_PRIMITIVES = 5,
    MOST_ROWS = 12,
    STATES = 4, /* of an automaton. The first starts, and the odd ones accept */
};

/* What any type of primitive may need. */
typedef struct primitive_data {
    int count;
    uint16_t cells[MOST_CELLS];
    int weights[MOST_CELLS];
    uint64_t followers[CX_BOARD_MAX_SIZE], uses[CX_BOARD_MAX_SIZE], rows[MOST_ROWS * MOST_CELLS];
    uint8_t next[STATES][CX_BOARD_MAX_SIZE]; /* STATES rejects */
} primitive_data;

typedef struct trial_case {
    int size, cells;
    uint64_t domains[MOST_CELLS];
    cx_primitive primitives[MOST_PRIMITIVES];
    primitive_data data[MOST_PRIMITIVES];
    int primitive_count;
} trial_case;

static const cx_primitive_type *const TYPES[] = {&cx_all_different, &cx_sum_of, &cx_relation,
                                                 &cx_weighted_sum,  &cx_tuples, &cx_cardinality,
                                                 &cx_regular};

static bool some_row_fits(const cx_primitive *table, const int *values)
{
    for (int row = 0; row < table->row_count; row++) {
        int fitting = 0;
        for (int i = 0; i < table->count; i++)
            fitting += table->rows[row * table->count + i] >> values[table->cells[i]] & 1;
        if (fitting == table->count)
            return true;
    }
    return false;
}

static bool counts_fit(const cx_primitive *rule, const int *values)
{
    for (int value = 0; value < rule->size; value++) {
        int count = 0;
        for (int i = 0; i < rule->count; i++)
            count += values[rule->cells[i]] == value;
        if (!(rule->uses[value] >> count & 1))
            return false;
    }
    return true;
}

/* `values` count from 0. */
static bool holds(const cx_primitive *primitive, const primitive_data *data, const int *values)
{
    const cx_primitive_type *type = primitive->type;
    int total = 0, state = 0;
    bool differ = true, related = true;
    for (int i = 0; i < primitive->count; i++) {
        int value = values[primitive->cells[i]];
        total += (value + 1) * (type == &cx_weighted_sum ? data->weights[i] : 1);
        state = state == STATES ? STATES : data->next[state][value];
        for (int j = 0; j < i; j++)
            differ &= value != values[primitive->cells[j]];
        related &= i == 0 || (data->followers[values[primitive->cells[i - 1]]] >> value & 1);
    }
    if (!differ && (primitive->distinct || type == &cx_all_different))
        return false;
    if (type == &cx_tuples || type == &cx_cardinality)
        return type == &cx_tuples ? some_row_fits(primitive, values)
                                  : counts_fit(primitive, values);
    if (type == &cx_relation || type == &cx_regular)
        return type == &cx_relation ? related : state % 2 == 1;
    return type == &cx_all_different || total == primitive->total;
}

static uint64_t step(const void *user, uint64_t state, int place, int value)
{
    const primitive_data *data = user;
    uint64_t next = data->next[state][value - 1];
    return next == STATES || (place == data->count - 1 && next % 2 == 0) ? CX_REJECT : next;
}

/* Counts the solutions within `domains`, and adds the values that they use to `used`. */
static uint64_t enumerate(const trial_case *test, const uint64_t *domains, int cell, int *values,
                          uint64_t *used)
{
    uint64_t count = 0;
    if (cell < test->cells) {
        for (uint64_t left = domains[cell]; left; left &= left - 1) {
            values[cell] = cx_bits_first(left);
            count += enumerate(test, domains, cell + 1, values, used);
        }
        return count;
    }
    for (int i = 0; i < test->primitive_count; i++)
        if (!holds(&test->primitives[i], &test->data[i], values))
            return 0;
    for (int i = 0; i < test->cells; i++)
        used[i] |= cx_bit(values[i]);
    return 1;
}

static uint64_t brute_force(const trial_case *test, const uint64_t *domains, uint64_t *used)
{
    int values[MOST_CELLS] = {0};
    memset(used, 0, MOST_CELLS * sizeof *used);
    return enumerate(test, domains, 0, values, used);
}

static int below(cx_random *random, int bound)
{
    return (int)cx_random_below(random, (uint32_t)bound);
}

static uint64_t random_set(cx_random *random, int size, int most)
{
    uint64_t set = 0;
    for (int left = below(random, most); left >= 0; left--)
        set |= cx_bit(below(random, size));
    return set;
}

static void start_case(trial_case *test, cx_random *random, int size, int cells, int most_values)
{
    *test = (trial_case){.size = size, .cells = cells};
    for (int cell = 0; cell < cells; cell++)
        test->domains[cell] = random_set(random, size, most_values);
}

static void invent_data(primitive_data *data, cx_random *random, int size, int count)
{
    static const int weights[] = {1, 1, 1, -1, -1, 2, -3, 10};
    data->count = count;
    for (int i = 0; i < MOST_CELLS; i++) {
        data->cells[i] = (uint16_t)i;
        data->weights[i] = weights[below(random, CX_COUNT_OF(weights))];
    }
    for (int value = 0; value < size; value++) {
        data->followers[value] = random_set(random, size, 2 * size);
        data->uses[value] = below(random, size) < 3 ? random_set(random, 4, 6) : UINT64_MAX;
        for (int state = 0; state < STATES; state++)
            data->next[state][value] = (uint8_t)below(random, STATES + 1);
    }
    bool lists_combinations = count <= size && below(random, 3) == 0;
    for (int i = 0; i < MOST_ROWS * count; i++) {
        data->rows[i] = lists_combinations ? (i % count ? data->rows[i - 1] : 0)
                                           : random_set(random, size, 2 * size);
        while (lists_combinations && cx_bits_count(data->rows[i]) < count)
            data->rows[i] |= cx_bit(below(random, size));
    }
}

/* On the first `count` cells. A sum's total is mostly one that some values in the domains make. */
static cx_primitive *add_primitive(trial_case *test, cx_random *random,
                                   const cx_primitive_type *type, int count)
{
    primitive_data *data = &test->data[test->primitive_count];
    invent_data(data, random, test->size, count);
    int total = below(random, 8) == 0;
    for (int cell = 0; cell < count; cell++) {
        uint64_t domain = test->domains[cell];
        total += (1 + (below(random, 2) ? cx_bits_first(domain) : cx_bits_last(domain))) *
                 (type == &cx_weighted_sum ? data->weights[cell] : 1);
    }
    test->primitives[test->primitive_count] =
        (cx_primitive){type,
                       .cells = data->cells,
                       .count = count,
                       .size = test->size,
                       .total = total,
                       .followers = data->followers,
                       .weights = data->weights,
                       .rows = data->rows,
                       .row_count = below(random, MOST_ROWS + 1),
                       .uses = data->uses};
    return &test->primitives[test->primitive_count++];
}

/* Returns whether narrowing failed. */
static bool assert_sound(const trial_case *test, bool exact)
{
    const cx_primitive *primitive = test->primitives;
    uint64_t used[MOST_CELLS], domains[MOST_CELLS];
    uint64_t solutions = brute_force(test, test->domains, used);
    memcpy(domains, test->domains, sizeof domains);
    if (primitive->type->narrow(primitive, domains)) {
        bool decided = true;
        for (int cell = 0; cell < test->cells; cell++) {
            decided &= cx_bits_single(test->domains[cell]);
            assert_false((domains[cell] & ~test->domains[cell]) | (used[cell] & ~domains[cell]));
            assert_true(!exact || domains[cell] == used[cell]);
        }
        assert_true(solutions > 0 || !decided);
        return false;
    }
    assert_int_equal(solutions, 0);
    memcpy(domains, test->domains, sizeof domains);
    primitive->type->widen(primitive, domains);
    for (int cell = 0; cell < test->cells; cell++)
        assert_false(test->domains[cell] & ~domains[cell]);
    if (test->size <= 9 || test->cells <= 2)
        assert_int_equal(brute_force(test, domains, used), 0);
    return true;
}

static void try_many(const cx_primitive_type *type, bool distinct)
{
    static const int sizes[] = {4, 6, 9, 16, 36};
    cx_random random = cx_random_start(1, distinct);
    int failures = 0, cases = 3000;
    for (int i = 0; i < cases; i++) {
        trial_case test;
        start_case(&test, &random, sizes[i % 5], 2 + below(&random, 4), 1 + below(&random, 6));
        cx_primitive *primitive = add_primitive(&test, &random, type, test.cells);
        primitive->distinct = distinct;
        cx_arena arena = {0};
        if (type == &cx_regular)
            primitive->automaton = cx_automaton_unroll(&(cx_machine){0, step, test.data},
                                                       test.cells, test.size, &arena);
        /* A sum is exact while its totals fit one word. */
        bool exact = type == &cx_relation || type == &cx_regular ||
                     (!distinct && (type == &cx_tuples || (type == &cx_sum_of && test.size <= 9)));
        failures += assert_sound(&test, exact);
        cx_arena_free(&arena);
    }
    assert_in_range(failures, cases / 50, cases - cases / 5);
}

static void a_sum_keeps_just_the_values_that_make_its_total(void **state)
{
    (void)state;
    try_many(&cx_sum_of, false);
}

static void a_sum_of_distinct_values_loses_no_solution(void **state)
{
    (void)state;
    try_many(&cx_sum_of, true);
}

static void a_relation_is_arc_consistent(void **state)
{
    (void)state;
    try_many(&cx_relation, false);
}

static void tables_and_automata_are_arc_consistent(void **state)
{
    (void)state;
    try_many(&cx_tuples, false);
    try_many(&cx_regular, false);
}

static void the_other_primitives_lose_no_solution(void **state)
{
    (void)state;
    try_many(&cx_weighted_sum, false);
    try_many(&cx_cardinality, false);
    try_many(&cx_tuples, true);
}

/* ---- On the solvers, through a type of constraint that is no sudoku's ---- */

static const trial_case *case_in_hand;

static void lower(const cx_constraint *constraint, cx_model *model)
{
    const cx_primitive *wanted = &case_in_hand->primitives[constraint->number];
    const primitive_data *data = &case_in_hand->data[constraint->number];
    if (wanted->distinct || wanted->type == &cx_all_different)
        cx_model_all_different(model, data->cells, data->count);
    if (wanted->type == &cx_sum_of)
        cx_model_sum(model, data->cells, data->count, wanted->total);
    if (wanted->type == &cx_weighted_sum)
        cx_model_weighted_sum(model, data->cells, data->weights, data->count, wanted->total);
    if (wanted->type == &cx_relation)
        cx_model_followers(model, data->cells, data->count, data->followers);
    if (wanted->type == &cx_tuples)
        cx_model_table(model, data->cells, data->count, data->rows, wanted->row_count);
    if (wanted->type == &cx_cardinality)
        cx_model_cardinality(model, data->cells, data->count, data->uses);
    if (wanted->type == &cx_regular)
        cx_model_automaton(model, data->cells, data->count, &(cx_machine){0, step, data});
}

static bool count_solution(void *count, const uint64_t *domains)
{
    (void)domains;
    return ++*(uint64_t *)count;
}

static void assert_counts(const trial_case *test, uint64_t wanted)
{
    static const cx_constraint_type mixed = {.lower = lower};
    static const uint8_t blank[MOST_CELLS] = {0};
    cx_constraint constraints[MOST_PRIMITIVES];
    for (int i = 0; i < test->primitive_count; i++)
        constraints[i] = (cx_constraint){&mixed, .number = i};
    cx_board board = {test->cells, 1, test->size,
                      .constraints = {constraints, test->primitive_count}};
    cx_arena arena = {0};
    cx_budget budget = cx_budget_start(NULL);
    case_in_hand = test;
    for (int learn = 0; learn < 2; learn++) {
        uint64_t count = 0;
        cx_domain_solver *solver =
            cx_digits_solver(&(cx_digits){&board, blank, test->domains}, (cx_position){0}, &arena);
        cx_domain_goal goal = {.learn = learn, .user = &count, .found = count_solution};
        assert_int_equal(cx_domain_search(solver, &goal, &budget), CX_EXHAUSTED);
        assert_int_equal(count, wanted);
    }
    for (cx_cpu cpu = CX_CPU_SCALAR; cpu <= cx_cpu_detect(); cpu++) {
        cx_lane_solver *solver = cx_lane_solver_new(&board, &arena);
        assert_non_null(solver);
        cx_lane_result result = cx_lane_search(solver, test->domains,
                                               &(cx_lane_goal){cpu, .limit = CX_NO_LIMIT}, &budget);
        assert_int_equal(result.outcome, CX_EXHAUSTED);
        assert_int_equal(result.solutions, wanted);
    }
    case_in_hand = NULL;
    cx_arena_free(&arena);
}

static void mixes_are_counted_exactly_by_every_solver(void **state)
{
    static const int sizes[] = {3, 4, 5, 7, 8, 9, 9, 10, 13, 16};
    (void)state;
    cx_random random = cx_random_start(2, 0);
    int solvable = 0, cases = 1200;
    for (int i = 0; i < cases; i++) {
        trial_case test;
        start_case(&test, &random, sizes[i % 10], MOST_CELLS, sizes[i % 10] < 8 ? 16 : 9);
        for (int left = below(&random, 1 + below(&random, MOST_PRIMITIVES)); left >= 0; left--) {
            add_primitive(&test, &random, TYPES[below(&random, CX_COUNT_OF(TYPES))],
                          1 + below(&random, MOST_CELLS))
                ->distinct = below(&random, 3) == 0;
            if (left > 0)
                cx_shuffle(&random, test.data[test.primitive_count - 1].cells, MOST_CELLS,
                           sizeof(uint16_t));
        }
        uint64_t used[MOST_CELLS], count = brute_force(&test, test.domains, used);
        assert_counts(&test, count);
        solvable += count > 0;
    }
    assert_in_range(solvable, cases / 5, cases - cases / 5);
}

static bool never_falls(const cx_model *model, int value, int next)
{
    (void)model;
    return value <= next;
}

static void lower_line(const cx_constraint *line, cx_model *model)
{
    cx_model_relation(model, line->cells, line->cell_count, never_falls);
}

/* The solver goes back to its first levels by copying, and to deeper ones by undoing. */
static void a_search_with_a_level_for_each_of_100_cells_is_counted_exactly(void **state)
{
    enum {
        CELLS = 100
    };
    static const cx_constraint_type type = {.lower = lower_line};
    static const uint8_t blank[CELLS] = {0};
    (void)state;
    uint16_t cells[CELLS];
    for (int cell = 0; cell < CELLS; cell++)
        cells[cell] = (uint16_t)cell;
    cx_board board = {CELLS, 1, 3,
                      .constraints = {&(cx_constraint){&type, 0, CELLS, .cells = cells}, 1}};
    for (int learn = 0; learn < 2; learn++) {
        cx_arena arena = {0};
        cx_budget budget = cx_budget_start(NULL);
        uint64_t count = 0;
        cx_domain_solver *solver =
            cx_digits_solver(&(cx_digits){&board, blank, NULL}, (cx_position){0}, &arena);
        cx_domain_goal goal = {.learn = learn, .user = &count, .found = count_solution};
        assert_int_equal(cx_domain_search(solver, &goal, &budget), CX_EXHAUSTED);
        assert_int_equal(count, (CELLS + 1) * (CELLS + 2) / 2);
        cx_arena_free(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sum_keeps_just_the_values_that_make_its_total),
        cmocka_unit_test(a_sum_of_distinct_values_loses_no_solution),
        cmocka_unit_test(a_relation_is_arc_consistent),
        cmocka_unit_test(tables_and_automata_are_arc_consistent),
        cmocka_unit_test(the_other_primitives_lose_no_solution),
        cmocka_unit_test(mixes_are_counted_exactly_by_every_solver),
        cmocka_unit_test(a_search_with_a_level_for_each_of_100_cells_is_counted_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
