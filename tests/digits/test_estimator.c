/* The estimator's stated error against exact counts, and the wide numbers that it uses. */
#include "support/testing.h"

#include "digits/estimator.h"
#include "kinds/sudoku/sudoku.h"
#include "render/render.h"

#define EMPTY_6X6 "....../....../....../....../....../......\n"

enum {
    SEEDS = 20
};

static const char *const PUZZLES[] = {
    "123456/....../....../....../....../......",
    EMPTY_6X6 "rule: diagonal\ncage 9: r1c2 r1c3",
    EMPTY_6X6 "thermo: r1c1 r2c2 r3c3 r4c4\narrow: r5c1 r5c2 r6c3\nwhisper: r1c4 r1c5 r2c6 r3c6\n"
              "cage 10: r4c5 r5c5 r6c5",
    "...../...../...../...../.....\nrule: noboxes\nskyscraper 4: r1c1-r1c5\ngreater: r3c3 r3c4",
};

/* Stops as a user's precision would stop it, which tends to be at a lucky moment. */
static cx_samples sample_until(test_bench *bench, const cx_puzzle *puzzle, uint64_t seed,
                               double error)
{
    cx_budget budget = cx_budget_start(NULL);
    cx_estimator *estimator =
        cx_estimator_new(&cx_sudoku_of(puzzle)->digits, seed, &budget, &bench->scratch);
    assert_non_null(estimator);
    cx_samples samples = {0};
    while (cx_samples_error(&samples) < 0 || cx_samples_error(&samples) > error)
        cx_estimator_sample(estimator, &samples, &budget);
    cx_arena_reset(&bench->scratch);
    return samples;
}

static void the_error_covers_the_count_and_is_not_idly_wide(void **state)
{
    (void)state;
    test_bench bench;
    test_open(&bench);
    int runs = 0, within = 0, within_a_quarter = 0;
    for (size_t i = 0; i < CX_COUNT_OF(PUZZLES); i++) {
        const cx_puzzle *puzzle = test_parse(&bench, &cx_sudoku_kind, PUZZLES[i]);
        cx_wide exact = cx_wide_of((double)test_solve(&bench, puzzle, CX_NO_LIMIT).count);
        double sum = 0;
        for (int seed = 0; seed < SEEDS; seed++, runs++) {
            cx_samples samples = sample_until(&bench, puzzle, (uint64_t)runs, 0.15);
            double ratio = cx_wide_ratio(cx_samples_mean(&samples), exact);
            double miss = CX_MAX(ratio, 1 / ratio) - 1;
            within += miss <= cx_samples_error(&samples);
            within_a_quarter += miss <= cx_samples_error(&samples) / 4;
            sum += ratio;
        }
        assert_in_range(100 * sum / SEEDS, 94, 106);
    }
    assert_in_range(100 * within / runs, 90, 100);
    assert_in_range(100 * within_a_quarter / runs, 25, 65);
    test_close(&bench);
}

static void a_few_heavy_samples_give_no_error(void **state)
{
    (void)state;
    cx_samples samples = {.count = 100000, .hits = 5000, .concentration = 0.1};
    assert_true(cx_samples_error(&samples) < 0);
    samples.concentration = 0.001;
    assert_in_range(1000 * cx_samples_error(&samples), 60, 70);
}

static void a_figure_with_no_error_is_called_rough(void **state)
{
    (void)state;
    cx_buffer out = {0};
    cx_result result = {CX_RESULT_ESTIMATE, .estimate = &(cruxel_estimate){.value = "4e308"}};
    cx_line_renderer.render(&(cx_output){.out = &out}, &result);
    cx_text_renderer.render(&(cx_output){.out = &out}, &result);
    cx_buffer_char(&out, '\0');
    assert_contains(out.data, "rough\t4e308\nvery roughly 4e308 solutions");
    cx_buffer_free(&out);
}

static void wide_numbers_go_beyond_a_double(void **state)
{
    (void)state;
    cx_wide power = cx_wide_of(1), sum = cx_wide_of(0);
    for (int i = 0; i < 3000; i++) {
        sum = cx_wide_add(sum, power);
        power = cx_wide_scale(power, 2);
    }
    assert_string_equal(cx_wide_text(power, 6).text, "1.23023e903");
    assert_string_equal(cx_wide_text(sum, 6).text, "1.23023e903");
    assert_true(cx_wide_ratio(power, cx_wide_of(1)) > 1e100);
    assert_true(cx_wide_ratio(cx_wide_of(1), power) < 1e-100);
    assert_string_equal(cx_wide_text(cx_wide_of(9996), 3).text, "1.00e4");
    assert_string_equal(cx_wide_text(cx_wide_of(0.034), 1).text, "3e-2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_error_covers_the_count_and_is_not_idly_wide),
        cmocka_unit_test(a_few_heavy_samples_give_no_error),
        cmocka_unit_test(a_figure_with_no_error_is_called_rough),
        cmocka_unit_test(wide_numbers_go_beyond_a_double),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
