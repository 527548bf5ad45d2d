/* Stopping a solver, and iterating over solutions. */
#include <stdlib.h>

#include "api/public.h"
#include "base/hash_set.h"
#include "base/random.h"
#include "base/thread.h"

#define EMPTY_SUDOKU \
    "................................................................................."
#define FEW_GIVENS \
    ".19..6..3..7...5..3...5...9....6.9..4..9.7..1..3.8....2...3...7..6...2..........."

/* Each has far too many solutions to count, and takes a solver of its own. */
static const char *const endless[] = {
    EMPTY_SUDOKU,
    EMPTY_SUDOKU "\nrule: diagonal",
    EMPTY_SUDOKU EMPTY_SUDOKU EMPTY_SUDOKU ".............",
    "base: 36\nABCDEF + GHIJKL = MNOPQR",
    "base: 36\nABC * D + EFGH = IJKL + MNO",
    "..../..../..../....",
    "..#..#..#..#..#..#..#..#..#..#..#..#..#..\n#########################################\n\n"
    "aa ab ac ad ae af ag ah ai aj ak al am an",
};

static cruxel_result count(cruxel_solver *solver, cruxel_puzzle *puzzle)
{
    cruxel_result result;
    assert_int_equal(cruxel_count(solver, &puzzle, 1, &result), CRUXEL_OK);
    return result;
}

static void a_reset_solver_works_again(void **state)
{
    (void)state;
    cruxel_puzzle *puzzle = public_parse("TWO+TWO=FOUR");
    cruxel_solver *solver = cruxel_solver_new(NULL);
    cruxel_solver_cancel(solver);
    for (int i = 0; i < 2; i++)
        assert_int_equal(count(solver, puzzle).status, CRUXEL_TIMEOUT);
    cruxel_solver_reset(solver);
    assert_int_equal(count(solver, puzzle).count, 7);
    cruxel_solver_free(solver);
    cruxel_puzzle_free(puzzle);
}

static bool allow_some(void *reports_left, const cruxel_progress *progress)
{
    (void)progress;
    return --*(int *)reports_left > 0;
}

static void a_watcher_stops_every_kind(void **state)
{
    (void)state;
    cruxel_options *options = public_options("threads", "2");
    for (size_t i = 0; i < 2 * CX_COUNT_OF(endless); i++) {
        cruxel_puzzle *puzzle = public_parse(endless[i / 2]);
        cruxel_solver *solver = cruxel_solver_new(i % 2 ? options : NULL);
        int reports_left = 3;
        cruxel_solver_watch(solver, allow_some, &reports_left);
        assert_int_equal(count(solver, puzzle).status, CRUXEL_TIMEOUT);
        assert_true(reports_left <= 0);
        cruxel_solver_free(solver);
        cruxel_puzzle_free(puzzle);
    }
    cruxel_options_free(options);
}

static void a_limit_on_work_stops_at_one_place_on_every_path_and_in_any_batch(void **state)
{
    (void)state;
    static const char *const paths[] = {"scalar", "avx2", "avx512"};
    for (size_t i = 0; i < CX_COUNT_OF(endless); i++) {
        cruxel_puzzle *puzzle = public_parse(endless[i]);
        cruxel_puzzle *batch[] = {puzzle, puzzle, puzzle};
        uint64_t expected = 0;
        for (size_t path = 0; path < CX_COUNT_OF(paths); path++) {
            setenv("CRUXEL_CPU", paths[path], 1);
            cruxel_solver *solver = cruxel_solver_new(NULL);
            cruxel_solver_limit_work(solver, 100000);
            cruxel_result results[CX_COUNT_OF(batch)];
            assert_int_equal(cruxel_count(solver, batch, path + 1, results), CRUXEL_OK);
            expected = path == 0 ? results[0].count : expected;
            for (size_t at = 0; at <= path; at++) {
                assert_int_equal(results[at].status, CRUXEL_TIMEOUT);
                assert_int_equal(results[at].count, expected);
            }
            cruxel_solver_free(solver);
        }
        assert_true(expected > 0);
        cruxel_puzzle_free(puzzle);
    }
    unsetenv("CRUXEL_CPU");
}

