/* What libFuzzer calls. It ignores arguments that start with two dashes, such as --target=NAME. */
#include <stdio.h>
#include <stdlib.h>

#include "fuzz/targets.h"

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const char *data, size_t size);

static const fuzz_target *chosen;

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    const char *flag = "--target=";
    for (int i = 1; i < *argc; i++)
        for (const fuzz_target *target = fuzz_targets; target->name; target++)
            if (strncmp((*argv)[i], flag, strlen(flag)) == 0 &&
                strcmp((*argv)[i] + strlen(flag), target->name) == 0)
                chosen = target;
    if (chosen)
        return 0;
    (void)fputs("give --target=NAME, where NAME is a folder of tests/fuzz/inputs\n", stderr);
    exit(EXIT_FAILURE);
}

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    chosen->run((cx_span){data, size});
    return 0;
}
