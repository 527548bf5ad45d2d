#include "cli/helper.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/console.h"

bool has_helper(const char *verb)
{
    return strcmp(verb, "print") == 0 || strcmp(verb, "serve") == 0;
}

void become_helper(const char *verb, char **words)
{
    char folder[PATH_MAX] = "";
    char *slash =
        readlink("/proc/self/exe", folder, sizeof folder - 1) > 0 ? strrchr(folder, '/') : NULL;
    char path[PATH_MAX + 64];
    words[0] = path;
    if (slash) {
        /* Beside this program in a build, or in its own folder once installed. */
        *slash = '\0';
        (void)snprintf(path, sizeof path, "%s/cruxel-%s", folder, verb);
        execv(path, words);
        (void)snprintf(path, sizeof path, "%s/" HELPERS_FROM_PROGRAMS "/cruxel-%s", folder, verb);
        execv(path, words);
    }
    (void)snprintf(path, sizeof path, "cruxel-%s", verb);
    execvp(path, words);
    complain("cannot run %s, which is installed with cruxel: %s", path, strerror(errno));
    words[0] = NULL;
}