static void assert_reply_contains(cruxel_solver *solver, const char *request, const char *part)
{
    char *reply = cruxel_call(solver, request);
    assert_contains(reply, part);
    cruxel_free(reply);
}

static void cancel_solver(void *solver, int index)
{
    if (index > 0)
        cruxel_solver_cancel(solver);
}

static bool cancel_from_afar(void *solver, const cruxel_progress *progress)
{
    (void)progress;
    cx_run_parallel(2, cancel_solver, solver);
    return true;
}

static void a_call_is_stopped_with_its_solver(void **state)
{
    (void)state;
    const char *endless_count = "{\"verb\":\"count\",\"input\":\"" EMPTY_SUDOKU "\"}";
    const char *printing = "{\"verb\":\"print\",\"input\":\"TO+GO=OUT\"}";
    cruxel_solver *solver = cruxel_solver_new(NULL);
    cruxel_solver_watch(solver, cancel_from_afar, solver);
    assert_reply_contains(solver, endless_count, "\"truncated\"");
    assert_reply_contains(solver, printing, "\"code\":\"timeout\"");

    cruxel_solver_watch(solver, NULL, NULL);
    cruxel_solver_reset(solver);
    /* A job that has made its puzzles halts itself, which must not cancel the solver. */
    assert_reply_contains(solver, "{\"verb\":\"generate\",\"kind\":\"sudoku\"}", "\"seed\":");
    assert_reply_contains(solver, printing, "<svg");
    cruxel_solver_limit_work(solver, 100000);
    assert_reply_contains(solver, endless_count, "\"at_least\"");
    cruxel_solver_free(solver);
}

static void a_call_has_its_solver_s_options_unless_it_gives_its_own(void **state)
{
    (void)state;
    cruxel_file *animals = cruxel_file_new("animals", "cat\ncow\ncur\n", 12);
    cruxel_file *things = cruxel_file_new("things", "cot\n", 4);
    cruxel_options *options = public_options("ban", "cat");
    cruxel_options_set(options, "ban", "cow", NULL);
    cruxel_options_set(options, "require-unique", "true", NULL);
    cruxel_options_attach(options, "words", animals, NULL);
    cruxel_options_attach(options, "ban-list", things, NULL);
    cruxel_solver *solver = cruxel_solver_new(options);
    assert_reply_contains(solver, "{\"verb\":\"words\",\"pattern\":\"C--\"}",
                          "{\"index\":1,\"kind\":\"word\",\"word\":\"CUR\"");
    assert_reply_contains(
        solver, "{\"verb\":\"words\",\"pattern\":\"C--\",\"words\":\"things\",\"ban_list\":[]}",
        "{\"index\":1,\"kind\":\"word\",\"word\":\"COT\"");
    cruxel_solver_free(solver);
    cruxel_options_free(options);
    cruxel_file_free(animals);
    cruxel_file_free(things);
}

/* Returns how many solutions there were, up to `most`, and counts the timeouts on the way. */
static uint64_t iterate(cruxel_solver *solver, cruxel_puzzle *puzzle, uint64_t most, int *timeouts)
{
    cruxel_solutions *all = cruxel_solutions_new(solver, puzzle, NULL);
    cx_hash_set seen = {0};
    const char *line;
    cruxel_status status;
    while (seen.count < most && (status = cruxel_solutions_next(all, &line, NULL)) != CRUXEL_NONE) {
        if (status == CRUXEL_TIMEOUT)
            ++*timeouts;
        else
            assert_true(status == CRUXEL_SOLVED &&
                        cx_hash_set_add(&seen, cx_hash(cx_span_of(line))));
    }
    uint64_t total = seen.count;
    cx_hash_set_free(&seen);
    cruxel_solutions_free(all);
    return total;
}

