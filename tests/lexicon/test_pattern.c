/* Patterns and anagrams, by example and against the C library's wildcard matcher. */
#include "support/testing.h"

#include <fnmatch.h>

#include "base/random.h"
#include "lexicon/lexicon.h"

static bool add_match(void *owner, cx_span word, int score)
{
    (void)score;
    cx_buffer_printf(owner, "%.*s ", CX_SPAN_ARGS(word));
    return true;
}

/* Gives the matches, each followed by a space, or else the error. */
static const char *look_up(test_bench *bench, const char *pattern, cx_word_query query)
{
    query.pattern = cx_span_of(pattern);
    bench->output.size = 0;
    if (!cx_lexicon_match(bench->context.lexicon(&bench->context), &query, NULL, add_match,
                          &bench->output, &bench->context.error))
        return bench->context.error.message;
    return cx_buffer_string(&bench->output);
}

static void matches_come_best_first(void **state)
{
    (void)state;
    static const struct {
        const char *pattern, *expected;
        cx_word_query query;
    } examples[] = {
        {"D-G", "DOG DUG DIG ", {.length = 0}},  {"d._", "DOG DUG DIG ", {.length = 0}},
        {"D?G", "DOG ", {.min_score = 51}},      {"d*", "DOGMA DOG DUG DIG DOGS ", {.length = 0}},
        {"*G*", "DOGS ", {.length = 4}},         {"D[^O]G", "DUG DIG ", {.length = 0}},
        {"D[a-o]G", "DOG DIG ", {.length = 0}},  {"", "DOG GOD ", {.anagram = "ogd"}},
        {"G*", "GOD ", {.anagram = "ogd"}},      {"", "DOGMA DOGS ", {.anagram = "god?*"}},
        {"", "DOG GOD ", {.anagram = "[DO]DG"}}, {"ν?ί", "ΝΑΙ ", {.length = 0}},
        {"Stra ße", "STRASSE ", {.length = 0}},  {"ж??", "", {.length = 0}},
    };
    test_bench bench;
    test_open(&bench);
    test_attach(&bench, "words", "dogs\ndug\ndig\ndog;60\ndogma;70\ngod\nναι\nstrasse");
    for (size_t i = 0; i < CX_COUNT_OF(examples); i++)
        assert_string_equal(look_up(&bench, examples[i].pattern, examples[i].query),
                            examples[i].expected);
    test_close(&bench);
}

static void a_bad_pattern_is_explained(void **state)
{
    (void)state;
    test_bench bench;
    test_open(&bench);
    const cx_word_query plain = {0};
    assert_contains(look_up(&bench, "é[AB", plain), "not closed");
    assert_int_equal(bench.context.error.column, 2);
    assert_contains(look_up(&bench, "D%G", plain), "'%' has no meaning");
    assert_contains(look_up(&bench, "[]", plain), "no letters");
    assert_contains(look_up(&bench, "[E-A]", plain), "a range");
    assert_contains(look_up(&bench, "", plain), "the pattern is empty");
    assert_contains(look_up(&bench, "", (cx_word_query){.anagram = "a]"}), "in the anagram");
    char long_pattern[CX_MAX_WORD_LENGTH + 2] = {0};
    memset(long_pattern, '?', CX_MAX_WORD_LENGTH + 1);
    assert_contains(look_up(&bench, long_pattern, plain), "limit of 128");
    test_close(&bench);
}

/* Every word of A, B and C up to five letters, shortest first. */
static void list_every_word(cx_buffer *list)
{
    for (int length = 1, count = 3; length <= 5; length++, count *= 3) {
        for (int word = 0; word < count; word++) {
            for (int i = 0, rest = word; i < length; i++, rest /= 3)
                cx_buffer_char(list, (char)('A' + rest % 3));
            cx_buffer_char(list, '\n');
        }
    }
}

static bool some_order_matches(const char *pattern, char *word, size_t fixed)
{
    bool found = !word[fixed] && fnmatch(pattern, word, 0) == 0;
    for (size_t i = fixed; word[i] && !found; i++) {
        char first = word[fixed], other = word[i];
        word[fixed] = other, word[i] = first;
        found = some_order_matches(pattern, word, fixed + 1);
        word[fixed] = first, word[i] = other;
    }
    return found;
}

static void random_patterns_agree_with_fnmatch(void **state)
{
    (void)state;
    static const char *const items[] = {"A", "B", "C", "?", "*", "*", "[AB]", "[!B]", "[B-C]"};
    cx_buffer list = {0}, pattern = {0}, expected = {0};
    list_every_word(&list);
    test_bench bench;
    test_open(&bench);
    test_attach(&bench, "words", cx_buffer_string(&list));
    cx_random random = cx_random_start(1, 0);
    for (int round = 0; round < 400; round++) {
        bool any_order = round % 8 == 0;
        pattern.size = expected.size = 0;
        for (uint32_t count = 1 + cx_random_below(&random, 6); count > 0; count--)
            cx_buffer_text(&pattern, items[cx_random_below(&random, CX_COUNT_OF(items))]);
        const char *text = cx_buffer_string(&pattern);
        for (cx_span rest = cx_buffer_view(&list), line; cx_next_line(&rest, &line);) {
            char word[6] = {0};
            memcpy(word, line.data, line.size);
            if (some_order_matches(text, word, any_order ? 0 : line.size))
                add_match(&expected, line, 0);
        }
        cx_word_query query = {.anagram = any_order ? text : NULL};
        assert_string_equal(look_up(&bench, any_order ? "" : text, query),
                            cx_buffer_string(&expected));
    }
    test_close(&bench);
    cx_buffer_free(&list);
    cx_buffer_free(&pattern);
    cx_buffer_free(&expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matches_come_best_first),
        cmocka_unit_test(a_bad_pattern_is_explained),
        cmocka_unit_test(random_patterns_agree_with_fnmatch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
