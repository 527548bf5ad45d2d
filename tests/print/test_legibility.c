/* No type is under 7 points and no line under 0.75, for any kind or rule: from the display list. */
#include <glob.h>
#include <stdio.h>

#include "digits/constraint.h"
#include "support/testing.h"

typedef struct finest {
    double type, line;
} finest;

static bool inspect_page(void *user, const cruxel_page *page)
{
    finest *least = user;
    for (const cruxel_shape *shape = page->shapes; shape < page->shapes + page->shape_count;
         shape++) {
        if (shape->text)
            least->type = CX_MIN(least->type, shape->height);
        else if (shape->pen > 0)
            least->line = CX_MIN(least->line, shape->pen);
        else /* a rule may be a thin filled rectangle */
            least->line = CX_MIN(least->line, CX_MIN(shape->width, shape->height));
    }
    return true;
}

/* `settings` has names and values by turns, and then NULL. */
static finest print(const char *text, const char *const *settings, cruxel_error *warning)
{
    cruxel_options *options = cruxel_options_new();
    for (; *settings; settings += 2)
        assert_int_equal(cruxel_options_set(options, settings[0], settings[1], NULL), CRUXEL_OK);
    cruxel_book *book = cruxel_book_new(options, NULL);
    if (cruxel_book_add_text(book, "test", text, strlen(text), NULL) != CRUXEL_OK)
        fail_msg("cannot print %s", text);
    finest least = {1000, 1000};
    cruxel_printer printer = {.user = &least, .page = inspect_page};
    assert_int_equal(cruxel_book_print(book, &printer, warning), CRUXEL_OK);
    cruxel_book_free(book);
    cruxel_options_free(options);
    return least;
}

/* As crowded as can be asked for, with answers that have their clues and that do not. */
static void assert_legible(const char *text, const char *paper)
{
    static const char *const answers[] = {"4", "12"};
    for (size_t i = 0; i < CX_COUNT_OF(answers); i++) {
        cruxel_error warning;
        finest least = print(text,
                             (const char *[]){"paper", paper, "per-page", "6", "answers-per-page",
                                              answers[i], "allow-multiple", "true", NULL},
                             &warning);
        if (least.type < 6.999 || least.line < 0.749 || warning.message[0])
            fail_msg("type of %g and lines of %g on %s for %s", least.type, least.line, paper,
                     text);
    }
}

static void every_rule_is_legible(void **state)
{
    (void)state;
    const cx_constraint_type *type;
    size_t tried = 0;
    for (size_t i = 0; (type = cx_constraint_type_at(i)); i++) {
        if (type->form != CX_FORM_CLUE)
            continue;
        cx_buffer text = {0};
        cx_buffer_text(&text, "kind: sudoku\nlevel: easy\n");
        cx_buffer_repeat(&text, ".........\n", 9);
        cx_buffer_printf(&text, "%s\n", type->example);
        assert_legible(cx_buffer_string(&text), "letter");
        cx_buffer_free(&text);
        tried++;
    }
    assert_true(tried > 30);
}

static void every_kind_is_legible(void **state)
{
    (void)state;
    glob_t examples;
    assert_int_equal(glob("examples/*.txt", 0, NULL, &examples), 0);
    for (size_t i = 0; i < examples.gl_pathc; i++) {
        char text[8192] = "";
        FILE *file = fopen(examples.gl_pathv[i], "r");
        assert_non_null(file);
        assert_in_range(fread(text, 1, sizeof text - 1, file), 1, sizeof text - 2);
        assert_int_equal(fclose(file), 0);
        assert_legible(text, "6x9in");
    }
    globfree(&examples);
}

static void small_print_around_a_puzzle_is_legible(void **state)
{
    (void)state;
    assert_legible("level: a level with a name that goes on and on and on and on and on and on\n"
                   "copyright: A notice that is long enough to be cut off after its three lines, "
                   "since it goes on and on and on and on and on and on and on and on and on and "
                   "on and on and on and on and on and on and on and on and on and on and on\n"
                   "CAT/AGE/TEN\nclue 1A: H<sub>2</sub>O, <u>underlined</u>\n",
                   "a5");
    assert_legible("cruxel-book: 1\nseed: 1\ntitle: A Donaudampfschifffahrtsgesellschaft title\n"
                   "subtitle: Under it\ncopyright: Mine\nsection: A heading that is far too long "
                   "to be a running head on such small paper as this\npuzzles: 3 4x4 killers\n",
                   "80x110mm");
}

/* A lattice with a number in many cells, and nothing larger. */
static const char *lattice(cx_buffer *text, int side)
{
    for (int cell = 0; cell < side * side; cell++) {
        cx_buffer_char(text, cell / side % 2 && cell % side % 2 ? '#' : 'Q');
        if (cell % side == side - 1)
            cx_buffer_char(text, '\n');
    }
    return cx_buffer_string(text);
}

static void a_worksheet_has_larger_numbers(void **state)
{
    (void)state;
    cx_buffer text = {0};
    const char *settings[] = {"name-line", "true", "per-page", "4", "answers", "none", NULL};
    assert_true(print(lattice(&text, 11), settings, NULL).type > 8.999);
    cx_buffer_free(&text);
}

static void a_grid_that_no_page_has_room_for_draws_a_warning(void **state)
{
    (void)state;
    cx_buffer text = {0};
    cruxel_error warning;
    finest least = print(lattice(&text, 25), (const char *[]){"paper", "a5", NULL}, &warning);
    assert_true(least.type < 7 && least.line > 0.749);
    assert_contains(warning.message, "larger --paper");
    cx_buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rule_is_legible),
        cmocka_unit_test(every_kind_is_legible),
        cmocka_unit_test(small_print_around_a_puzzle_is_legible),
        cmocka_unit_test(a_worksheet_has_larger_numbers),
        cmocka_unit_test(a_grid_that_no_page_has_room_for_draws_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
