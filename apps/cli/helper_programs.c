#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/helper.h"
#include "common/console.h"
#include "common/platform.h"

int become_helper(const char *verb, char **words)
{
    /* Beside this program in a build, or in a folder of their own once installed. */
    static const char *const folders[] = {".", HELPERS_FROM_PROGRAMS};
    char path[LONGEST_PATH];
    words[0] = path;
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) {
        char name[LONGEST_PATH];
        (void)snprintf(name, sizeof name, "%s/cruxel-%s", folders[i], verb);
        if (path_beside_program(name, path, sizeof path))
            execv(path, words);
    }
    (void)snprintf(path, sizeof path, "cruxel-%s", verb);
    execvp(path, words);
    complain("cannot run %s, which is installed with cruxel: %s", path, strerror(errno));
    words[0] = NULL;
    return EXIT_BAD_INPUT;
}

int run_helper(const char *verb, char **words)
{
    pid_t helper = fork();
    if (helper == 0)
        _exit(become_helper(verb, words));
    int status;
    if (helper < 0 || waitpid(helper, &status, 0) < 0)
        complain("cannot run cruxel-%s: %s", verb, strerror(errno));
    else if (WIFEXITED(status))
        return WEXITSTATUS(status);
    return EXIT_BAD_INPUT;
}

const char *known_canvas_fault(void)
{
    return NULL;
}
