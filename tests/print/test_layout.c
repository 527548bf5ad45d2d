/* The page layout, through the public header alone and with estimated widths of text. */
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "support/testing.h"

#define SUDOKU "..5.12..3..2....5.3.79..........17.61...9...42.86..........43.1.2....4..4..27.8..\n"
#define FILLIN ".A.\n.#.\n...\n\nCAT COW TEN WON\nshaded: r3c3 r1c2\n"

typedef struct proof_sheet {
    size_t pages;
    double smallest_clue;
    cx_buffer text; /* of all the pages, with nothing between the lines */
} proof_sheet;

typedef struct box {
    double left, top, right, bottom;
} box;

static box box_of(const cruxel_shape *shape)
{
    if (!shape->text)
        return (box){
            CX_MIN(shape->x, shape->x + shape->width), CX_MIN(shape->y, shape->y + shape->height),
            CX_MAX(shape->x, shape->x + shape->width), CX_MAX(shape->y, shape->y + shape->height)};
    double left = shape->x - shape->width * shape->align / 2;
    return (box){left, shape->y - 0.7 * shape->height, left + shape->width, shape->y};
}

static bool overlap(box a, box b)
{
    const double slack = 0.01;
    return a.left + slack < b.right && b.left + slack < a.right && a.top + slack < b.bottom &&
           b.top + slack < a.bottom;
}

/* Nothing may leave the page, and no text may touch another or a black square. */
static bool check_page(void *user, const cruxel_page *page)
{
    proof_sheet *proof = user;
    assert_int_equal(page->number, ++proof->pages);
    for (size_t i = 0; i < page->shape_count; i++) {
        const cruxel_shape *shape = &page->shapes[i];
        box own = box_of(shape);
        assert_true(own.left >= 10 && own.right <= page->width - 10);
        assert_true(own.top >= 10 && own.bottom <= page->height - 10);
        if (!shape->text)
            continue;
        cx_buffer_text(&proof->text, shape->text);
        if (strstr(shape->text, "clue"))
            proof->smallest_clue = CX_MIN(proof->smallest_clue, shape->height);
        for (size_t j = 0; j < page->shape_count; j++) {
            const cruxel_shape *other = &page->shapes[j];
            bool black = other->type == CRUXEL_SHAPE_RECTANGLE && other->pen + other->gray == 0;
            if (j != i && (other->text || black) && overlap(own, box_of(other)))
                fail_msg("page %zu: '%s' overlaps '%s'", page->number, shape->text,
                         black ? "a block" : other->text);
        }
    }
    return true;
}

/* `settings` has names and values by turns, and then NULL. */
static cruxel_options *options_of(const char *const *settings)
{
    cruxel_options *options = cruxel_options_new();
    for (; *settings; settings += 2)
        assert_int_equal(cruxel_options_set(options, settings[0], settings[1], NULL), CRUXEL_OK);
    return options;
}

static proof_sheet print(const char *text, const char *const *settings)
{
    proof_sheet proof = {.smallest_clue = 1000};
    cruxel_options *options = options_of(settings);
    cruxel_book *book = cruxel_book_new(options, NULL);
    assert_int_equal(cruxel_book_add_text(book, "test", text, strlen(text), NULL), CRUXEL_OK);
    cruxel_printer printer = {.user = &proof, .page = check_page};
    assert_int_equal(cruxel_book_print(book, &printer, NULL), CRUXEL_OK);
    cruxel_book_free(book);
    cruxel_options_free(options);
    return proof;
}

static size_t count_pages(const char *text, const char *const *settings)
{
    proof_sheet proof = print(text, settings);
    cx_buffer_free(&proof.text);
    return proof.pages;
}

/* A filled lattice, whose clues across have random words, and '@' as their last. */
static void add_crossword(cx_buffer *out, int side, uint32_t most_words, cx_random *random)
{
    static const char *const words[] = {
        "clue",
        "a",
        "well-known",
        "Donaudampfschifffahrtsgesellschaftskapitänswitwenrente",
        "λέξεις",
        "שלום",
        "日本語のクロスワードの鍵、(その一)",
    };
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++)
            cx_buffer_char(out, row % 2 && column % 2 ? '#' : 'Q');
        cx_buffer_char(out, '\n');
    }
    for (int row = 0; row < side; row += 2) {
        cx_buffer_printf(out, "clue r%dc1A: clue", row + 1);
        for (uint32_t count = cx_random_below(random, most_words); count > 0; count--)
            cx_buffer_printf(out, " %s", words[cx_random_below(random, CX_COUNT_OF(words))]);
        cx_buffer_text(out, " @\n");
    }
    cx_buffer_text(out, "===\n");
}

