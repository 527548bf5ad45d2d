#include "support/testing.h"

#include "base/decode.h"
#include "base/json.h"
#include "base/unicode.h"
#include "table/field.h"

#define BYTES(literal) ((cx_span){literal, sizeof(literal) - 1})

static void assert_span(cx_span span, const char *expected)
{
    if (!cx_span_equal(span, cx_span_of(expected)))
        fail_msg("\"%.*s\" is not \"%s\"", CX_SPAN_ARGS(span), expected);
}

/* Feeds the decoder `step` bytes at a time, as a pipe might. */
static void decode_in_steps(cx_span bytes, size_t step, cx_buffer *text)
{
    cx_decoder decoder = {0};
    cx_buffer waiting = {0};
    for (size_t at = 0; at < bytes.size; at += step) {
        cx_buffer_add(&waiting, bytes.data + at, CX_MIN(step, bytes.size - at));
        bool last = at + step >= bytes.size;
        cx_buffer_drop_front(&waiting, cx_decode(&decoder, cx_buffer_view(&waiting), last, text));
    }
    assert_int_equal(waiting.size, 0);
    cx_buffer_free(&waiting);
}

static void assert_decodes(cx_span bytes, const char *expected)
{
    for (size_t step = 1; step <= bytes.size; step++) {
        cx_buffer text = {0};
        decode_in_steps(bytes, step, &text);
        assert_span(cx_buffer_view(&text), expected);
        cx_buffer_free(&text);
    }
}

static void every_encoding_gives_the_same_text(void **state)
{
    (void)state;
    const char *clean = "café €5\nmore words\n";
    assert_decodes(BYTES("caf\xC3\xA9 \xE2\x82\xAC"
                         "5\nmore words\n"),
                   clean);
    assert_decodes(BYTES("\xEF\xBB\xBF"
                         "caf\xC3\xA9\xC2\xA0\xE2\x82\xAC"
                         "5\r\nmore words\r\n"),
                   clean);
    assert_decodes(BYTES("caf\xE9 \x80"
                         "5\rmore words\r\x1A"),
                   clean);
    assert_decodes(BYTES("\xFF\xFE"
                         "a\0\xE9\0\r\0\n\0\x3D\xD8\x00\xDE"),
                   "aé\n\U0001F600");
    assert_decodes(BYTES("\xFE\xFF\0a\0\xE9\0\n"), "aé\n");
    assert_decodes(BYTES("a\0\x3D\xD8"
                         "b\0\x00\xDE\x3D\xD8"),
                   "a\uFFFDb\uFFFD\uFFFD");
    assert_decodes(BYTES("a\0b\0\n\0"), "ab\n");
}

static void random_bytes_decode_to_valid_text_however_they_arrive(void **state)
{
    (void)state;
    static const char pool[] = "abc \t\r\n\r\n\x01\x7F\x80\xA0\xA9\xC2\xC3\xD0\xE2\xF0\xFF";
    cx_random random = cx_random_start(1, 0);
    for (int round = 0; round < 2000; round++) {
        char bytes[60];
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = pool[cx_random_below(&random, round % 2 ? sizeof pool - 1 : 9)];
        cx_buffer whole = {0}, piecemeal = {0}, again = {0};
        decode_in_steps((cx_span){bytes, sizeof bytes}, sizeof bytes, &whole);
        decode_in_steps((cx_span){bytes, sizeof bytes}, 1, &piecemeal);
        assert_span(cx_buffer_view(&whole), cx_buffer_string(&piecemeal));
        decode_in_steps(cx_buffer_view(&whole), 7, &again);
        assert_span(cx_buffer_view(&whole), cx_buffer_string(&again));
        cx_buffer_free(&whole);
        cx_buffer_free(&piecemeal);
        cx_buffer_free(&again);
    }
}

static void fields_lose_their_quotes_and_may_be_empty(void **state)
{
    (void)state;
    cx_span row = cx_span_of("a , \"b,\"\"c\",,\"open");
    const char *expected[] = {"a", "b,\"\"c", "", "\"open"};
    cx_span field;
    for (size_t i = 0; i < CX_COUNT_OF(expected); i++) {
        assert_true(cx_next_field(&row, ',', &field));
        assert_span(field, expected[i]);
    }
    assert_false(cx_next_field(&row, ',', &field));
}

