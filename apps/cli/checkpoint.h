/*
 * The two files of --checkpoint: the job's state, and beside it the spool, which holds the output
 * until the job is done. Output that had gone further could not be taken back after a kill.
 */
#ifndef APPS_CLI_CHECKPOINT_H
#define APPS_CLI_CHECKPOINT_H

#include <cruxel/cruxel.h>

#include "common/output.h"

typedef struct checkpoint {
    const char *path;
    char *spool_path;
    output spool; /* where the job writes */
} checkpoint;

/*
 * Has the job save there, and go on from what is there. `output_path`, which may be NULL, is where
 * the finished output will go. Complains of any failure.
 */
bool checkpoint_open(checkpoint *files, const char *path, const char *output_path, cruxel_job *job);

/* Copies all that the job has written, in this run and the earlier ones. */
bool checkpoint_deliver(checkpoint *files, output *out);

/* Removes the files of a job that is done, and otherwise says how to go on. */
void checkpoint_close(checkpoint *files, bool is_done);

#endif