static int occurrences(const char *text, char wanted)
{
    int count = 0;
    for (; *text; text++)
        count += *text == wanted;
    return count;
}

#define PICK(random, ...) \
    ((const char *[]){    \
        __VA_ARGS__})[cx_random_below(random, CX_COUNT_OF(((const char *[]){__VA_ARGS__})))]

static void every_clue_is_printed_legibly_and_nothing_overlaps(void **state)
{
    (void)state;
    cx_random random = cx_random_start(7, 0);
    for (int round = 0; round < 40; round++) {
        int side = 5 + 2 * (int)cx_random_below(&random, 6);
        cx_buffer text = {0};
        cx_buffer_text(&text, SUDOKU "===\nSEND + MORE = MONEY\n===\n" FILLIN "===\n");
        cx_buffer_text(&text, "title: A title that is long enough to need more than one line\n"
                              "author: An author\ncopyright: A notice\nnote: A note\n");
        add_crossword(&text, side, round % 4 == 0 ? 150 : 10, &random);

        const char *large = PICK(&random, "false", "false", "true");
        const char *paper = PICK(&random, "a4", "letter", "a5", "6x9in", "297x210mm");
        const char *per_page = PICK(&random, "1", "2", "4", "6");
        const char *layout = PICK(&random, "puzzle", "puzzle", "submission");
        proof_sheet proof =
            print(cx_buffer_string(&text),
                  (const char *[]){"paper", paper, "per-page", per_page, "large-print", large,
                                   "layout", layout, "title", "A book", "name-line", "true",
                                   "gutter", "5mm", NULL});
        assert_int_equal(occurrences(cx_buffer_string(&proof.text), '@'), (side + 1) / 2);
        assert_true(proof.smallest_clue > (large[0] == 't' ? 15.99 : 6.99));
        cx_buffer_free(&proof.text);
        cx_buffer_free(&text);
    }
}

static void puzzles_and_answers_share_pages_as_asked(void **state)
{
    (void)state;
    cx_buffer text = {0};
    cx_buffer_repeat(&text, SUDOKU, 13);
    const char *book = cx_buffer_string(&text);
    assert_int_equal(count_pages(book, (const char *[]){NULL}), 13 + 3);
    assert_int_equal(count_pages(book, (const char *[]){"per-page", "2", NULL}), 7 + 3);
    assert_int_equal(count_pages(book, (const char *[]){"per-page", "4", "answers", "none", NULL}),
                     4);
    assert_int_equal(
        count_pages(book, (const char *[]){"per-page", "6", "answers-per-page", "12", NULL}),
        3 + 2);
    assert_int_equal(count_pages(book, (const char *[]){"answers", "only", NULL}), 3);
    cx_buffer_free(&text);
}

static void a_puzzle_does_not_give_its_answer_away(void **state)
{
    (void)state;
    const char *text = "QQQ\nQ#Q\nQQQ\nclue 1A: First\n===\nSEND + MORE = MONEY\n";
    proof_sheet blank = print(text, (const char *[]){"answers", "none", NULL});
    proof_sheet solved = print(text, (const char *[]){"answers", "only", NULL});
    assert_null(strpbrk(cx_buffer_string(&blank.text), "Q9"));
    assert_int_equal(occurrences(cx_buffer_string(&solved.text), 'Q'), 8);
    assert_contains(cx_buffer_string(&solved.text), "9567+108510652");
    cx_buffer_free(&blank.text);
    cx_buffer_free(&solved.text);
}

static bool refuse_page(void *user, const cruxel_page *page)
{
    *(size_t *)user = page->number;
    return false;
}

static void the_printer_can_stop_the_book(void **state)
{
    (void)state;
    size_t last_page = 0;
    cruxel_printer printer = {.user = &last_page, .page = refuse_page};
    cruxel_book *book = cruxel_book_new(NULL, NULL);
    assert_int_equal(cruxel_book_print(book, &printer, NULL), CRUXEL_INVALID);
    assert_int_equal(cruxel_book_add_text(book, "test", SUDOKU, strlen(SUDOKU), NULL), CRUXEL_OK);
    assert_int_equal(cruxel_book_print(book, &printer, NULL), CRUXEL_IO_ERROR);
    assert_int_equal(last_page, 1);
    cruxel_book_free(book);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_clue_is_printed_legibly_and_nothing_overlaps),
        cmocka_unit_test(puzzles_and_answers_share_pages_as_asked),
        cmocka_unit_test(a_puzzle_does_not_give_its_answer_away),
        cmocka_unit_test(the_printer_can_stop_the_book),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
