/* Roots and digits of big integers, held against multiplication. Limbs differ between platforms. */
#include "base/random.h"
#include "kinds/alphametic/model/bigint.h"
#include "support/testing.h"

enum {
    LONGEST = 200
};

typedef struct written_number {
    cx_symbol symbols[LONGEST];
    uint32_t length;
    int base;
} written_number;

/* Runs of the lowest and the highest digit make long carries and borrows. */
static written_number random_number(cx_random *random)
{
    written_number number = {.length = 1 + cx_random_below(random, LONGEST)};
    number.base = 2 + (int)cx_random_below(random, 35);
    uint32_t style = cx_random_below(random, 3), top = (uint32_t)number.base - 1;
    for (uint32_t i = 0; i < number.length; i++)
        number.symbols[i] = (cx_symbol)(i == 0 || style == 0 ? top
                                        : style == 1         ? 0
                                                             : cx_random_below(random, top + 1));
    return number;
}

static cx_bigint value_of(const written_number *number, cx_arena *arena)
{
    return cx_bigint_of_numeral((cx_numeral){number->symbols, number->length}, NULL, number->base,
                                arena);
}

static void a_square_has_its_root_and_the_next_number_has_none(void **state)
{
    (void)state;
    cx_random random = cx_random_start(1, 0);
    for (int trial = 0; trial < 500; trial++) {
        cx_arena arena = {0};
        written_number written = random_number(&random);
        cx_bigint number = value_of(&written, &arena), root;
        cx_bigint square = cx_bigint_multiply(number, number, &arena);
        assert_true(cx_bigint_root(square, &root, &arena));
        assert_true(cx_bigint_equal(root, number));
        assert_false(cx_bigint_root(cx_bigint_add(square, cx_bigint_one, &arena), &root, &arena));
        assert_false(cx_bigint_root(cx_bigint_negate(square), &root, &arena));
        cx_arena_free(&arena);
    }
}

static void a_number_gives_back_its_digits(void **state)
{
    (void)state;
    cx_random random = cx_random_start(2, 0);
    for (int trial = 0; trial < 500; trial++) {
        cx_arena arena = {0};
        written_number written = random_number(&random);
        cx_bigint number = value_of(&written, &arena);
        uint8_t digits[LONGEST];
        assert_false(cx_bigint_digits(number, written.base, digits, written.length - 1, &arena));
        assert_true(cx_bigint_digits(number, written.base, digits, written.length, &arena));
        for (uint32_t i = 0; i < written.length; i++)
            assert_int_equal(digits[i], written.symbols[i]);
        cx_arena_free(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_square_has_its_root_and_the_next_number_has_none),
        cmocka_unit_test(a_number_gives_back_its_digits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
