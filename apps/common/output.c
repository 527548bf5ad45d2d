#include "common/output.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/console.h"

static bool fail(output *out)
{
    out->failure = errno;
    return errno != EPIPE && complain("cannot write %s: %s", out->name, strerror(errno));
}

static mode_t new_file_mode(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* Renaming over a link would replace the link, so the temporary goes beside the real file. */
static bool open_temporary(output *out, const struct stat *old)
{
    out->target = old ? realpath(out->name, NULL) : strdup(out->name);
    if (!out->target || (old && access(out->target, W_OK) != 0))
        return false;
    const char *slash = strrchr(out->target, '/');
    int folder_size = slash ? (int)(slash + 1 - out->target) : 0;
    char *path;
    if (asprintf(&path, "%.*s.cruxel-XXXXXX", folder_size, out->target) < 0)
        return false;
    out->descriptor = mkostemp(path, O_CLOEXEC);
    if (out->descriptor < 0) {
        free(path);
        return false;
    }
    out->temporary = path;
    (void)fchmod(out->descriptor, old ? old->st_mode & 0777 : new_file_mode());
    return true;
}

bool output_open(output *out, const char *path)
{
    *out = (output){.descriptor = STDOUT_FILENO, .name = "the output"};
    if (!path || strcmp(path, "-") == 0)
        return true;
    *out = (output){.descriptor = -1, .name = path};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        out->descriptor = open(path, O_WRONLY | O_CLOEXEC);
    else
        open_temporary(out, exists ? &old : NULL);
    if (out->descriptor >= 0)
        return true;
    fail(out);
    free(out->target);
    return false;
}

bool output_write(void *user, const char *bytes, size_t size)
{
    output *out = user;
    clear_progress();
    while (size > 0 && out->failure == 0) {
        ssize_t written = write(out->descriptor, bytes, size);
        if (written < 0 && errno == EAGAIN)
            poll(&(struct pollfd){.fd = out->descriptor, .events = POLLOUT}, 1, -1);
        else if (written < 0 && errno != EINTR)
            return fail(out);
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
            out->written += (size_t)written;
        }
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
    if (fsync(out->descriptor) != 0 || rename(out->temporary, path) != 0)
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
