/* All the ways to search a sum must find the same solutions, on every code path. */
#include "base/random.h"
#include "kinds/alphametic/alphametic.h"
#include "kinds/alphametic/solve/methods.h"
#include "kinds/alphametic/solve/solve.h"
#include "kinds/alphametic/solve/sum/frontier.h"
#include "support/testing.h"

#define LONGEST 60
#define MOST_ADDENDS 6

/* Stands for a set of solutions, in whatever order they come. */
typedef struct digest {
    cx_digit_sink sink;
    const cx_sum_columns *columns;
    uint64_t count, sum;
    uint64_t offered; /* solutions or not */
} digest;

static bool take(cx_digit_sink *sink, const uint8_t *digits)
{
    digest *d = (digest *)sink;
    d->offered++;
    if (cx_columns_hold(d->columns, digits)) {
        d->count++;
        d->sum += cx_hash((cx_span){(const char *)digits, (size_t)d->columns->variable_count});
    }
    return true;
}

static void write_word(const int *digits, int length, cx_buffer *text)
{
    while (length > 1 && digits[length - 1] == 0)
        length--;
    while (length-- > 0)
        cx_buffer_char(text, (char)('A' + digits[length]));
}

/* A true sum of random numbers, with A for 0, B for 1 and so on. No addend starts with 0. */
static void plant_sum(cx_random *random, int base, int addends, int length, cx_buffer *text)
{
    int total[LONGEST + 4] = {0};
    for (int addend = 0; addend < addends; addend++) {
        int digits[LONGEST];
        int own_length = length - (int)cx_random_below(random, (uint32_t)CX_MIN(length, 3));
        for (int i = 0; i < own_length; i++) {
            int least = i == own_length - 1;
            digits[i] = least + (int)cx_random_below(random, (uint32_t)(base - least));
            total[i] += digits[i];
        }
        write_word(digits, own_length, text);
        cx_buffer_char(text, addend + 1 < addends ? '+' : '=');
    }
    for (int i = 0; i < length + 3; i++) {
        total[i + 1] += total[i] / base;
        total[i] %= base;
    }
    write_word(total, length + 4, text);
}

typedef struct sum_case {
    test_bench bench;
    const cx_alphametic *puzzle;
    cx_sum_columns columns;
    const uint64_t *domains;
} sum_case;

static void open_case(sum_case *c, cx_random *random, int base, int addends, int length)
{
    cx_buffer text = {0};
    plant_sum(random, base, addends, length, &text);
    char lead = text.data[0];
    if (cx_random_below(random, 4) == 0 && lead - 'A' < 10)
        cx_buffer_printf(&text, ";%c=%d", lead, lead - 'A');
    test_open(&c->bench);
    c->bench.options.base = base;
    c->puzzle =
        cx_as_alphametic(test_parse(&c->bench, &cx_alphametic_kind, cx_buffer_string(&text)));
    assert_true(cx_columns_of(c->puzzle, c->puzzle->equations, &c->bench.arena, &c->columns));
    c->domains = cx_alpha_domains(c->puzzle, (cx_position){0}, &c->bench.arena);
    cx_buffer_free(&text);
}

static digest by_frontier(sum_case *c, cx_cpu cpu)
{
    digest d = {.sink.take = take, .columns = &c->columns};
    cx_budget budget = cx_budget_start(NULL);
    cx_weighted_sum sum;
    cx_weighted_sum_of(&c->columns, c->domains, &sum);
    cx_frontier *frontier = cx_frontier_new(&c->bench.scratch, cpu);
    assert_int_equal(cx_frontier_search(frontier, &sum, &d.sink, &budget), CX_EXHAUSTED);
    return d;
}

static digest by_domains(sum_case *c)
{
    digest d = {.sink.take = take, .columns = &c->columns};
    cx_budget budget = cx_budget_start(NULL);
    assert_int_equal(
        cx_alpha_search_general(c->puzzle, c->domains, &d.sink, &budget, &c->bench.context),
        CX_EXHAUSTED);
    return d;
}

static digest by_lattice(sum_case *c)
{
    digest d = {.sink.take = take, .columns = &c->columns};
    cx_budget budget = cx_budget_start(NULL);
    cx_lattice *lattice = cx_lattice_new(&c->columns, c->domains, &c->bench.scratch);
    assert_non_null(lattice);
    assert_int_equal(cx_lattice_search(lattice, &d.sink, &budget), CX_EXHAUSTED);
    return d;
}

