/* Search positions: branches share out the fills exactly, and a damaged position does no harm. */
#include "support/testing.h"

#include "base/random.h"
#include "kinds/crossword/crossword.h"

typedef struct example {
    const char *grid, *option, *value;
} example;

static const example examples[] = {
    /* Each of these is its own transpose. */
    {.grid = ".../.../..."},
    {".../.../...", "allow-repeats", "true"},
    {.grid = "#../.../..#"},
    {.grid = "A../.../..."},
    {".../.#./...", "max-shared", "1"},
    {.grid = "..#/..#/##."},
    {.grid = "...\n...\n...\nbars: r1c1R r1c1B"},
    /* These are not. */
    {.grid = ".B./.../..."},
    {.grid = "..#../....."},
    {.grid = "[AB]./.."},
    {".../.../...", "region", "1A,1D"},
    /* This has no fill. */
    {.grid = "AB/AB"},
};

/* About half of all the words of two to five letters from A to D. */
static void make_words(cx_buffer *list)
{
    cx_random random = cx_random_start(1, 0);
    for (int length = 2; length <= 5; length++) {
        for (uint32_t word = 0; word < 1U << (2 * length); word++) {
            if (cx_random_below(&random, length < 5 ? 2 : 16) != 0)
                continue;
            for (int position = 0; position < length; position++)
                cx_buffer_char(list, (char)('A' + (word >> (2 * position) & 3)));
            cx_buffer_char(list, '\n');
        }
    }
}

static void test_branches_add_up_and_damage_is_harmless(void **state)
{
    (void)state;
    cx_buffer words = {0};
    make_words(&words);
    for (size_t i = 0; i < CX_COUNT_OF(examples); i++) {
        test_bench bench;
        test_open(&bench);
        test_attach(&bench, "words", cx_buffer_string(&words));
        if (examples[i].option)
            test_set(&bench, examples[i].option, examples[i].value);
        const cx_puzzle *puzzle = test_parse(&bench, &cx_crossword_kind, examples[i].grid);
        uint64_t count = 0;
        for (uint64_t seed = 0; seed < 4; seed++)
            count = test_positions(&bench, puzzle, seed, seed);
        assert_true(count > 0 || i + 1 == CX_COUNT_OF(examples));
        test_close(&bench);
    }
    cx_buffer_free(&words);
}

/* Which of a fill and its transpose a position stands for is part of the stored format. */
static void test_stored_positions_keep_their_meaning(void **state)
{
    (void)state;
    static const uint64_t with_a_in_cell[] = {404, 836, 884, 836, 326, 670, 884, 670, 366};
    cx_buffer words = {0};
    make_words(&words);
    test_bench bench;
    test_open(&bench);
    test_attach(&bench, "words", cx_buffer_string(&words));
    const cx_puzzle *puzzle = test_parse(&bench, &cx_crossword_kind, ".../.../...");
    for (uint32_t cell = 0; cell < CX_COUNT_OF(with_a_in_cell); cell++) {
        cx_search search = {.puzzle = puzzle};
        cx_goal goal = {.limit = CX_NO_LIMIT, .position = {&(cx_decision){cell, 1}, 1}};
        cx_crossword_kind.solve(&goal, &search, 1, &bench.context);
        assert_int_equal(search.count, with_a_in_cell[cell]);
    }
    test_close(&bench);
    cx_buffer_free(&words);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_branches_add_up_and_damage_is_harmless),
        cmocka_unit_test(test_stored_positions_keep_their_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
