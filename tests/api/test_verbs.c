/* The typed calls, held against what the same verbs give in JSON. */
#include <jansson.h>
#include <stdlib.h>

#include "api/engine.h"
#include "api/public.h"
#include "kinds/verbs.h"

#define SUDOKU "..5.12..3..2....5.3.79..........17.61...9...42.86..........43.1.2....4..4..27.8.."
#define FILLIN "CA./.#./...\n\ncat cow toy wry"

/* The results of a request, which it releases. */
static json_t *results_of(json_t *request)
{
    char text[1024] = {0};
    assert_in_range(json_dumpb(request, text, sizeof text - 1, 0), 1, sizeof text - 1);
    char *reply = cruxel_call(NULL, text);
    json_t *root = json_loads(reply, 0, NULL);
    json_t *results = json_incref(json_object_get(root, "results"));
    if (!results)
        fail_msg("%s", reply);
    json_decref(root);
    json_decref(request);
    cruxel_free(reply);
    return results;
}

static const char *text_at(const json_t *array, size_t index, const char *key)
{
    return json_string_value(json_object_get(json_array_get(array, index), key));
}

static void assert_marks_equal(const cruxel_mark *marks, size_t count, const json_t *expected)
{
    assert_int_equal(count, json_array_size(expected));
    for (size_t i = 0; i < count; i++) {
        assert_string_equal(marks[i].place, text_at(expected, i, "place"));
        assert_string_equal(marks[i].value, text_at(expected, i, "value"));
    }
}

static void ratings_and_steps_outlive_their_solver_and_puzzle(void **state)
{
    (void)state;
    static const char *const texts[] = {SUDOKU, "SEND + MORE = MONEY", FILLIN};
    for (size_t i = 0; i < CX_COUNT_OF(texts); i++) {
        cruxel_solver *solver = cruxel_solver_new(NULL);
        cruxel_puzzle *puzzle = public_parse(texts[i]);
        cruxel_rating *rating = cruxel_rate(solver, puzzle, NULL);
        cruxel_explanation *explanation = cruxel_explain(solver, puzzle, NULL, NULL);
        cruxel_puzzle_free(puzzle);
        cruxel_solver_free(solver);

        json_t *rated = results_of(json_pack("{ssss}", "verb", "rate", "input", texts[i]));
        assert_string_equal(rating->level, text_at(rated, 0, "level"));
        assert_string_equal(rating->hardest, text_at(rated, 0, "hardest"));
        assert_true(rating->rating ==
                    json_number_value(json_object_get(json_array_get(rated, 0), "rating")));

        json_t *explained = results_of(json_pack("{ssss}", "verb", "explain", "input", texts[i]));
        const json_t *steps = json_object_get(json_array_get(explained, 0), "steps");
        assert_in_range(explanation->step_count, 1, 1000);
        assert_int_equal(explanation->step_count, json_array_size(steps));
        for (size_t at = 0; at < explanation->step_count; at++) {
            const cruxel_step *step = &explanation->steps[at];
            const json_t *expected = json_array_get(steps, at);
            assert_string_equal(step->sentence, text_at(steps, at, "sentence"));
            assert_string_equal(step->technique, text_at(steps, at, "technique"));
            assert_int_equal(step->place_count,
                             json_array_size(json_object_get(expected, "places")));
            assert_marks_equal(step->sets, step->set_count, json_object_get(expected, "sets"));
            assert_marks_equal(step->removes, step->remove_count,
                               json_object_get(expected, "removes"));
        }
        json_decref(rated);
        json_decref(explained);
        cruxel_free(rating);
        cruxel_free(explanation);
    }
}

