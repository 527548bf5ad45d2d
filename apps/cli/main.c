/* The cruxel command: finds the verb, and hands over to a job, a helper program or the help. */
#include <string.h>

#include "cli/helper.h"
#include "cli/job.h"
#include "cli/personal.h"
#include "cli/printing.h"
#include "common/console.h"
#include "common/help.h"
#include "common/platform.h"
#include "common/spelling.h"

static int finish_printing(void)
{
    return fflush(stdout) == 0 || complain("cannot write the output") ? 0 : EXIT_BAD_INPUT;
}

static int refuse_verb(const char *typed)
{
    const char *meant = nearest_verb(typed);
    if (meant)
        complain("there is no verb '%s'; did you mean '%s'?", typed, meant);
    else
        complain("there is no verb '%s'; to solve it, put 'solve' first, or see 'cruxel --help'",
                 typed);
    return EXIT_BAD_INPUT;
}

static int help_with(const char *verb)
{
    if (verb && !verb_named(verb))
        return refuse_verb(verb);
    if (verb)
        return print_verb_help(verb) ? 0 : EXIT_BAD_INPUT;
    print_overview(stdout);
    return finish_printing();
}

static int run_without_verb(const char *word)
{
    if (word && (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0))
        return help_with(NULL);
    if (word && strcmp(word, "--version") == 0) {
        printf("cruxel %s\n", cruxel_version());
        return finish_printing();
    }
    print_overview(stderr);
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv)
{
    prepare_process();
    int place = 1 + find_verb(argc - 1, argv + 1);
    if (place >= argc)
        return run_without_verb(argc > 1 ? argv[1] : NULL);
    const char *verb = argv[place];
    if (strcmp(verb, "help") == 0)
        return help_with(argv[place + 1]);
    if (!verb_named(verb))
        return refuse_verb(verb);

    memmove(argv + place, argv + place + 1, (size_t)(argc - place) * sizeof *argv);
    if (strcmp(verb, "print") == 0 || strcmp(verb, "serve") == 0)
        return become_helper(verb, argv);
    command line;
    int code = EXIT_BAD_INPUT;
    if (command_parse(&line, verb, argc - 2, argv + 1))
        code = line.wants_help              ? help_with(verb)
               : is_verb(&line, "personal") ? run_personal(&line)
               : wants_printing(&line)      ? run_and_print(&line)
                                            : run_job(&line);
    command_free(&line);
    return code;
}
