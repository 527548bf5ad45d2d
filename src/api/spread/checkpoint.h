/*
 * A job's saved state: which job it is, what it has written, and a verb's own account of its work.
 * Only the thread whose output is next in line may save. docs/long-searches.md describes the file.
 */
#ifndef CX_API_SPREAD_CHECKPOINT_H
#define CX_API_SPREAD_CHECKPOINT_H

#include "api/job.h"
#include "api/spread/stored.h"

#define CX_CHECKPOINT_VERSION 1

static inline bool cx_keeps_checkpoints(const cruxel_job *job)
{
    return job->checkpoint.save != NULL;
}

bool cx_checkpoint_is_due(const cruxel_job *job);

/* What the job has written and counted so far. */
cx_milestone cx_job_milestone(cruxel_job *job);

/* Between these two, the caller writes the members of "work". Any failure halts the job. */
cx_json cx_begin_checkpoint(cruxel_job *job, cx_milestone reached);
void cx_end_checkpoint(cruxel_job *job, cx_json *json);

/* A member of the work that the job goes on from, or NULL. */
const json_t *cx_resumed(const cruxel_job *job, const char *key);

bool cx_fail_damaged_checkpoint(cx_error *error);

/* `what` ends the sentence "the checkpoint was made with ...". */
bool cx_fail_other_job(cx_error *error, const char *what);

#endif