static void an_attempt_is_checked_and_explained(void **state)
{
    (void)state;
    cruxel_solver *solver = cruxel_solver_new(NULL);
    cruxel_puzzle *puzzle = public_parse(FILLIN);
    cruxel_judgement *right = cruxel_check(solver, puzzle, "CAT\r\nO#O\r\nWRY\r\n", NULL);
    cruxel_judgement *blank = cruxel_check(solver, puzzle, "CAT/O#O/W.Y", NULL);
    assert_int_equal(right->status, CRUXEL_CORRECT);
    assert_int_equal(blank->status, CRUXEL_INCOMPLETE);
    assert_int_equal(blank->place_count, 1);
    assert_string_equal(blank->places[0], "H2");
    cruxel_explanation *rest = cruxel_explain(solver, puzzle, "CAT/O#O/W.Y", NULL);
    assert_contains(rest->steps[rest->step_count - 1].sentence, "WRY");
    assert_int_equal(rest->step_count, 1);

    cruxel_error error;
    assert_null(cruxel_check(solver, puzzle, "CAT", &error));
    assert_int_equal(cruxel_error_code(&error), CRUXEL_CODE_BAD_INPUT);
    assert_null(cruxel_suggest(solver, puzzle, "1A", &error));
    assert_int_equal(cruxel_error_code(&error), CRUXEL_CODE_UNSUPPORTED);
    cruxel_free(right);
    cruxel_free(blank);
    cruxel_free(rest);
    cruxel_puzzle_free(puzzle);
    cruxel_solver_free(solver);
}

static void words_are_suggested_for_a_slot(void **state)
{
    (void)state;
    cruxel_options *options = public_options("limit", "3");
    cruxel_solver *solver = cruxel_solver_new(options);
    cruxel_puzzle *puzzle = public_parse("C../.../...");
    cruxel_suggestions *list = cruxel_suggest(solver, puzzle, "2D", NULL);
    json_t *expected = results_of(json_pack("{sssssssi}", "verb", "suggest", "input", "C../.../...",
                                            "slot", "2D", "limit", 3));
    assert_int_equal(list->count, 3);
    for (size_t i = 0; i < list->count; i++) {
        assert_string_equal(list->words[i].word, text_at(expected, i, "word"));
        assert_string_equal(list->words[i].slot, "2D");
    }
    assert_null(cruxel_suggest(solver, puzzle, "99A", NULL));
    json_decref(expected);
    cruxel_free(list);
    cruxel_puzzle_free(puzzle);
    cruxel_solver_free(solver);
    cruxel_options_free(options);
}

static void a_seed_gives_the_command_s_puzzles(void **state)
{
    (void)state;
    for (size_t k = 0; cruxel_kind_at(k); k++) {
        const char *kind = cruxel_kind_at(k);
        if (strcmp(kind, "wordsearch") == 0) /* it needs words of the user's own */
            continue;
        /* A small codeword takes long, as all its letters hardly fit. */
        const char *size = strcmp(kind, "codeword") == 0 ? "13" : "4";
        cruxel_options *options = public_options("size", size);
        cruxel_solver *solver = cruxel_solver_new(options);
        cruxel_generated *made = cruxel_generate(solver, kind, 5, 3, NULL);
        json_t *expected = results_of(json_pack("{sssssisiss}", "verb", "generate", "kind", kind,
                                                "seed", 5, "count", 3, "size", size));
        assert_int_equal(made->status, CRUXEL_OK);
        assert_int_equal(made->count, 3);
        for (size_t i = 0; i < made->count; i++) {
            const json_t *puzzle = json_object_get(json_array_get(expected, i), "puzzle");
            char *text = cruxel_puzzle_write(made->puzzles[i], "text", NULL, NULL);
            assert_string_equal(text, json_string_value(json_object_get(puzzle, "text")));
            assert_string_equal(made->solutions[i], text_at(expected, i, "solution"));
            cruxel_free(text);
        }
        json_decref(expected);
        cruxel_free(made);
        cruxel_solver_free(solver);
        cruxel_options_free(options);
    }
}

static void generating_says_why_it_fell_short(void **state)
{
    (void)state;
    cruxel_file *words = cruxel_file_new("words", "send\nmore\nmoney\n", 16);
    cruxel_options *options = cruxel_options_new();
    cruxel_options_attach(options, "words", words, NULL);
    cruxel_solver *solver = cruxel_solver_new(options);
    cruxel_generated *few = cruxel_generate(solver, "alphametic", 1, 50, NULL);
    assert_int_equal(few->status, CRUXEL_INCOMPLETE);
    assert_in_range(few->count, 1, 49);
    assert_contains(few->reason, "of 50");

    cruxel_error error;
    assert_null(cruxel_generate(solver, "chess", 1, 1, &error));
    assert_int_equal(cruxel_error_code(&error), CRUXEL_CODE_UNKNOWN_KIND);
    cruxel_solver_cancel(solver);
    cruxel_generated *none = cruxel_generate(solver, "sudoku", 1, 1, NULL);
    assert_int_equal(none->status, CRUXEL_TIMEOUT);
    assert_int_equal(none->count, 0);
    cruxel_free(few);
    cruxel_free(none);
    cruxel_solver_free(solver);
    cruxel_options_free(options);
    cruxel_file_free(words);
}

