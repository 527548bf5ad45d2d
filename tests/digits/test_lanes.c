/* The lane solver on whole boards, where it derives constraints, restarts and uses threads. */
#include "support/testing.h"

#include "base/hash_set.h"
#include "digits/check.h"
#include "digits/implied/implied.h"
#include "digits/lanes/lanes.h"
#include "digits/solver.h"
#include "kinds/sudoku/model/model.h"

/* A board with clues that `solution` obeys. */
typedef struct planted_board {
    cx_board board;
    uint8_t solution[CX_LANE_MAX_CELLS], givens[CX_LANE_MAX_CELLS];
    cx_arena arena;
    cx_random random;
} planted_board;

static int below(planted_board *test, int bound)
{
    return (int)cx_random_below(&test->random, (uint32_t)bound);
}

static void add(planted_board *test, cx_constraint constraint)
{
    assert_true(cx_board_add(&test->board, (cx_constraints){&constraint, 1}, &test->arena));
}

static cx_lane_result search(planted_board *test, cx_lane_goal goal)
{
    uint64_t domains[CX_LANE_MAX_CELLS];
    cx_digits_domains(&(cx_digits){&test->board, test->givens, NULL}, (cx_position){0}, domains);
    cx_budget budget = cx_budget_start(NULL);
    goal.shares_at_once = true;
    goal.limit = goal.limit ? goal.limit : CX_NO_LIMIT;
    return cx_lane_search(cx_lane_solver_new(&test->board, &test->arena), domains, &goal, &budget);
}

static bool plant(void *user, const uint8_t *solution)
{
    planted_board *test = user;
    memcpy(test->solution, solution, (size_t)cx_board_cells(&test->board));
    return false;
}

/* Swaps cells of one value between regions, which need not stay connected. */
static void scramble_regions(planted_board *test)
{
    int cells = cx_board_cells(&test->board);
    uint16_t *regions = CX_NEW(&test->arena, uint16_t, (size_t)cells);
    for (int cell = 0; cell < cells; cell++)
        regions[cell] = (uint16_t)cx_board_region(&test->board, cell);
    for (int tries = 0; tries < cells; tries++) {
        int one = below(test, cells), other = below(test, cells), region = regions[one];
        if (test->solution[one] == test->solution[other]) {
            regions[one] = regions[other];
            regions[other] = (uint16_t)region;
        }
    }
    assert_true(cx_board_set_regions(&test->board, regions, &test->arena));
}

/* A random walk over cells that are not yet in a sum, or else over any. */
static void add_sum(planted_board *test, bool *used, bool overlaps)
{
    uint16_t *cells = CX_NEW(&test->arena, uint16_t, 8);
    cx_constraint sum = {&cx_cage_type, .cells = cells};
    uint64_t values = 0;
    bool own[CX_LANE_MAX_CELLS] = {false};
    for (int cell = below(test, cx_board_cells(&test->board)), steps = 2 + below(test, 7);
         steps > 0 && cell >= 0;
         steps--, cell = cx_board_move(&test->board, cell, cx_neighbours[below(test, 4)])) {
        if (own[cell] || (used[cell] && !overlaps))
            continue;
        own[cell] = used[cell] = true;
        cells[sum.cell_count++] = (uint16_t)cell;
        sum.number += test->solution[cell];
        values |= cx_bit(test->solution[cell]);
    }
    if (cx_bits_count(values) < sum.cell_count || overlaps)
        sum.type = &cx_sum_type;
    if (sum.cell_count > 1)
        add(test, sum);
}

static void start(planted_board *test, int size, uint64_t seed, int sums)
{
    *test = (planted_board){cx_board_of_size(size), .random = cx_random_start(seed, 0)};
    if (seed % 4 == 1 && size == 9)
        add(test, (cx_constraint){.type = &cx_windoku_type});
    search(test, (cx_lane_goal){.seed = seed + 1, .found = plant, .user = test});
    if (seed % 4 == 2)
        scramble_regions(test);
    bool used[CX_LANE_MAX_CELLS] = {false};
    for (int i = 0; i < sums; i++)
        add_sum(test, used, below(test, 6) == 0);
}

/* Adds givens until there are fewer solutions than `most`, and returns the search that shows it. */
static cx_lane_result give_until(planted_board *test, uint64_t most)
{
    cx_lane_result result;
    while ((result = search(test, (cx_lane_goal){cx_cpu_detect(), .limit = most})).outcome ==
           CX_ENOUGH) {
        assert_int_equal(result.solutions, most);
        int cell = below(test, cx_board_cells(&test->board));
        test->givens[cell] = test->solution[cell];
    }
    return result;
}

