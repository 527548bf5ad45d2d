#include "common/personal.h"

#include <stdlib.h>
#include <unistd.h>

#include "common/console.h"
#include "common/platform.h"

const char *personal_list_path(void)
{
    static char path[LONGEST_PATH];
    const char *named = getenv("CRUXEL_PERSONAL");
    if (named)
        return named[0] != '\0' ? named : NULL;
    return path_in_settings("personal.txt", path, sizeof path) ? path : NULL;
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
