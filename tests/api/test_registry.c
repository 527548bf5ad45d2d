/* What the compiler cannot check in a kind's options.def. */
#include <stdio.h>

#include "api/registry.h"
#include "support/testing.h"

static void check_uses(const char *kind, const char *names)
{
    assert_non_null(cx_kind_named(cx_span_of(kind), CX_NOWHERE, NULL));
    cx_span rest = cx_span_of(names);
    for (cx_span word; cx_next_token(&rest, " ", &word);) {
        char name[64];
        (void)snprintf(name, sizeof name, "%.*s", CX_SPAN_ARGS(word));
        const cruxel_option_info *option = cruxel_option_find(name);
        if (!option || strcmp(option->name, name) != 0)
            fail_msg("%s uses '%s', which is not an option's name", kind, name);
    }
}

static void every_name_in_the_table_exists(void **state)
{
    (void)state;
#define CX_USES(kind, verbs, names) check_uses(#kind, names);
#define CX_KIND(kind, precedence) \
    assert_non_null(cx_kind_named(cx_span_of(#kind), CX_NOWHERE, NULL));
#include "options/table.def"
    const cruxel_option_info *option;
    for (size_t i = 0; (option = cruxel_option_at(i)) != NULL; i++)
        if (option->topic)
            assert_non_null(cx_kind_named(cx_span_of(option->topic), CX_NOWHERE, NULL));
}

static void the_released_kinds_keep_their_order(void **state)
{
    (void)state;
    const char released[] = "sudoku|alphametic|crossword|fillin";
    assert_memory_equal(cruxel_option_find("kind")->argument, released, strlen(released));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_name_in_the_table_exists),
        cmocka_unit_test(the_released_kinds_keep_their_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
