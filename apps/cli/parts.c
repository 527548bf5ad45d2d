#include "cli/parts.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/console.h"
#include "common/output.h"
#include "common/paths.h"
#include "common/platform.h"
#include "common/run.h"

typedef struct part_files {
    const char *folder;
    int digits;
    int finished;
    bool is_open;
    output file;
    char path[LONGEST_PATH];
} part_files;

static const char *path_of(part_files *parts, int number)
{
    (void)snprintf(parts->path, sizeof parts->path, "%s/part-%0*d.json", parts->folder,
                   parts->digits, number);
    return parts->path;
}

static bool write_parts(void *user, const char *data, size_t size)
{
    part_files *parts = user;
    while (size > 0) {
        if (!parts->is_open && !output_open(&parts->file, path_of(parts, parts->finished + 1)))
            return false;
        parts->is_open = true;
        const char *line_feed = memchr(data, '\n', size);
        size_t taken = line_feed ? (size_t)(line_feed + 1 - data) : size;
        if (!output_write(&parts->file, data, taken))
            return false;
        parts->is_open = !line_feed;
        if (line_feed && !output_commit(&parts->file))
            return false;
        parts->finished += line_feed != NULL;
        data += taken;
        size -= taken;
    }
    return true;
}

/* Parts of an earlier split may be days of work, and would be taken for this one's. */
static bool is_free_of_parts(const char *folder)
{
    path_list found = {0};
    bool is_free = list_folder(folder, "part-*.json", &found) ||
                   complain("cannot write parts in %s: %s", folder, strerror(errno));
    for (size_t i = 0; is_free && i < found.count; i++) {
        const char *name = last_name(found.items[i]);
        if (isdigit((unsigned char)name[strlen("part-")]))
            is_free = complain("%s already holds %s; name another folder, or empty this one",
                               folder, name);
    }
    path_list_free(&found);
    return is_free;
}

int split_into_folder(const command *line, cruxel_job *job, const char *folder)
{
    /* Asked to make the root of a drive, Windows does not say that it exists. */
    bool is_new = access(folder, F_OK) != 0;
    if (is_new && !make_folder(folder, false)) {
        complain("cannot make the folder %s: %s", folder, strerror(errno));
        return EXIT_BAD_INPUT;
    }
    if (!is_free_of_parts(folder))
        return EXIT_BAD_INPUT;
    int count = (int)command_number(line, "parts");
    part_files parts = {.folder = folder, .digits = snprintf(NULL, 0, "%03d", count)};
    int code = exit_code_of(line, job, run_on_console(line, job, write_parts, &parts));
    if (code == 0)
        return 0;
    if (parts.is_open)
        output_abandon(&parts.file);
    for (int number = 1; number <= parts.finished; number++)
        unlink(path_of(&parts, number));
    if (is_new)
        rmdir(folder);
    return code;
}
