#include <string.h>

#include "cli/helper.h"
#include "common/console.h"
#include "common/platform.h"
#include "common/print_command.h"

int run_helper(const char *verb, char **words)
{
    if (strcmp(verb, "print") != 0) {
        complain("this build of cruxel has no '%s'; for the web page, use " THE_SITE, verb);
        return EXIT_BAD_INPUT;
    }
    catch_interruptions(NULL); /* a job that ran before this would swallow the first */
    int count = 0;
    while (words[1 + count])
        count++;
    return run_print_command(count, words + 1);
}

int become_helper(const char *verb, char **words)
{
    return run_helper(verb, words);
}

const char *known_canvas_fault(void)
{
    return canvas_fault();
}
