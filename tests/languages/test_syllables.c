#include "lexicon/fold.h"
#include "support/testing.h"

static void assert_cells(const char *word, const char *cells)
{
    const cx_folding folding = {.syllables = true};
    cx_char letters[16];
    cx_buffer text = {0};
    size_t length = cx_fold(&folding, cx_span_of(word), letters, CX_COUNT_OF(letters));
    for (size_t i = 0; i < length; i++)
        cx_buffer_printf(&text, "%s%s", i > 0 ? " " : "", cx_char_text(letters[i]).text);
    assert_string_equal(cx_buffer_string(&text), cells);
    cx_buffer_free(&text);
}

static void words_are_cut_as_their_crosswords_cut_them(void **state)
{
    (void)state;
    assert_cells("राष्ट्रीय", "रा ष्ट्री य");
    assert_cells("हिंदी", "हिं दी");
    assert_cells("जगत्", "ज ग त्");
    assert_cells("বন্ধু", "ব ন্ধু");
    assert_cells("తెలుగు", "తె లు గు");
    assert_cells("தமிழ்க்கடல்", "த மி ழ் க் க ட ல்");
    assert_cells("ที่นี่", "ที่ นี่");
}

static void a_conjunct_that_is_too_long_takes_two_cells(void **state)
{
    (void)state;
    assert_cells("राष्ट्रों", "रा ष्ट् रों");
}

static void every_way_to_type_a_syllable_gives_one_letter(void **state)
{
    (void)state;
    assert_cells("\u095Cी", "\u0921\u093Cी");
    assert_cells("\u0921\u093Cी", "\u0921\u093Cी");
    assert_cells("क्\u200Dष", "क्ष");
    assert_cells("க\u0BC6\u0BBE", "க\u0BCA");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_are_cut_as_their_crosswords_cut_them),
        cmocka_unit_test(a_conjunct_that_is_too_long_takes_two_cells),
        cmocka_unit_test(every_way_to_type_a_syllable_gives_one_letter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
