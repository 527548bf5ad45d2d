/* Search positions: branches share out the fills exactly, and a damaged position does no harm. */
#include "support/testing.h"

#include "base/bits.h"
#include "base/random.h"
#include "kinds/crossword/crossword.h"
#include "kinds/crossword/model.h"

enum {
    DEEPEST = 3
};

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

/* A set of fills, whatever their order. */
typedef struct tally {
    uint64_t count, checksum;
} tally;

static bool add_fill(void *listener, const void *solution, size_t size)
{
    tally *fills = listener;
    fills->count++;
    fills->checksum += cx_hash((cx_span){solution, size});
    return true;
}

typedef struct trial {
    test_bench bench;
    const cx_puzzle *puzzle;
    size_t cell_count;
    cx_decision path[DEEPEST];
} trial;

/* Counting and listing search in different orders, so each is a check on the other. */
static tally fills_at(trial *test, size_t depth)
{
    tally fills = {0};
    cx_goal count = {.limit = CX_NO_LIMIT, .position = {test->path, depth}};
    cx_goal list = count;
    list.listen = add_fill;
    list.listener = &fills;
    cx_search counted = {.puzzle = test->puzzle}, listed = {.puzzle = test->puzzle};
    cx_crossword_kind.solve(&count, &counted, 1, &test->bench.context);
    cx_crossword_kind.solve(&list, &listed, 1, &test->bench.context);
    assert_int_equal(counted.outcome, CX_EXHAUSTED);
    assert_int_equal(listed.outcome, CX_EXHAUSTED);
    assert_int_equal(counted.count, fills.count);
    return fills;
}

static cx_decision branch_at(trial *test, size_t depth)
{
    cx_decision branch;
    assert_true(cx_crossword_kind.branch(test->puzzle, (cx_position){test->path, depth}, &branch,
                                         &test->bench.context));
    return branch;
}

static tally check_branches(trial *test, size_t depth)
{
    tally whole = fills_at(test, depth), parts = {0};
    cx_decision branch = depth < DEEPEST ? branch_at(test, depth) : (cx_decision){0, 0};
    if (branch.values == 0)
        return whole;
    for (uint64_t rest = branch.values; rest; rest &= rest - 1) {
        test->path[depth] = (cx_decision){branch.variable, cx_bit(cx_bits_first(rest))};
        tally part = check_branches(test, depth + 1);
        parts.count += part.count;
        parts.checksum += part.checksum;
    }
    assert_int_equal(parts.count, whole.count);
    assert_int_equal(parts.checksum, whole.checksum);
    return whole;
}

static void check_adding_up(trial *test, cx_random *random)
{
    (void)random;
    uint64_t count = check_branches(test, 0).count;
    assert_true(count > 0 || branch_at(test, 0).values == 0);
}

/* Blocks, given cells, cells past the end, no letters and letters past the alphabet all turn up. */
static void check_damage(trial *test, cx_random *random)
{
    static const uint64_t odd_values[] = {0, UINT64_MAX, 1 << 4, UINT64_C(1) << 63};
    uint64_t all = fills_at(test, 0).count;
    for (int round = 0; round < 60; round++) {
        size_t depth = 1 + cx_random_below(random, DEEPEST);
        for (size_t i = 0; i < depth; i++) {
            uint32_t choice = cx_random_below(random, 16);
            test->path[i] = (cx_decision){
                round % 10 == 0 ? UINT32_MAX - choice
                                : cx_random_below(random, (uint32_t)test->cell_count + 3),
                choice < CX_COUNT_OF(odd_values) ? odd_values[choice] : cx_random_next(random)};
        }
        assert_true(fills_at(test, depth).count <= (round % 10 == 0 ? 0 : all));
        branch_at(test, depth);
    }
}

static void try_examples(void (*check)(trial *test, cx_random *random))
{
    cx_buffer words = {0};
    make_words(&words);
    for (size_t i = 0; i < CX_COUNT_OF(examples); i++) {
        trial test;
        cx_random random = cx_random_start(i, 0);
        test_open(&test.bench);
        test_attach(&test.bench, "words", cx_buffer_string(&words));
        if (examples[i].option)
            test_set(&test.bench, examples[i].option, examples[i].value);
        test.puzzle = test_parse(&test.bench, &cx_crossword_kind, examples[i].grid);
        test.cell_count = (size_t)cx_grid_size(&cx_as_crossword(test.puzzle)->grid);
        check(&test, &random);
        test_close(&test.bench);
    }
    cx_buffer_free(&words);
}

static void test_branches_add_up(void **state)
{
    (void)state;
    try_examples(check_adding_up);
}

static void test_damaged_positions_are_harmless(void **state)
{
    (void)state;
    try_examples(check_damage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_branches_add_up),
        cmocka_unit_test(test_damaged_positions_are_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
