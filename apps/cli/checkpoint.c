#include "cli/checkpoint.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/command.h"
#include "common/console.h"
#include "common/paths.h"
#include "common/platform.h"

static bool fail_on_spool(const checkpoint *files)
{
    return complain("cannot use %s: %s", files->spool_path, strerror(errno));
}

static bool save_state(void *user, const char *state, size_t size)
{
    checkpoint *files = user;
    if (!sync_file(files->spool.descriptor))
        return fail_on_spool(files);
    output file;
    if (!output_open(&file, files->path))
        return false;
    output_write(&file, state, size);
    return output_commit(&file);
}

/* An empty file, such as mktemp leaves, is a job that has not begun. */
static bool resume(const checkpoint *files, cruxel_job *job, uint64_t *written)
{
    loaded_file state = {0};
    cruxel_error error;
    bool sound = true;
    if (!load_file(files->path, &state))
        sound = errno == ENOENT || complain("cannot read %s: %s", files->path, strerror(errno));
    else if (state.size > 0 &&
             cruxel_job_resume(job, state.bytes, state.size, written, &error) != CRUXEL_OK)
        sound = complain("%s: %s", files->path, error.message);
    unload_file(&state);
    return sound;
}

static bool cut_spool(const checkpoint *files, uint64_t written)
{
    file_facts facts;
    int spool = files->spool.descriptor;
    if (!examine_descriptor(spool, &facts))
        return fail_on_spool(files);
    if (facts.size < written)
        return complain("%s should hold the output so far, but is missing or cut short; bring it "
                        "back, or delete %s to start anew",
                        files->spool_path, files->path);
    return (resize_file(spool, written) && lseek(spool, 0, SEEK_END) >= 0) || fail_on_spool(files);
}

static bool lock_spool(const checkpoint *files)
{
    if (files->spool.descriptor < 0)
        return fail_on_spool(files);
    return try_to_lock(files->spool.descriptor) ||
           complain("another cruxel is running from the checkpoint %s", files->path);
}

/* The state need not exist yet, so another name for it is told by the spool beside it. */
static bool spares_output(const checkpoint *files, const char *path)
{
    if (!path)
        return true;
    char beside[LONGEST_PATH];
    (void)snprintf(beside, sizeof beside, "%s.spool", path);
    return (!is_same_file(beside, files->spool_path) && !is_same_file(path, files->spool_path)) ||
           complain("the checkpoint is removed when the job is done, so it cannot be the output");
}

static void release(checkpoint *files)
{
    output_abandon(&files->spool);
    free(files->spool_path);
}

bool checkpoint_open(checkpoint *files, const char *path, const char *output_path, cruxel_job *job)
{
    file_facts facts;
    if (strcmp(path, "-") == 0 || (examine_path(path, &facts) && facts.type != PLAIN_FILE))
        return complain("a checkpoint must be a plain file, and %s is not", path);
    *files = (checkpoint){.path = path};
    if (asprintf(&files->spool_path, "%s.spool", path) < 0)
        return complain("out of memory");
    bool had_spool = access(files->spool_path, F_OK) == 0;
    files->spool = (output){
        .descriptor = open_file(files->spool_path, O_RDWR | O_CREAT),
        .name = files->spool_path,
    };
    uint64_t written = 0;
    cruxel_job_save_to(job, save_state, files);
    if (lock_spool(files) && spares_output(files, output_path) && resume(files, job, &written) &&
        cut_spool(files, written))
        return true;
    if (!had_spool)
        unlink(files->spool_path);
    release(files);
    return false;
}

bool checkpoint_deliver(checkpoint *files, output *out)
{
    if (lseek(files->spool.descriptor, 0, SEEK_SET) != 0)
        return fail_on_spool(files);
    for (char block[1 << 16];;) {
        ssize_t size = read(files->spool.descriptor, block, sizeof block);
        if (size <= 0)
            return size == 0 || fail_on_spool(files);
        if (!output_write(out, block, (size_t)size))
            return false;
    }
}

void checkpoint_close(checkpoint *files, bool is_done)
{
    file_facts facts;
    if (is_done)
        unlink(files->path);
    if (!examine_path(files->path, &facts) || facts.size == 0)
        unlink(files->spool_path);
    else
        complain("the work so far is kept in %s; the same job goes on from there", files->path);
    release(files);
}
