/* The 9x9 kernel, on each code path, against the oracle. */
#include "support/testing.h"

#include "kinds/sudoku/solve/classic/classic.h"
#include "sudoku/oracle.h"

enum {
    CELLS = CX_CLASSIC_CELLS
};

/* Known for the many guesses that it takes. */
static const char HARD[] =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

typedef struct sample {
    cx_sudoku sudoku;
    uint8_t givens[CELLS];
    uint64_t marks[CELLS];
} sample;

static uint64_t brute_count(const sample *puzzle)
{
    return oracle_count(&puzzle->sudoku, (cx_position){0});
}

static void assert_solves(const sample *puzzle, const uint8_t *solution)
{
    assert_true(oracle_accepts(&puzzle->sudoku, solution));
}

static void from_text(sample *puzzle, const char *text)
{
    *puzzle = (sample){0};
    for (int cell = 0; text[cell]; cell++)
        puzzle->givens[cell] = text[cell] == '.' ? 0 : (uint8_t)(text[cell] - '0');
    puzzle->sudoku = cx_sudoku_make(&cx_classic_board, puzzle->givens);
}

/* Part of a full grid. Some get a wrong given, and some pencil marks that may lack the answer. */
static void at_random(sample *puzzle, cx_random *random, uint32_t givens)
{
    static const char grid[] =
        "685412973942736158317985642594321786176598234238647519759864321823159467461273895";
    from_text(puzzle, grid);
    for (uint32_t blanks = 0; blanks < CELLS - givens;) {
        uint8_t *given = &puzzle->givens[cx_random_below(random, CELLS)];
        blanks += *given != 0;
        *given = 0;
    }
    if (cx_random_below(random, 4) == 0)
        puzzle->givens[cx_random_below(random, CELLS)] = (uint8_t)(1 + cx_random_below(random, 9));
    if (cx_random_below(random, 4) == 0) {
        for (int cell = 0; cell < CELLS; cell++)
            puzzle->marks[cell] =
                511 & ~(puzzle->givens[cell] ? 0 : cx_bit(cx_random_below(random, 40)));
        puzzle->sudoku.digits.marks = puzzle->marks;
    }
}

static cx_search solve_alone(test_bench *bench, const sample *puzzle, cx_goal goal)
{
    cx_search search = {.puzzle = &puzzle->sudoku.base};
    cx_classic_solve(&goal, &search, 1, &bench->context);
    return search;
}

static void solve_all(test_bench *bench, const sample *puzzles, size_t count, cx_goal goal,
                      cx_search *searches)
{
    for (size_t i = 0; i < count; i++)
        searches[i] = (cx_search){.puzzle = &puzzles[i].sudoku.base};
    cx_classic_solve(&goal, searches, count, &bench->context);
}

static void counts_are_exact(void **state)
{
    enum {
        COUNT = 120
    };
    test_bench *bench = *state;
    sample *puzzles = CX_NEW(&bench->arena, sample, COUNT);
    cx_search *searches = CX_NEW(&bench->arena, cx_search, COUNT);
    uint64_t counts[COUNT];
    int statuses[3] = {0};
    cx_random random = cx_random_start(1, 0);
    for (int i = 0; i < COUNT; i++) {
        at_random(&puzzles[i], &random, i == 0 ? CELLS : 30 + cx_random_below(&random, 14));
        counts[i] = brute_count(&puzzles[i]);
        statuses[CX_MIN(counts[i], 2)]++;
    }
    assert_true(statuses[0] > 10 && statuses[1] > 10 && statuses[2] > 10);
    for (cx_cpu cpu = CX_CPU_SCALAR; cpu <= cx_cpu_detect(); cpu++) {
        bench->context.cpu = cpu;
        solve_all(bench, puzzles, COUNT, (cx_goal){.limit = CX_NO_LIMIT, .keep = 2}, searches);
        for (int i = 0; i < COUNT; i++) {
            assert_int_equal(searches[i].outcome, CX_EXHAUSTED);
            assert_int_equal(searches[i].count, counts[i]);
            for (uint64_t kept = 0; kept < CX_MIN(counts[i], 2); kept++)
                assert_solves(&puzzles[i], searches[i].solutions[kept]);
            if (counts[i] > 1)
                assert_memory_not_equal(searches[i].solutions[0], searches[i].solutions[1], CELLS);
        }
    }
}