static void searches_stay_within_their_span(void **state)
{
    (void)state;
    const char *text = "aaab abc";
    cx_span span = {text, 7};
    assert_ptr_equal(cx_find_text(span, "aab"), text + 1);
    assert_ptr_equal(cx_find_text(span, " ab"), text + 4);
    assert_null(cx_find_text(span, "abc"));
    assert_null(cx_find_text(span, text));
    assert_ptr_equal(cx_span_find_last(span, 'a'), text + 5);
    assert_ptr_equal(cx_span_find_last((cx_span){text, 1}, 'a'), text);
    assert_null(cx_span_find_last(span, 'c'));
}

static void numbers_do_not_wrap(void **state)
{
    (void)state;
    uint64_t number = 0;
    assert_true(cx_span_to_number(cx_span_of("18446744073709551615"), &number));
    assert_true(number == UINT64_MAX);
    assert_false(cx_span_to_number(cx_span_of("18446744073709551616"), &number));
    assert_false(cx_span_to_number(cx_span_of(""), &number));
}

static void accents_compose_and_come_off(void **state)
{
    (void)state;
    cx_span text = cx_span_of("e\xCC\x81x");
    assert_int_equal(cx_next_composed(&text), 0xE9);
    assert_span(text, "x");
    assert_int_equal(cx_char_unaccented(cx_char_upper(0xE9)), 'E');
    assert_int_equal(cx_char_unaccented(0x3CC), 0x3BF); /* Greek */
    assert_int_equal(cx_char_unaccented(0x419), 0x419); /* Cyrillic short I is its own letter */
}

static void lines_skip_labels_and_stop_at_a_divider(void **state)
{
    (void)state;
    cx_lines lines = cx_lines_of(cx_span_of("Title: one\néa\n===\nb\n"));
    cx_line line;
    assert_true(cx_lines_next(&lines, &line));
    cx_place place = cx_place_in(line, line.text.data + 2);
    assert_int_equal(place.line, 2);
    assert_int_equal(place.column, 2);
    assert_false(cx_lines_next(&lines, &line));
}

static void json_keeps_text_as_text(void **state)
{
    (void)state;
    cx_buffer out = {0};
    cx_json json = {.out = &out};
    cx_json_open_object(&json, NULL);
    cx_json_string(&json, "a", "\"\\\n\t\xFFé");
    cx_json_open_array(&json, "b");
    cx_json_decimal(&json, NULL, -5, 2);
    cx_json_count(&json, NULL, UINT64_MAX);
    cx_json_close_array(&json);
    cx_json_close_object(&json);
    assert_string_equal(
        cx_buffer_string(&out),
        "{\"a\":\"\\\"\\\\\\n\\u0009\xEF\xBF\xBDé\",\"b\":[-0.05,\"18446744073709551615\"]}");
    cx_buffer_free(&out);
}

static void a_try_stops_alone_or_with_its_parent(void **state)
{
    (void)state;
    atomic_bool cancelled = false;
    cx_budget parent = cx_budget_start(&(cx_limits){.cancelled = &cancelled});
    cx_budget try = cx_budget_within(&parent, 100);
    assert_true(cx_budget_spend(&try, 99));
    assert_false(cx_budget_spend(&try, 1));
    assert_false(parent.stopped);

    cancelled = true;
    for (int i = 0; i < 1000; i++)
        try = cx_budget_within(&parent, 100);
    assert_true(parent.stopped);
    assert_false(cx_budget_spend(&try, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_text),
        cmocka_unit_test(random_bytes_decode_to_valid_text_however_they_arrive),
        cmocka_unit_test(fields_lose_their_quotes_and_may_be_empty),
        cmocka_unit_test(searches_stay_within_their_span),
        cmocka_unit_test(numbers_do_not_wrap),
        cmocka_unit_test(accents_compose_and_come_off),
        cmocka_unit_test(lines_skip_labels_and_stop_at_a_divider),
        cmocka_unit_test(json_keeps_text_as_text),
        cmocka_unit_test(a_try_stops_alone_or_with_its_parent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