static digest by_shifts(sum_case *c)
{
    digest d = {.sink.take = take, .columns = &c->columns};
    cx_budget budget = cx_budget_start(NULL);
    assert_int_equal(cx_shifts_search(&c->columns, c->domains, &d.sink, &budget, &c->bench.scratch),
                     CX_EXHAUSTED);
    assert_int_equal(d.count, d.offered);
    return d;
}

static void assert_same(digest a, digest b)
{
    assert_int_equal(a.count, b.count);
    assert_int_equal(a.sum, b.sum);
}

/* Lengths run from those that fit a lane, through those that are rounded, to those that are cut. */
static void every_method_agrees_in_small_bases(void **state)
{
    (void)state;
    cx_random random = cx_random_start(1, 0);
    for (int round = 0; round < 150; round++) {
        int base = 2 + round % 9;
        int length = round % 4 == 0 ? 9 + (int)cx_random_below(&random, LONGEST - 9)
                                    : 3 + (int)cx_random_below(&random, 6);
        sum_case c;
        open_case(&c, &random, base, 2 + (int)cx_random_below(&random, MOST_ADDENDS - 1), length);
        digest expected = by_domains(&c);
        assert_true(expected.count > 0);
        for (cx_cpu cpu = CX_CPU_SCALAR; cpu <= cx_cpu_detect(); cpu++)
            assert_same(by_frontier(&c, cpu), expected);
        if (c.columns.weight <= CX_SHIFTS_MAX_WEIGHT)
            assert_same(by_shifts(&c), expected);
        assert_same(by_lattice(&c), expected);
        test_close(&c.bench);
    }
}

static void lattice_and_shifts_agree_in_large_bases(void **state)
{
    (void)state;
    cx_random random = cx_random_start(2, 0);
    for (int round = 0; round < 30; round++) {
        int base = 11 + round % 10;
        sum_case c;
        open_case(&c, &random, base, 2, base - 2 + round % 3);
        digest expected = by_domains(&c);
        assert_true(expected.count > 0);
        assert_same(by_lattice(&c), expected);
        assert_same(by_shifts(&c), expected);
        test_close(&c.bench);
    }
}

/* With few columns, the other method gets a trial first, and neither may repeat the other. */
static void a_trial_and_the_lattice_count_each_solution_once(void **state)
{
    (void)state;
    cx_random random = cx_random_start(3, 0);
    for (int round = 0; round < 12; round++) {
        sum_case c;
        open_case(&c, &random, 12, 4 + round % 3, 4 + round % 4);
        assert_int_equal(test_solve(&c.bench, &c.puzzle->header, CX_NO_LIMIT).count,
                         by_frontier(&c, cx_cpu_detect()).count);
        test_close(&c.bench);
    }
}

static void the_branches_of_a_search_add_up_to_it(void **state)
{
    (void)state;
    static const char *const texts[] = {"TWO+TWO=FOUR",
                                        "AB*C=DE",
                                        "?*?=??",
                                        "A+B=C;C-A=B",
                                        "A^B=CD",
                                        "AB/C=D/E;E=1",
                                        "SEND+MORE=MONEY",
                                        "ABCDEF+GHIJK=ABCDEK",
                                        "1+1=2",
                                        "A^BC=D??????????????????????",
                                        "   ?7\nx  ??\n-----\n  1??\n ?8?\n-----\n ????\n"};
    for (size_t i = 0; i < CX_COUNT_OF(texts); i++) {
        test_bench bench;
        test_open(&bench);
        test_positions(&bench, test_parse(&bench, &cx_alphametic_kind, texts[i]), 3, i);
        test_close(&bench);
    }
    cx_random random = cx_random_start(4, 0);
    for (int round = 0; round < 6; round++) {
        sum_case c;
        open_case(&c, &random, 12 + round, 2 + round % 2 * 2, 12 + round);
        assert_true(test_positions(&c.bench, &c.puzzle->header, 1, (uint64_t)round) > 0);
        test_close(&c.bench);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_method_agrees_in_small_bases),
        cmocka_unit_test(lattice_and_shifts_agree_in_large_bases),
        cmocka_unit_test(a_trial_and_the_lattice_count_each_solution_once),
        cmocka_unit_test(the_branches_of_a_search_add_up_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
