#include "support/testing.h"
#include "vector_trial.h"

static void each_operation_agrees_with_a_plain_loop_on_every_path(void **state)
{
    (void)state;
    for (cx_cpu cpu = CX_CPU_SCALAR; cpu <= cx_cpu_detect(); cpu++) {
        print_message("%s\n", cx_cpu_name(cpu));
        cx_random random = cx_random_start(1, 0);
        for (int trial = 0; trial < 3000; trial++)
            CX_PICK_KERNEL(cpu, vector_trial)(&random);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_operation_agrees_with_a_plain_loop_on_every_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
