#include "cli/printing.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/helper.h"
#include "cli/job.h"
#include "common/console.h"
#include "common/platform.h"

static bool output_is_last_argument(const command *line)
{
    return is_verb(line, "convert") && line->argument_count == 2 &&
           !cruxel_options_get(line->options, "output");
}

static const char *output_path(const command *line)
{
    return output_is_last_argument(line) ? line->arguments[1]
                                         : cruxel_options_get(line->options, "output");
}

bool wants_printing(const command *line)
{
    const char *path = output_path(line);
    const char *ending = path ? strrchr(path, '.') : NULL;
    return ending && command_has(line, "format", "text") &&
           !cruxel_options_get(line->options, "to") &&
           (strcasecmp(ending, ".pdf") == 0 || strcasecmp(ending, ".svg") == 0 ||
            strcasecmp(ending, ".png") == 0);
}

static bool is_printable(const command *line, const char *path)
{
    if (!is_verb(line, "generate") && !is_verb(line, "solve") && !is_verb(line, "convert"))
        return complain("%s gives no puzzle to print to %s; end the name in .txt or .json",
                        line->verb, path);
    if (is_verb(line, "solve") &&
        (command_has(line, "all", "true") || command_number(line, "limit") > 0))
        return complain("one solution of a puzzle is printed; leave out --all and --limit");
    if (known_canvas_fault() && strcasecmp(strrchr(path, '.'), ".svg") != 0)
        return complain("%s", known_canvas_fault());
    return true;
}

/* Leaves the results, as JSON, on standard input. */
static int run_into_input(command *line)
{
    line->argument_count -= output_is_last_argument(line);
    if (!command_set(line, "output", "-") || !command_set(line, "format", "json"))
        return EXIT_BAD_INPUT;
    int results = open_scratch_file();
    int code = results >= 0 && dup2(results, STDOUT_FILENO) >= 0 ? run_job(line) : -1;
    if (code < 0 || dup2(STDOUT_FILENO, STDIN_FILENO) < 0) {
        complain("cannot make a temporary file: %s", strerror(errno));
        code = EXIT_BAD_INPUT;
    }
    if (results > STDERR_FILENO)
        close(results);
    return code;
}

static int print_input(const command *line, const char *path,
                       int (*start)(const char *verb, char **words))
{
    const char *words[9] = {"", "-o", path, "--allow-multiple"};
    size_t count = is_verb(line, "solve") ? 4 : 3;
    if (is_verb(line, "solve"))
        words[count++] = "--answers=only";
    if (cruxel_options_get(line->options, "timeout")) {
        words[count++] = "--timeout";
        words[count++] = cruxel_options_get(line->options, "timeout");
    }
    lseek(STDIN_FILENO, 0, SEEK_SET);
    return start("print", (char **)words);
}

int run_and_print(command *line)
{
    const char *path = output_path(line);
    if (!is_printable(line, path))
        return EXIT_BAD_INPUT;
    int code = run_into_input(line);
    if (code == 0)
        return print_input(line, path, become_helper);

    /* When fewer puzzles exist than were asked for, those are printed, and the exit code stays. */
    if (code == EXIT_NO && is_verb(line, "generate") && lseek(STDIN_FILENO, 0, SEEK_END) > 0)
        return print_input(line, path, run_helper) == 0 ? code : EXIT_BAD_INPUT;
    bool is_explained = code == EXIT_BAD_INPUT || !is_verb(line, "solve");
    complain("nothing was printed%s", is_explained ? "" : "; run it without -o to see why");
    return code;
}
