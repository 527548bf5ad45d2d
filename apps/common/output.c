#include "common/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/console.h"
#include "common/paths.h"
#include "common/platform.h"

static bool fail(output *out)
{
    out->failure = errno;
    return errno != EPIPE && complain("cannot write %s: %s", out->name, strerror(errno));
}

/* Renaming over a link would replace the link, so the temporary goes beside the real file. */
static bool open_temporary(output *out, bool exists)
{
    out->target = exists ? real_path(out->name) : strdup(out->name);
    if (!out->target || (exists && access(out->target, W_OK) != 0))
        return false;
    int folder_size = (int)(last_name(out->target) - out->target);
    char *path;
    if (asprintf(&path, "%.*s.cruxel-XXXXXX", folder_size, out->target) < 0)
        return false;
    out->descriptor = open_unique_file(path, exists ? out->target : NULL);
    if (out->descriptor < 0) {
        free(path);
        return false;
    }
    out->temporary = path;
    return true;
}

bool output_open(output *out, const char *path)
{
    *out = (output){.descriptor = STDOUT_FILENO, .name = "the output"};
    if (!path || strcmp(path, "-") == 0)
        return true;
    *out = (output){.descriptor = -1, .name = path};
    const char *forbidden = strpbrk(last_name(path), NOT_IN_NAMES);
    file_facts old;
    bool exists = examine_path(path, &old);
    if (exists && old.type != PLAIN_FILE)
        out->descriptor = open_file(path, O_WRONLY);
    else if (forbidden)
        return complain("cannot write %s: a file's name cannot hold '%c'", path, *forbidden);
    else
        open_temporary(out, exists);
    if (out->descriptor >= 0)
        return true;
    fail(out);
    free(out->target);
    return false;
}

bool output_write(void *user, const char *data, size_t size)
{
    output *out = user;
    clear_progress();
    while (size > 0 && out->failure == 0) {
        ptrdiff_t written = write_some(out->descriptor, data, size);
        if (written < 0)
            return fail(out);
        data += written;
        size -= (size_t)written;
        out->written += (size_t)written;
    }
    return out->failure == 0;
}

void output_abandon(output *out)
{
    if (out->descriptor > STDERR_FILENO)
        close(out->descriptor);
    if (out->temporary)
        unlink(out->temporary);
    free(out->temporary);
    free(out->target);
    out->temporary = out->target = NULL;
    out->descriptor = -1;
}

static bool move_to(output *out, const char *path)
{
    /* A full disk may show only when the data is forced out. */
    if (!sync_file(out->descriptor) || !move_file(out->temporary, path))
        return fail(out);
    free(out->temporary);
    out->temporary = NULL;
    return true;
}

bool output_commit(output *out)
{
    bool whole = out->failure == 0 && (!out->temporary || move_to(out, out->target));
    output_abandon(out);
    return whole;
}

void output_set_aside(output *out)
{
    char *path;
    if (out->temporary && out->written > 0 && out->failure == 0 &&
        asprintf(&path, "%s.partial", out->name) >= 0) {
        if (move_to(out, path))
            complain("%s was not written; what was found is in %s", out->name, path);
        free(path);
    }
    output_abandon(out);
}

bool output_whole(const char *path, const bytes *contents)
{
    output out;
    if (contents->failed)
        return complain("out of memory");
    if (!output_open(&out, path))
        return false;
    output_write(&out, contents->data, contents->size);
    return output_commit(&out);
}