/* ---- What is derived ---- */

static void assert_obeyed(const cx_primitive *primitive, const uint8_t *solution)
{
    int total = 0, balance[CX_LANE_MAX_SIZE + 1] = {0};
    for (int i = 0; i < primitive->count; i++) {
        total += solution[primitive->cells[i]] * (primitive->weights ? primitive->weights[i] : 1);
        balance[solution[primitive->cells[i]]] += 2 * i < primitive->count ? 1 : -1;
    }
    if (primitive->type != &cx_same_values)
        assert_int_equal(total, primitive->total);
    for (int value = 1; primitive->type == &cx_same_values && value <= primitive->size; value++)
        assert_int_equal(balance[value], 0);
}

static void a_solution_obeys_all_that_is_implied(void **state)
{
    (void)state;
    int gained[4] = {0};
    for (uint64_t seed = 0; seed < 120; seed++) {
        planted_board test;
        start(&test, seed % 3 ? 9 : 6, seed, 10 + (int)seed);
        cx_model model;
        cx_peers peers;
        assert_true(cx_model_build(&model, &test.board, &test.arena) &&
                    cx_model_peers(&model, &test.arena, &peers));
        int first = model.primitive_count, houses = model.house_count;
        cx_imply_leftover_values(&model);
        int values = model.primitive_count;
        cx_imply_leftover_sums(&model, &peers);
        int sums = model.primitive_count;
        cx_imply_joined_sums(&model, &peers);
        for (int i = first; i < model.primitive_count; i++) {
            assert_obeyed(&model.primitives[i], test.solution);
            gained[(i >= values) + (i >= sums)]++;
        }
        for (int house = houses; house < model.house_count; house++, gained[3]++) {
            uint64_t seen = 0;
            for (int i = 0; i < test.board.size; i++)
                seen |= cx_bit(test.solution[model.houses[house].cells[i]] - 1);
            assert_int_equal(seen, cx_bits_below(test.board.size));
        }
        cx_arena_free(&test.arena);
    }
    for (size_t i = 0; i < CX_COUNT_OF(gained); i++)
        assert_true(gained[i] >= 10);
}

/* ---- Searching ---- */

typedef struct solution_check {
    planted_board *test;
    cx_hash_set seen;
    uint64_t most;
} solution_check;

static bool check_solution(void *user, const uint8_t *solution)
{
    solution_check *check = user;
    planted_board *test = check->test;
    static cx_inspection inspection;
    cx_digits_inspect(&(cx_digits){&test->board, test->givens, NULL}, solution, &test->arena,
                      &inspection);
    assert_false(inspection.is_wrong);
    assert_true(cx_hash_set_add(
        &check->seen,
        cx_hash((cx_span){(const char *)solution, (size_t)cx_board_cells(&test->board)})));
    return check->seen.count < check->most;
}

static uint64_t list_solutions(planted_board *test, int threads, uint64_t most)
{
    solution_check check = {test, .most = most};
    cx_lane_result result = search(
        test, (cx_lane_goal){cx_cpu_detect(), threads, .found = check_solution, .user = &check});
    assert_int_equal(result.solutions, check.seen.count);
    assert_int_equal(result.outcome, result.solutions == most ? CX_ENOUGH : CX_EXHAUSTED);
    cx_hash_set_free(&check.seen);
    return result.solutions;
}

static bool count_solution(void *count, const uint64_t *domains)
{
    (void)domains;
    return ++*(uint64_t *)count;
}

static uint64_t count_with_learning(planted_board *test)
{
    uint64_t count = 0;
    cx_budget budget = cx_budget_start(NULL);
    cx_domain_search(cx_digits_solver(&(cx_digits){&test->board, test->givens, NULL},
                                      (cx_position){0}, &test->arena),
                     &(cx_domain_goal){.learn = true, .user = &count, .found = count_solution},
                     &budget);
    return count;
}

