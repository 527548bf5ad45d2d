/* The library as a program sees it, through the public header. */
#include "api/public.h"

#include <stdio.h>

#define SUDOKU "..5.12..3..2....5.3.79..........17.61...9...42.86..........43.1.2....4..4..27.8.."
#define FILLIN "...\n.#.\n...\n\ncat\ncow\ntea\nwha\n"
#define MIXED                    \
    "First\n" SUDOKU "\n" SUDOKU \
    "\r\n1.2.3\n\ntitle: Sum\nSEND + MORE = MONEY\nA + B = A\n===\n" FILLIN

static void a_solver_takes_a_batch_of_mixed_kinds(void **state)
{
    (void)state;
    cruxel_puzzle *puzzles[] = {public_parse(SUDOKU), public_parse("SEND+MORE=MONEY"),
                                public_parse("A+B=A"), public_parse("C../.../..."),
                                public_parse("TWO+TWO=FOUR")};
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
    cruxel_puzzle *puzzle = public_parse(memset(empty, '.', 81));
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

static void a_puzzle_is_written_in_any_format_and_reads_back(void **state)
{
    (void)state;
    cruxel_puzzle *puzzle = public_parse("CAT/##O/##P\nclue 1A: Pet\nclue 2D: Summit");
    char *text = cruxel_puzzle_write(puzzle, "text", NULL, NULL);
    assert_contains(text, "kind: crossword\n");
    static const char *const formats[] = {"text", "json", "puz", "ipuz", "xd"};
    for (size_t i = 0; i < CX_COUNT_OF(formats); i++) {
        size_t size;
        char *file = cruxel_puzzle_write(puzzle, formats[i], &size, NULL);
        cruxel_puzzle *back = cruxel_puzzle_parse(file, size, NULL, NULL);
        char *again = cruxel_puzzle_write(back, "text", NULL, NULL);
        assert_string_equal(again, text);
        cruxel_free(again);
        cruxel_puzzle_free(back);
        cruxel_free(file);
    }
    cruxel_error error;
    assert_null(cruxel_puzzle_write(puzzle, "line", NULL, &error));
    assert_null(cruxel_puzzle_write(puzzle, "docx", NULL, &error));
    assert_contains(error.message, "docx");
    cruxel_free(text);
    cruxel_puzzle_free(puzzle);

    puzzle = public_parse("title: Lost\n" SUDOKU);
    char *list = cruxel_puzzle_write(puzzle, "sdm", NULL, &error);
    assert_int_equal(cruxel_error_code(&error), CRUXEL_CODE_LOSS);
    char *line = cruxel_puzzle_write(puzzle, "line", NULL, &error);
    assert_string_equal(line, SUDOKU "\n");
    assert_string_equal(error.message, "");
    cruxel_free(list);
    cruxel_free(line);
    cruxel_puzzle_free(puzzle);
}

static void the_kinds_are_those_that_the_option_takes(void **state)
{
    (void)state;
    size_t size = 0;
    for (size_t i = 0; cruxel_kind_at(i); i++) {
        cruxel_options_free(public_options("kind", cruxel_kind_at(i)));
        size += strlen(cruxel_kind_at(i)) + 1;
    }
    assert_int_equal(size, strlen(cruxel_option_find("kind")->argument) + 1);
}

/* The size, and then each cell as its given, or else as a sign for its type. */
static void assert_cells(const char *text, const char *expected, const char *last_name)
{
    cruxel_puzzle *puzzle = public_parse(text);
    cruxel_contents *contents = cruxel_puzzle_contents(puzzle, NULL);
    cruxel_puzzle_free(puzzle);
    cx_buffer cells = {0};
    cx_buffer_printf(&cells, "%dx%d ", contents->width, contents->height);
    int count = contents->width * contents->height;
    for (const cruxel_cell *cell = contents->cells; cell < contents->cells + count; cell++)
        cx_buffer_text(&cells,
                       cell->given ? cell->given : (const char *[]){".", "#", "_"}[cell->type]);
    assert_string_equal(cx_buffer_string(&cells), expected);
    if (last_name)
        assert_string_equal(contents->cells[count - 1].name, last_name);
    cx_buffer_free(&cells);
    cruxel_free(contents);
}

static void every_kind_has_a_size_and_cells(void **state)
{
    (void)state;
    assert_cells(SUDOKU, "9x9 " SUDOKU, "r9c9");
    assert_cells("symbols: WXYZ\nW.../..../..../...Z", "4x4 W..............Z", "r4c4");
    assert_cells("TO + GO = OUT; G = 8", "4x1 ..8.", "U");
    assert_cells("C[AT]../.#../....", "4x3 CAT...#......", "r3c4");
    assert_cells("C../.#./...\n\ncat cow toy wry", "3x3 C...#....", "r3c3");
    assert_cells("H1(1),V1(1)\nH1(2),V1(2)\n\ncat caw", "0x0 ", NULL);

    cruxel_puzzle *puzzle = public_parse(SUDOKU);
    cruxel_contents *contents = cruxel_puzzle_contents(puzzle, NULL);
    assert_int_equal(contents->cells[4 * 9 + 6].region, 6);
    cruxel_free(contents);
    cruxel_puzzle_free(puzzle);
}

static void a_sudoku_lists_its_constraints(void **state)
{
    (void)state;
    cruxel_puzzle *puzzle = public_parse("1.../..../..../...2\ncage 5: r1c2 r2c2\nrule: diagonal");
    cruxel_contents *contents = cruxel_puzzle_contents(puzzle, NULL);
    cruxel_puzzle_free(puzzle);
    cx_buffer text = {0};
    for (size_t i = 0; i < contents->constraint_count; i++) {
        const cruxel_constraint *constraint = &contents->constraints[i];
        cx_buffer_printf(&text, "%s %d", constraint->type, constraint->number);
        for (size_t at = 0; at < constraint->cell_count; at++)
            cx_buffer_printf(&text, " %s", contents->cells[constraint->cells[at]].name);
        cx_buffer_char(&text, ';');
    }
    assert_string_equal(cx_buffer_string(&text),
                        "rows 0;columns 0;boxes 0;diagonal 0;cage 5 r1c2 r2c2;");
    cx_buffer_free(&text);
    cruxel_free(contents);
}

static void each_type_of_constraint_has_a_rule_and_an_example_of_itself(void **state)
{
    (void)state;
    size_t count = 0;
    for (cruxel_constraint_type type; (type = cruxel_constraint_type_at(count)).name; count++) {
        assert_non_null(type.rule);
        /* A calcudoku cage has its number between the name and the sign. */
        char word[32];
        assert_int_equal(sscanf(type.name, "%31[a-z ]", word), 1);
        if (type.example)
            assert_contains(type.example, word);
    }
    assert_true(count >= 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solver_takes_a_batch_of_mixed_kinds),
        cmocka_unit_test(a_cancelled_count_is_a_timeout),
        cmocka_unit_test(errors_have_a_place_and_a_cause),
        cmocka_unit_test(a_puzzle_is_written_in_any_format_and_reads_back),
        cmocka_unit_test(every_kind_has_a_size_and_cells),
        cmocka_unit_test(a_sudoku_lists_its_constraints),
        cmocka_unit_test(each_type_of_constraint_has_a_rule_and_an_example_of_itself),
        cmocka_unit_test(the_kinds_are_those_that_the_option_takes),
        cmocka_unit_test(results_do_not_depend_on_how_bytes_arrive_or_on_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