static void kept_solutions_ignore_the_path_the_batch_and_the_limit(void **state)
{
    enum {
        COUNT = 40
    };
    test_bench *bench = *state;
    sample *puzzles = CX_NEW(&bench->arena, sample, COUNT);
    cx_search *batched = CX_NEW(&bench->arena, cx_search, COUNT);
    cx_random random = cx_random_start(2, 0);
    for (int i = 0; i < COUNT; i++)
        at_random(&puzzles[i], &random, 20 + cx_random_below(&random, 10));
    bench->context.cpu = CX_CPU_SCALAR;
    solve_all(bench, puzzles, COUNT, (cx_goal){.limit = 2, .keep = 2}, batched);
    for (cx_cpu cpu = CX_CPU_SCALAR; cpu <= cx_cpu_detect(); cpu++) {
        bench->context.cpu = cpu;
        for (int i = 0; i < COUNT; i++) {
            cx_goal goal = {.limit = 1 + i % 3, .keep = 1 + i % 2};
            cx_search alone = solve_alone(bench, &puzzles[i], goal);
            assert_int_equal(CX_MIN(alone.count, 2), CX_MIN(batched[i].count, goal.limit));
            assert_int_equal(alone.outcome, alone.count == goal.limit ? CX_ENOUGH : CX_EXHAUSTED);
            for (uint64_t kept = 0; kept < CX_MIN(alone.count, (uint64_t)goal.keep); kept++)
                assert_memory_equal(alone.solutions[kept], batched[i].solutions[kept], CELLS);
        }
    }
}

/* A puzzle with some dozens of solutions. */
static void loosely_given(sample *puzzle)
{
    from_text(puzzle,
              "..5.12..3..2....5.3.79..........17.61...9...42.86..........43.1.2....4..4..2..8..");
}

typedef struct audience {
    const sample *puzzle;
    uint64_t heard, wanted;
    uint64_t hashes[1000];
} audience;

static bool hear(void *listener, const void *solution, size_t size)
{
    audience *ears = listener;
    assert_solves(ears->puzzle, solution);
    uint64_t hash = cx_hash((cx_span){solution, size});
    for (uint64_t i = 0; i < ears->heard; i++)
        assert_true(ears->hashes[i] != hash);
    assert_true(ears->heard < CX_COUNT_OF(ears->hashes));
    ears->hashes[ears->heard++] = hash;
    return ears->heard < ears->wanted;
}

static void a_listener_hears_each_solution_once_and_may_stop(void **state)
{
    test_bench *bench = *state;
    sample puzzle;
    loosely_given(&puzzle);
    uint64_t count = brute_count(&puzzle);
    assert_true(count > 10);
    for (cx_cpu cpu = CX_CPU_SCALAR; cpu <= cx_cpu_detect(); cpu++) {
        bench->context.cpu = cpu;
        audience ears = {.puzzle = &puzzle, .wanted = CX_NO_LIMIT};
        cx_goal goal = {.limit = CX_NO_LIMIT, .listen = hear, .listener = &ears};
        assert_int_equal(solve_alone(bench, &puzzle, goal).outcome, CX_EXHAUSTED);
        assert_int_equal(ears.heard, count);

        ears = (audience){.puzzle = &puzzle, .wanted = 5};
        assert_int_equal(solve_alone(bench, &puzzle, goal).outcome, CX_ENOUGH);
        assert_int_equal(ears.heard, 5);
    }
}

/* Branches to the very leaves, and adds up what is found there. */
static uint64_t count_by_branching(test_bench *bench, const sample *puzzle, cx_decision *path,
                                   size_t depth)
{
    cx_position position = {path, depth};
    cx_decision branch;
    assert_true(cx_classic_branch(&puzzle->sudoku.base, position, &branch, &bench->context));
    if (branch.values == 0) {
        cx_search leaf = solve_alone(bench, puzzle, (cx_goal){.limit = 2, .position = position});
        assert_int_equal(leaf.outcome, CX_EXHAUSTED);
        return leaf.count;
    }
    assert_true(cx_bits_several(branch.values));
    uint64_t count = 0;
    for (uint64_t left = branch.values; left; left &= left - 1) {
        path[depth] = (cx_decision){branch.variable, left & -left};
        count += count_by_branching(bench, puzzle, path, depth + 1);
    }
    return count;
}