static void counts_agree_with_the_other_solver_on_any_processor_and_threads(void **state)
{
    (void)state;
    enum {
        MOST = 1000
    };
    int long_searches = 0;
    for (uint64_t seed = 0; seed < 16; seed++) {
        planted_board test;
        start(&test, seed % 5 ? 9 : 6, seed, seed % 5 ? 36 : 8);
        cx_lane_result first = give_until(&test, seed % 3 ? MOST : 12);
        for (cx_cpu cpu = CX_CPU_SCALAR; cpu < cx_cpu_detect(); cpu++) {
            cx_lane_result again = search(&test, (cx_lane_goal){cpu, .limit = MOST});
            assert_int_equal(again.nodes, first.nodes);
            assert_int_equal(again.solutions, first.solutions);
        }
        assert_int_equal(search(&test, (cx_lane_goal){cx_cpu_detect(), 3, .limit = MOST}).solutions,
                         first.solutions);
        assert_int_equal(list_solutions(&test, 3, MOST), first.solutions);
        assert_int_equal(count_with_learning(&test), first.solutions);
        long_searches += first.nodes > 1000;
        cx_arena_free(&test.arena);
    }
    assert_true(long_searches >= 2);
}

/* There are 288 sudoku of size 4, and 28,200,960 of size 6. */
static void one_solution_stands_for_all_the_ways_to_name_its_values(void **state)
{
    (void)state;
    planted_board test = {.board = cx_board_of_size(4)};
    assert_int_equal(list_solutions(&test, 1, CX_NO_LIMIT), 288);
    test.givens[5] = 3;
    assert_int_equal(list_solutions(&test, 1, CX_NO_LIMIT), 288 / 4);
    assert_int_equal(search(&test, (cx_lane_goal){.limit = 7}).solutions, 7);

    test.givens[5] = 0;
    test.board = cx_board_of_size(6);
    for (int threads = 1; threads <= 4; threads += 3) {
        cx_lane_result result = search(&test, (cx_lane_goal){cx_cpu_detect(), .threads = threads});
        assert_int_equal(result.solutions, 28200960);
        assert_true(result.nodes < 28200960 / 100);
    }
    cx_arena_free(&test.arena);
}

static void a_sandwich_does_not_tell_its_two_crusts_apart(void **state)
{
    (void)state;
    static const uint16_t lines[][6] = {{0, 1, 2, 3, 4, 5},
                                        {0, 6, 12, 18, 24, 30},
                                        {18, 19, 20, 21, 22, 23},
                                        {4, 10, 16, 22, 28, 34}};
    static const int sums[] = {9, 14, 0, 7};
    planted_board test = {.board = cx_board_of_size(6), .givens = {[7] = 3, [26] = 4}};
    for (int i = 0; i < 4; i++)
        add(&test, (cx_constraint){&cx_sandwich_type, sums[i], 6, .cells = lines[i]});
    uint64_t count = count_with_learning(&test);
    assert_true(count > 10);
    assert_int_equal(list_solutions(&test, 1, CX_NO_LIMIT), count);
    test.givens[35] = 1;
    assert_int_equal(list_solutions(&test, 1, CX_NO_LIMIT), count_with_learning(&test));
    cx_arena_free(&test.arena);
}

/* Eleven cells of a row that share ten values would take a search 10! steps. */
static void too_many_cells_for_their_values_are_seen_at_once(void **state)
{
    (void)state;
    cx_board board = cx_board_of_size(16);
    uint8_t blank[CX_LANE_MAX_CELLS] = {0};
    uint64_t domains[CX_LANE_MAX_CELLS];
    for (int cell = 0; cell < CX_LANE_MAX_CELLS; cell++)
        domains[cell] = cell < 11 ? cx_bits_below(10) & ~cx_bit(cell % 10) : cx_bits_below(16);
    cx_arena arena = {0};
    cx_budget budget = cx_budget_start(&(cx_limits){.work = 500000});
    cx_lane_result result = cx_lane_search(cx_lane_solver_new(&board, &arena), domains,
                                           &(cx_lane_goal){.limit = 1}, &budget);
    assert_int_equal(result.outcome, CX_EXHAUSTED);
    assert_int_equal(cx_domain_settle(cx_digits_solver(&(cx_digits){&board, blank, domains},
                                                       (cx_position){0}, &arena),
                                      &budget),
                     CX_EXHAUSTED);
    cx_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solution_obeys_all_that_is_implied),
        cmocka_unit_test(counts_agree_with_the_other_solver_on_any_processor_and_threads),
        cmocka_unit_test(one_solution_stands_for_all_the_ways_to_name_its_values),
        cmocka_unit_test(a_sandwich_does_not_tell_its_two_crusts_apart),
        cmocka_unit_test(too_many_cells_for_their_values_are_seen_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
