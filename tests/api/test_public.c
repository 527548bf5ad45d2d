/* The library as a program sees it, through the public header. */
#include "support/testing.h"

#define SUDOKU "..5.12..3..2....5.3.79..........17.61...9...42.86..........43.1.2....4..4..27.8.."
#define FILLIN "...\n.#.\n...\n\ncat\ncow\ntea\nwha\n"
#define MIXED                    \
    "First\n" SUDOKU "\n" SUDOKU \
    "\r\n1.2.3\n\ntitle: Sum\nSEND + MORE = MONEY\nA + B = A\n===\n" FILLIN

static cruxel_puzzle *parse(const char *text)
{
    cruxel_error error;
    cruxel_puzzle *puzzle = cruxel_puzzle_parse(text, strlen(text), NULL, &error);
    if (!puzzle)
        fail_msg("%s", error.message);
    return puzzle;
}

static void a_solver_takes_a_batch_of_mixed_kinds(void **state)
{
    (void)state;
    cruxel_puzzle *puzzles[] = {parse(SUDOKU), parse("SEND+MORE=MONEY"), parse("A+B=A"),
                                parse("C../.../..."), parse("TWO+TWO=FOUR")};
    const cruxel_status expected[] = {CRUXEL_UNIQUE, CRUXEL_UNIQUE, CRUXEL_NONE, CRUXEL_SOLVED,
                                      CRUXEL_MULTIPLE};
    cruxel_result results[CX_COUNT_OF(puzzles)];
    cruxel_solver *solver = cruxel_solver_new(NULL);
    assert_int_equal(cruxel_solve(solver, puzzles, CX_COUNT_OF(puzzles), results), CRUXEL_OK);
    for (size_t i = 0; i < CX_COUNT_OF(puzzles); i++)
        assert_int_equal(results[i].status, expected[i]);
    assert_string_equal(results[1].solution, "9567+1085=10652");
    assert_null(results[2].solution);
    assert_string_equal(cruxel_puzzle_kind(puzzles[3]), "crossword");

    assert_int_equal(cruxel_count(solver, &puzzles[4], 1, results), CRUXEL_OK);
    assert_int_equal(results[0].count, 7);
    cruxel_solver_free(solver);
    for (size_t i = 0; i < CX_COUNT_OF(puzzles); i++)
        cruxel_puzzle_free(puzzles[i]);
}

static void a_cancelled_count_is_a_timeout(void **state)
{
    (void)state;
    char empty[82] = {0};
    cruxel_puzzle *puzzle = parse(memset(empty, '.', 81));
    cruxel_solver *solver = cruxel_solver_new(NULL);
    cruxel_solver_cancel(solver);
    cruxel_result result;
    assert_int_equal(cruxel_count(solver, &puzzle, 1, &result), CRUXEL_OK);
    assert_int_equal(result.status, CRUXEL_TIMEOUT);
    cruxel_solver_free(solver);
    cruxel_puzzle_free(puzzle);
}

static void errors_have_a_place_and_a_cause(void **state)
{
    (void)state;
    cruxel_error error;
    const char *two = "A+B=C\n\nA+B=D\n";
    assert_null(cruxel_puzzle_parse(two, strlen(two), NULL, &error));
    assert_int_equal(error.status, CRUXEL_INVALID);
    assert_int_equal(error.line, 3);
    assert_null(cruxel_puzzle_parse(NULL, 0, NULL, NULL));

    cruxel_options *options = cruxel_options_new();
    assert_int_equal(cruxel_options_set(options, "base", "37", &error), CRUXEL_INVALID);
    assert_contains(error.message, "36");
    assert_string_equal(cruxel_options_get(options, "base"), "10");
    assert_int_equal(cruxel_options_set(options, "require_unique", "true", NULL), CRUXEL_OK);
    assert_null(cruxel_job_new("count", options, &error));
    assert_contains(error.message, "--require-unique");
    cruxel_options_free(options);
}

typedef struct trickle {
    cx_span rest;
    size_t step;
} trickle;

static ptrdiff_t read_trickle(void *source, char *bytes, size_t capacity, int wait_ms)
{
    trickle *stream = source;
    if (wait_ms == 0)
        return CRUXEL_READ_IDLE;
    size_t size = CX_MIN(CX_MIN(capacity, stream->step), stream->rest.size);
    memcpy(bytes, stream->rest.data, size);
    stream->rest = cx_span_after(stream->rest, size);
    return (ptrdiff_t)size;
}

static bool keep_output(void *user, const char *bytes, size_t size)
{
    cx_buffer_add(user, bytes, size);
    return true;
}

static void solve_stream(cx_span text, size_t step, const char *threads, cx_buffer *out)
{
    cruxel_options *options = cruxel_options_new();
    cruxel_options_set(options, "format", "json", NULL);
    cruxel_options_set(options, "threads", threads, NULL);
    cruxel_job *job = cruxel_job_new("solve", options, NULL);
    trickle stream = {text, step};
    cruxel_job_add_stream(job, "stream", read_trickle, &stream);
    assert_int_equal(cruxel_job_run(job, &(cruxel_sink){.user = out, .write = keep_output}, NULL),
                     CRUXEL_OK);
    assert_true(cruxel_job_tally(job, CRUXEL_UNIQUE) > 0);
    cruxel_job_free(job);
    cruxel_options_free(options);
}

static void results_do_not_depend_on_how_bytes_arrive_or_on_threads(void **state)
{
    (void)state;
    cx_buffer text = {0}, expected = {0};
    cx_buffer_repeat(&text, MIXED "===\n", 30);
    solve_stream(cx_buffer_view(&text), SIZE_MAX, "1", &expected);
    assert_contains(cx_buffer_string(&expected), "\"index\":180,\"kind\":\"fillin\"");

    const size_t steps[] = {1, 7, 82, 1000};
    for (size_t i = 0; i < CX_COUNT_OF(steps); i++) {
        cx_buffer out = {0};
        solve_stream(cx_buffer_view(&text), steps[i], "3", &out);
        assert_string_equal(cx_buffer_string(&out), cx_buffer_string(&expected));
        cx_buffer_free(&out);
    }
    cx_buffer_free(&text);
    cx_buffer_free(&expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solver_takes_a_batch_of_mixed_kinds),
        cmocka_unit_test(a_cancelled_count_is_a_timeout),
        cmocka_unit_test(errors_have_a_place_and_a_cause),
        cmocka_unit_test(results_do_not_depend_on_how_bytes_arrive_or_on_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