static void branches_share_out_the_solutions(void **state)
{
    test_bench *bench = *state;
    bench->context.cpu = CX_MIN(cx_cpu_detect(), CX_CPU_AVX2);
    sample puzzle;
    loosely_given(&puzzle);
    cx_decision path[CELLS] = {{0}};
    assert_int_equal(count_by_branching(bench, &puzzle, path, 0), brute_count(&puzzle));
}

static void a_lone_hard_puzzle_is_proved_unique(void **state)
{
    test_bench *bench = *state;
    sample puzzle;
    from_text(&puzzle, HARD);
    for (cx_cpu cpu = CX_CPU_SCALAR; cpu <= cx_cpu_detect(); cpu++) {
        bench->context.cpu = cpu;
        cx_search search = solve_alone(bench, &puzzle, (cx_goal){.limit = 2, .keep = 1});
        assert_int_equal(cx_search_status(&search), CRUXEL_UNIQUE);
        assert_true(search.nodes > 0);
        assert_solves(&puzzle, search.solutions[0]);
    }
}

static void a_time_limit_ends_only_the_endless_puzzle(void **state)
{
    test_bench *bench = *state;
    sample puzzles[2];
    from_text(&puzzles[0], "");
    at_random(&puzzles[1], &(cx_random){3}, CELLS - 5);
    bench->context.cpu = CX_MIN(cx_cpu_detect(), CX_CPU_AVX2);
    bench->context.limits.seconds = 0.01;
    cx_search searches[2];
    solve_all(bench, puzzles, 2, (cx_goal){.limit = CX_NO_LIMIT}, searches);
    assert_int_equal(searches[0].outcome, CX_STOPPED);
    assert_true(searches[0].count > 0);
    assert_int_equal(searches[1].outcome, CX_EXHAUSTED);
}

static void cancel_on_progress(void *observer, const cx_budget *budget)
{
    assert_true(budget->share >= 0 && budget->share < 1);
    if (budget->solutions > 0)
        atomic_store((atomic_bool *)observer, true);
}

static void cancelling_stops_the_whole_batch(void **state)
{
    enum {
        COUNT = 40
    };
    test_bench *bench = *state;
    atomic_bool cancelled = false;
    bench->context.cpu = CX_MIN(cx_cpu_detect(), CX_CPU_AVX2);
    bench->context.limits =
        (cx_limits){.cancelled = &cancelled, .report = cancel_on_progress, .observer = &cancelled};
    sample *puzzles = CX_NEW(&bench->arena, sample, COUNT);
    cx_search *searches = CX_NEW(&bench->arena, cx_search, COUNT);
    for (int i = 0; i < COUNT; i++)
        from_text(&puzzles[i], "");
    solve_all(bench, puzzles, COUNT, (cx_goal){.limit = CX_NO_LIMIT}, searches);
    for (int i = 0; i < COUNT; i++)
        assert_int_equal(searches[i].outcome, CX_STOPPED);
}

static int open_bench(void **state)
{
    *state = test_malloc(sizeof(test_bench));
    test_open(*state);
    return 0;
}

static int close_bench(void **state)
{
    test_close(*state);
    test_free(*state);
    return 0;
}

#define ON_A_BENCH(test) cmocka_unit_test_setup_teardown(test, open_bench, close_bench)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_BENCH(counts_are_exact),
        ON_A_BENCH(kept_solutions_ignore_the_path_the_batch_and_the_limit),
        ON_A_BENCH(a_listener_hears_each_solution_once_and_may_stop),
        ON_A_BENCH(branches_share_out_the_solutions),
        ON_A_BENCH(a_lone_hard_puzzle_is_proved_unique),
        ON_A_BENCH(a_time_limit_ends_only_the_endless_puzzle),
        ON_A_BENCH(cancelling_stops_the_whole_batch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
