/* Runs each fuzz target on its seeds, and on every input that ever broke it. */
#include <stdio.h>

#include "fuzz/targets.h"
#include "support/testing.h"

static void replay(const void *target, const char *path, cx_span bytes)
{
    print_message("%s\n", path);
    ((const fuzz_target *)target)->run(bytes);
}

static void every_kept_input_is_survived(void **state)
{
    (void)state;
    for (const fuzz_target *target = fuzz_targets; target->name; target++) {
        char pattern[64];
        (void)snprintf(pattern, sizeof pattern, "tests/fuzz/inputs/%s/*", target->name);
        test_each_file(pattern, replay, target);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_kept_input_is_survived)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