static void an_iterator_gives_each_solution_once(void **state)
{
    (void)state;
    static const char *const texts[] = {
        FEW_GIVENS,
        "..../..../..../....\nkind: sudoku",
        "12..../3...../.4..../..5.../...6../.....1",
        "base: 12\nABC + DEF = GHI",
        "AB * C = DE",
        "A + B = A",
        "SEND + MORE = MONEY",
        "CAT/.../...",
        "Z../.#./...",
        "..#..#..#..#..\n##############\n\naa ab ac ad ae",
    };
    cruxel_solver *solver = cruxel_solver_new(NULL);
    int timeouts = 0;
    for (size_t i = 0; i < CX_COUNT_OF(texts); i++) {
        cruxel_puzzle *puzzle = public_parse(texts[i]);
        uint64_t expected = count(solver, puzzle).count;
        assert_int_equal(iterate(solver, puzzle, CX_NO_LIMIT, &timeouts), expected);
        assert_int_equal(timeouts, 0);
        cruxel_puzzle_free(puzzle);
    }
    for (size_t i = 0; i < CX_COUNT_OF(endless); i++) {
        cruxel_puzzle *puzzle = public_parse(endless[i]);
        assert_int_equal(iterate(solver, puzzle, 100, &timeouts), 100);
        cruxel_puzzle_free(puzzle);
    }
    cruxel_solver_free(solver);
}

static void an_iterator_goes_on_after_a_timeout(void **state)
{
    (void)state;
    cruxel_puzzle *puzzle = public_parse(FEW_GIVENS);
    cruxel_solver *solver = cruxel_solver_new(NULL);
    uint64_t expected = count(solver, puzzle).count;
    cruxel_solver_limit_work(solver, 300);
    int timeouts = 0;
    assert_int_equal(iterate(solver, puzzle, CX_NO_LIMIT, &timeouts), expected);
    assert_true(timeouts > 0);
    cruxel_solver_free(solver);
    cruxel_puzzle_free(puzzle);
}

static void an_iterator_keeps_to_its_part(void **state)
{
    (void)state;
    char *reply = cruxel_call(NULL, "{\"verb\":\"split\",\"input\":\"AB+CD=EF\",\"parts\":3}");
    strstr(reply, "},{\"")[1] = '\0';
    cruxel_puzzle *part = public_parse(reply), *whole = public_parse("AB+CD=EF");
    cruxel_solver *solver = cruxel_solver_new(NULL);
    uint64_t expected = count(solver, part).count;
    assert_in_range(expected, 1, count(solver, whole).count - 1);
    assert_int_equal(iterate(solver, part, CX_NO_LIMIT, &(int){0}), expected);
    cruxel_solver_free(solver);
    cruxel_puzzle_free(part);
    cruxel_puzzle_free(whole);
    cruxel_free(reply);
}

static bool take_some_results(void *results_left, const char *lines, size_t size)
{
    assert_int_equal(lines[size - 1], '\n');
    for (size_t i = 0; i < size; i++)
        *(int *)results_left -= lines[i] == '\n';
    return *(int *)results_left > 0;
}

static void a_streaming_call_hands_over_results_until_they_are_refused(void **state)
{
    (void)state;
    int left = 100;
    char *reply =
        cruxel_call_streaming(NULL, "{\"verb\":\"solve\",\"input\":\"TWO+TWO=FOUR\",\"all\":true}",
                              take_some_results, &left);
    assert_contains(reply, "{\"results\":[],\"streamed_bytes\":");
    assert_null(strstr(reply, "truncated"));
    assert_int_equal(left, 100 - 7);
    cruxel_free(reply);

    reply = cruxel_call_streaming(
        NULL, "{\"verb\":\"solve\",\"input\":\"" EMPTY_SUDOKU "\",\"all\":true}", take_some_results,
        &left);
    assert_contains(reply, "\"truncated\"");
    assert_true(left <= 0);
    cruxel_free(reply);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reset_solver_works_again),
        cmocka_unit_test(a_watcher_stops_every_kind),
        cmocka_unit_test(a_limit_on_work_stops_at_one_place_on_every_path_and_in_any_batch),
        cmocka_unit_test(a_call_is_stopped_with_its_solver),
        cmocka_unit_test(a_call_has_its_solver_s_options_unless_it_gives_its_own),
        cmocka_unit_test(a_streaming_call_hands_over_results_until_they_are_refused),
        cmocka_unit_test(an_iterator_gives_each_solution_once),
        cmocka_unit_test(an_iterator_goes_on_after_a_timeout),
        cmocka_unit_test(an_iterator_keeps_to_its_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
