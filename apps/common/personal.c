#include "common/personal.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/console.h"

const char *personal_list_path(void)
{
    static char path[PATH_MAX];
    const char *named = getenv("CRUXEL_PERSONAL");
    if (named)
        return named[0] != '\0' ? named : NULL;
    const char *config = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");
    int size = -1;
    if (config && config[0] == '/')
        size = snprintf(path, sizeof path, "%s/cruxel/personal.txt", config);
    else if (home && home[0] != '\0')
        size = snprintf(path, sizeof path, "%s/.config/cruxel/personal.txt", home);
    return size > 0 && (size_t)size < sizeof path ? path : NULL;
}

bool use_personal_list(command *line)
{
    const char *path = personal_list_path();
    if (!path || !cruxel_verb_takes(line->verb, cruxel_option_find("personal")) ||
        cruxel_options_get(line->options, "personal") || command_has(line, "no-personal", "true") ||
        access(path, F_OK) != 0)
        return true;
    if (!is_verb(line, "split") && !cruxel_options_get(line->options, "checkpoint"))
        return command_attach(line, "personal", path);
    complain("note: parts and checkpoints leave your personal word list out, so that they run "
             "anywhere; to use it, add --personal %s",
             path);
    return true;
}
