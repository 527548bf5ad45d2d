#include "cli/helper.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/console.h"
#include "common/system.h"

bool has_helper(const char *verb)
{
    return strcmp(verb, "print") == 0 || strcmp(verb, "serve") == 0;
}

void become_helper(const char *verb, char **words)
{
    /* Beside this program in a build, or in a folder of their own once installed. */
    static const char *const folders[] = {".", HELPERS_FROM_PROGRAMS};
    char path[PATH_MAX];
    words[0] = path;
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) {
        char name[PATH_MAX];
        (void)snprintf(name, sizeof name, "%s/cruxel-%s", folders[i], verb);
        if (path_beside_program(name, path, sizeof path))
            execv(path, words);
    }
    (void)snprintf(path, sizeof path, "cruxel-%s", verb);
    execvp(path, words);
    complain("cannot run %s, which is installed with cruxel: %s", path, strerror(errno));
    words[0] = NULL;
}