static bool explain_with_two_searches(const cx_puzzle *puzzle, cx_explanation *explanation,
                                      cx_context *context)
{
    (void)puzzle;
    (void)explanation;
    cx_budget first = cx_budget_start(&context->limits);
    while (cx_seconds() + context->limits.seconds <= first.deadline)
        continue;
    assert_true(first.deadline > 0 && cx_budget_start(&context->limits).deadline == first.deadline);
    return true;
}

static void the_searches_of_one_explanation_share_its_timeout(void **state)
{
    (void)state;
    cruxel_options *options = public_options("timeout", "5");
    cx_engine engine;
    cx_engine_open(&engine, options);
    cx_puzzle puzzle = {&(cx_kind){.explain = explain_with_two_searches}, &cx_no_labels};
    cx_explanation explanation;
    assert_true(cx_explain(&puzzle, &explanation, &engine.space.context));
    assert_true(engine.space.context.limits.deadline == 0);
    cx_engine_close(&engine);
    cruxel_options_free(options);
}

static void a_setter_s_results_outlive_their_solver_and_puzzle(void **state)
{
    (void)state;
    cruxel_options *options = public_options("precision", "20");
    cruxel_solver *solver = cruxel_solver_new(options);
    cruxel_puzzle *open = public_parse("1......2.3......");
    cruxel_puzzle *tight = public_parse("12../3412/21../4321\ncage 7: r1c3 r2c2");
    cruxel_puzzle *wide = public_parse("....../....../....../....../....../.....1");
    cruxel_candidates *candidates = cruxel_true_candidates(solver, open, NULL);
    cruxel_needless *needless = cruxel_needless_clues(solver, tight, NULL);
    cruxel_estimate *exact = cruxel_estimate_count(solver, open, NULL);
    cruxel_estimate *estimate = cruxel_estimate_count(solver, wide, NULL);
    cruxel_puzzle_free(open);
    cruxel_puzzle_free(tight);
    cruxel_puzzle_free(wide);
    cruxel_solver_free(solver);
    cruxel_options_free(options);

    json_t *expected =
        results_of(json_pack("{ssss}", "verb", "suggest", "input", "1......2.3......"));
    assert_marks_equal(candidates->cells, candidates->count,
                       json_object_get(json_array_get(expected, 0), "cells"));
    assert_int_equal(candidates->sets[2], 0xC);
    const cruxel_clue *last = &needless->clues[needless->count - 1];
    assert_string_equal(last->type, "cage-sum");
    assert_string_equal(last->places[1], "r2c2");
    assert_true(exact->exact && !exact->high && !estimate->exact);
    assert_string_equal(exact->value, "3");
    assert_in_range(strtod(estimate->value, NULL), 3e6, 7e6); /* of 4,700,160 */
    assert_true(strtod(estimate->low, NULL) < strtod(estimate->high, NULL));
    json_decref(expected);
    cruxel_free(candidates);
    cruxel_free(needless);
    cruxel_free(exact);
    cruxel_free(estimate);
}

static void a_setter_s_calls_are_for_sudoku(void **state)
{
    (void)state;
    cruxel_solver *solver = cruxel_solver_new(NULL);
    cruxel_puzzle *sum = public_parse("TO + GO = OUT");
    cruxel_error error;
    assert_null(cruxel_true_candidates(solver, sum, NULL));
    assert_null(cruxel_needless_clues(solver, sum, NULL));
    assert_null(cruxel_estimate_count(solver, sum, &error));
    assert_int_equal(cruxel_error_code(&error), CRUXEL_CODE_UNSUPPORTED);
    cruxel_puzzle_free(sum);
    cruxel_solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ratings_and_steps_outlive_their_solver_and_puzzle),
        cmocka_unit_test(an_attempt_is_checked_and_explained),
        cmocka_unit_test(words_are_suggested_for_a_slot),
        cmocka_unit_test(a_setter_s_results_outlive_their_solver_and_puzzle),
        cmocka_unit_test(a_setter_s_calls_are_for_sudoku),
        cmocka_unit_test(a_seed_gives_the_command_s_puzzles),
        cmocka_unit_test(generating_says_why_it_fell_short),
        cmocka_unit_test(the_searches_of_one_explanation_share_its_timeout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
