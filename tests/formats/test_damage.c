/* Whatever is done to a file, reading it gives an error, or a puzzle whose text reads back the
 * same. */
#include <stdlib.h>

#include "api/input/reader.h"
#include "base/random.h"
#include "formats/format.h"
#include "kinds/crossword/crossword.h"
#include "kinds/sudoku/sudoku.h"
#include "support/testing.h"

enum {
    MUTATIONS = 1500
};

static const char crossword[] =
    "ipuz: {\"editor\":\"E\"}\n"
    "title: Déjà <vu>\nnote: one\nnote: two\n"
    "~[ST]AR\nB.#E\nIONS\n"
    "bars: r3c2R\ncircles: r1c3\nshaded: r3c1\nrevealed: r2c1\n"
    "clue 1A 4A (4,2): Linked\nclue 1D html: <i>Q</i>&amp;A<sup>2</sup>\n"
    "clue down \"x\" r1c2 r3c4: Loose\n";
static const char sudoku[] = "1...\n....\n....\n...4\nregions: AAABCABBCCDBCDDD\n"
                             "cage 5: r1c2 r1c3\nrule: diagonal\n";

static void assert_reads_back(const cx_puzzle *puzzle, cx_context *context)
{
    cx_buffer text = {0}, again = {0};
    cx_puzzle_write(puzzle, &text);
    cx_span decoded;
    assert_true(cx_decode_all(cx_buffer_view(&text), context->arena, &decoded, NULL));
    const cx_puzzle *parsed = cx_parse_text(decoded, context);
    if (!parsed)
        fail_msg("%s in\n%s", context->error.message, cx_buffer_string(&text));
    else
        cx_puzzle_write(parsed, &again);
    assert_string_equal(cx_buffer_string(&text), cx_buffer_string(&again));
    cx_buffer_free(&text);
    cx_buffer_free(&again);
}

/* Returns whether it was read. The copy is exact in size, so that a read past it is caught. */
static bool try_reading(const cx_format *format, cx_span bytes)
{
    test_bench bench;
    test_open(&bench);
    char *copy = malloc(CX_MAX(bytes.size, 1));
    assert_non_null(copy);
    memcpy(copy, bytes.data, bytes.size);
    (void)cx_format_of((cx_span){copy, bytes.size});
    cx_format_file file = {.bytes = {copy, bytes.size}};
    const cx_puzzle *puzzle = format->read(&file, &bench.context);
    cx_arena_free(&file.arena);
    free(copy);
    if (puzzle)
        assert_reads_back(puzzle, &bench.context);
    else
        assert_int_equal(bench.context.error.status, CRUXEL_INVALID);
    test_close(&bench);
    return puzzle != NULL;
}

static void mutate(cx_buffer *file, cx_random *random)
{
    static const char signs[] = "019-.#_ \n\"[]{}<>/:~=x";
    for (uint32_t left = 1 + cx_random_below(random, 3); left > 0; left--) {
        char *at = &file->data[cx_random_below(random, (uint32_t)file->size)];
        uint32_t roll = cx_random_below(random, 3);
        if (roll == 0)
            *at = (char)cx_random_below(random, 256);
        else if (roll == 1 || !cx_is_digit(*at))
            *at = signs[cx_random_below(random, sizeof signs)];
        else
            *at = (char)('0' + cx_random_below(random, 10));
    }
}

/* `cuts_read` is how many of the file's beginnings may still be read; -1 leaves that open. */
static void damage(const char *name, const cx_kind *kind, const char *text, int cuts_read)
{
    test_bench bench;
    test_open(&bench);
    const cx_format *format = cx_format_named(cx_span_of(name));
    cx_buffer file = {0}, copy = {0};
    assert_true(
        cx_format_write(format, test_parse(&bench, kind, text), NULL, &file, &bench.context));
    assert_ptr_equal(cx_format_of(cx_buffer_view(&file)), format);
    assert_true(try_reading(format, cx_buffer_view(&file)));

    int read = 0;
    for (size_t size = 0; size < file.size; size++)
        read += try_reading(format, (cx_span){cx_buffer_view(&file).data, size});
    if (cuts_read >= 0)
        assert_int_equal(read, cuts_read);

    cx_random random = cx_random_start(1, 0);
    for (int round = 0; round < MUTATIONS; round++) {
        copy.size = 0;
        cx_buffer_span(&copy, cx_buffer_view(&file));
        mutate(&copy, &random);
        try_reading(format, cx_buffer_view(&copy));
    }
    cx_buffer_free(&file);
    cx_buffer_free(&copy);
    test_close(&bench);
}

static void binary_files(void **state)
{
    (void)state;
    /* It may end before its sections, and before the last two with or without a closing NUL. */
    damage("puz", &cx_crossword_kind, crossword, 4);
}

static void nested_files(void **state)
{
    (void)state;
    /* Only the last line feed may go. */
    damage("ipuz", &cx_crossword_kind, crossword, 1);
    damage("ipuz", &cx_sudoku_kind, sudoku, 1);
    damage("jpz", &cx_crossword_kind, crossword, 1);
}

static void text_files(void **state)
{
    (void)state;
    damage("xd", &cx_crossword_kind, crossword, -1);
    damage("puz.txt", &cx_crossword_kind, crossword, -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(binary_files),
        cmocka_unit_test(nested_files),
        cmocka_unit_test(text_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
