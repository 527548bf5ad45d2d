/* Each primitive by itself, and mixes of them on the solver, against trying every assignment. */
#include "support/testing.h"

#include "digits/model.h"
#include "digits/solver.h"

enum {
    MOST_CELLS = 6,
    MOST_PRIMITIVES = 5,
};

typedef struct trial_case {
    int size, cells;
    uint64_t domains[MOST_CELLS];
    cx_primitive primitives[MOST_PRIMITIVES];
    int primitive_count;
    uint16_t scopes[MOST_PRIMITIVES][MOST_CELLS];
    uint64_t followers[MOST_PRIMITIVES][CX_BOARD_MAX_SIZE];
} trial_case;

/* `values` count from 0. */
static bool holds(const cx_primitive *primitive, const int *values)
{
    int total = 0;
    bool differ = true, related = true;
    for (int i = 0; i < primitive->count; i++) {
        int value = values[primitive->cells[i]];
        total += value + 1;
        for (int j = 0; j < i; j++)
            differ &= value != values[primitive->cells[j]];
        if (i > 0 && primitive->followers)
            related &= primitive->followers[values[primitive->cells[i - 1]]] >> value & 1;
    }
    if (primitive->type == &cx_sum_of)
        return total == primitive->total && (differ || !primitive->distinct);
    return primitive->type == &cx_relation ? related : differ;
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
        if (!holds(&test->primitives[i], values))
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

/* On the first `count` cells. A sum's total is mostly one that some values in the domains make. */
static cx_primitive *add_primitive(trial_case *test, cx_random *random,
                                   const cx_primitive_type *type, int count)
{
    int number = test->primitive_count++, total = below(random, 8) == 0;
    for (int cell = 0; cell < test->cells; cell++)
        test->scopes[number][cell] = (uint16_t)cell;
    for (int cell = 0; cell < count; cell++)
        total += 1 + (below(random, 2) ? cx_bits_first(test->domains[cell])
                                       : cx_bits_last(test->domains[cell]));
    for (int value = 0; value < test->size; value++)
        test->followers[number][value] = random_set(random, test->size, 2 * test->size);
    test->primitives[number] = (cx_primitive){type,           .cells = test->scopes[number],
                                              .count = count, .size = test->size,
                                              .total = total, .followers = test->followers[number]};
    return &test->primitives[number];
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
        add_primitive(&test, &random, type, test.cells)->distinct = distinct;
        /* A sum is exact while its totals fit one word. */
        failures += assert_sound(&test, type == &cx_relation || (!distinct && test.size <= 9));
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

/* ---- On the solver, through a type of constraint that is no sudoku's ---- */

static const trial_case *case_in_hand;

static bool follows(const cx_model *model, int value, int next)
{
    return case_in_hand->followers[model->source->number][value - 1] >> (next - 1) & 1;
}

static void lower(const cx_constraint *constraint, cx_model *model)
{
    const cx_primitive *wanted = &case_in_hand->primitives[constraint->number];
    if (wanted->type == &cx_all_different)
        cx_model_all_different(model, wanted->cells, wanted->count);
    else if (wanted->type == &cx_sum_of)
        cx_model_sum(model, wanted->cells, wanted->count, wanted->total);
    else
        cx_model_relation(model, wanted->cells, wanted->count, follows);
}

static bool count_solution(void *count, const uint64_t *domains)
{
    (void)domains;
    return ++*(uint64_t *)count;
}

static uint64_t count_on_solver(const trial_case *test, bool learn)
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
    uint64_t count = 0;
    case_in_hand = test;
    cx_domain_solver *solver =
        cx_digits_solver(&(cx_digits){&board, blank, test->domains}, (cx_position){0}, &arena);
    cx_domain_goal goal = {.learn = learn, .user = &count, .found = count_solution};
    assert_int_equal(cx_domain_search(solver, &goal, &budget), CX_EXHAUSTED);
    case_in_hand = NULL;
    cx_arena_free(&arena);
    return count;
}

static void mixes_are_counted_exactly_with_and_without_learning(void **state)
{
    static const cx_primitive_type *const types[] = {&cx_all_different, &cx_sum_of, &cx_relation};
    (void)state;
    cx_random random = cx_random_start(2, 0);
    int solvable = 0, cases = 600;
    for (int i = 0; i < cases; i++) {
        trial_case test;
        start_case(&test, &random, 3 + below(&random, 5), MOST_CELLS, 16);
        for (int left = below(&random, MOST_PRIMITIVES); left >= 0; left--) {
            add_primitive(&test, &random, types[below(&random, 3)],
                          2 + below(&random, MOST_CELLS - 1));
            cx_shuffle(&random, test.scopes[test.primitive_count - 1], MOST_CELLS,
                       sizeof(uint16_t));
        }
        uint64_t used[MOST_CELLS], count = brute_force(&test, test.domains, used);
        assert_int_equal(count_on_solver(&test, true), count);
        assert_int_equal(count_on_solver(&test, false), count);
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
        cmocka_unit_test(mixes_are_counted_exactly_with_and_without_learning),
        cmocka_unit_test(a_search_with_a_level_for_each_of_100_cells_is_counted_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
