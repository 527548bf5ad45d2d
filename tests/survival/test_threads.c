/* Takes every threaded path of the library. .ci/survive runs this under ThreadSanitizer. */
#include <stdlib.h>

#include "base/thread.h"
#include "support/invocation.h"
#include "support/testing.h"

#define SUDOKU ".19..6..3..7...5..3...5...9....6.9..4..9.7..1..3.8....2...3...7..6...2..1..2..86.\n"
#define MIXED \
    SUDOKU SUDOKU "===\nTO+GO=OUT\n===\nC../.../..#\n===\nC../.#./...\n\ncat cow toy wry\n===\n"
#define THERMO "12..../3...../....../....../....../......\nthermo: r6c1-r6c3\n"
#define FEW_GIVENS \
    ".19..6..3..7...5..3...5...9....6.9..4..9.7..1..3.8....2...3...7..6...2...........\n"

static outcome run_on(const char *threads, const char *const parts[3])
{
    invocation task = {.verb = parts[0],
                       .inputs = {cx_span_of(parts[1])},
                       .settings = {cx_span_of(threads), cx_span_of(parts[2])},
                       .piece = strcmp(parts[0], "generate") == 0 ? 0 : 100};
    outcome result = invocation_run(&task);
    if (result.error.status != CRUXEL_OK || result.tally[CRUXEL_INVALID] > 0 || result.size == 0)
        fail_msg("%s %s: %s%s", parts[0], parts[1], result.error.message, result.notices);
    return result;
}

static void threads_change_no_output(void **state)
{
    (void)state;
    static const char *const invocations[][3] = {
        {"count", MIXED MIXED MIXED MIXED, "min-score=50"},
        {"info", MIXED MIXED MIXED MIXED, "format=json\nban=cat"},
        {"rate", SUDOKU SUDOKU SUDOKU SUDOKU, ""},
        {"count", FEW_GIVENS, ""},
        {"count", "12..../3...../.4..../..5.../...6../.....1", ""},
        {"count", THERMO, ""},
        {"suggest", THERMO, "format=line"},
        {"count", "ABC+DEF=GHI", "base=12"},
        {"count", "CA../..../..../...#", "min-score=50"},
        {"suggest", "C.../..../..../....", "slot=1A\nlimit=8\nformat=line"},
        {"generate", "sudoku", "seed=1\ncount=300"},
        {"generate", "sudoku", "seed=1\ncount=6\nsize=6\nvariant=killer"},
        {"generate", "alphametic", "seed=1\ncount=4"},
        {"generate", "crossword", "seed=1\nsize=7"},
        {"generate", "fillin", "seed=1\ncount=3\nsize=5"},
    };
    for (size_t i = 0; i < CX_COUNT_OF(invocations); i++) {
        outcome alone = run_on("threads=1", invocations[i]),
                shared = run_on("threads=4", invocations[i]);
        assert_string_equal(alone.output, shared.output);
        outcome_free(&alone);
        outcome_free(&shared);
    }
}

static void parts_and_checkpoints_are_shared_out(void **state)
{
    (void)state;
    outcome parts = run_on("threads=4", (const char *const[]){"split", FEW_GIVENS, "parts=2"});
    *(strchr(parts.output, '\n') + 1) = '\0';
    invocation task = {.verb = "count",
                       .inputs = {cx_span_of(parts.output)},
                       .state = cx_span_of(""),
                       .settings = {cx_span_of("threads=4\nall=true\nformat=line")}};
    outcome count = invocation_run(&task);
    task.verb = "solve";
    outcome list = invocation_run(&task);
    size_t lines = 0;
    for (cx_span rest = outcome_text(&list), line; cx_next_line(&rest, &line);)
        lines += cx_span_starts_with(line, "solved");
    assert_true(lines > 0);
    assert_int_equal(lines, strtoull(count.output, NULL, 10));
    outcome_free(&parts);
    outcome_free(&count);
    outcome_free(&list);
}

static void racing_searches_find_solutions(void **state)
{
    (void)state;
    static const char *const invocations[][3] = {
        {"solve", "....../....../....../....../....../......", ""},
        {"solve", "..../..../..../....", "improve=0.1"},
        {"solve", "..../..../..../....", "alternatives=3"},
        {"solve", "CA../..../..../...#", "all=true\nmin-score=50\nformat=line"},
        {"solve", THERMO, "all=true\nformat=line"},
        {"solve", FEW_GIVENS, "limit=20000\nformat=line"},
    };
    for (size_t i = 0; i < CX_COUNT_OF(invocations); i++) {
        outcome result = run_on("threads=4", invocations[i]);
        assert_true(result.tally[CRUXEL_SOLVED] + result.tally[CRUXEL_MULTIPLE] > 0);
        outcome_free(&result);
    }
}

static bool discard(void *user, const char *bytes, size_t size)
{
    (void)user;
    (void)bytes;
    (void)size;
    return true;
}

static void cancel_job(void *shared, int index)
{
    if (index > 0)
        cruxel_job_cancel(shared);
}

static void cancel_from_afar(void *job, const cruxel_progress *progress)
{
    (void)progress;
    cx_run_parallel(2, cancel_job, job);
}

static void count_until_cancelled(void *options, int index)
{
    const char *grid = "...../...../...../...../.....";
    cruxel_job *job = cruxel_job_new("count", options, NULL);
    cruxel_job_add_text(job, "grid", grid, strlen(grid));
    cruxel_sink sink = {.user = job, .write = discard, .progress = cancel_from_afar};
    if (cruxel_job_run(job, &sink, NULL) != CRUXEL_TIMEOUT)
        fail_msg("job %d was not cancelled", index);
    cruxel_job_free(job);
}

static void jobs_share_a_word_list_and_are_cancelled(void **state)
{
    (void)state;
    cruxel_options *options = cruxel_options_new();
    cruxel_file *words = cruxel_file_builtin_words();
    assert_int_equal(cruxel_options_attach(options, "words", words, NULL), CRUXEL_OK);
    assert_int_equal(cruxel_options_set(options, "threads", "2", NULL), CRUXEL_OK);
    cx_run_parallel(3, count_until_cancelled, options);
    cruxel_options_free(options);
    cruxel_file_free(words);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_change_no_output),
        cmocka_unit_test(parts_and_checkpoints_are_shared_out),
        cmocka_unit_test(racing_searches_find_solutions),
        cmocka_unit_test(jobs_share_a_word_list_and_are_cancelled),
    };
    /* Where AVX-512 is emulated it is very slow, and the threads are the same on every path. */
    setenv("CRUXEL_CPU", "avx2", 1);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
