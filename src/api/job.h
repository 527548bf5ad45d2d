/* A job's state, for the verbs that run it. */
#ifndef CX_API_JOB_H
#define CX_API_JOB_H

#include "api/engine.h"
#include "api/input/source.h"
#include "formats/format.h"
#include "render/render.h"

#define CX_MOST_PATHS 8

typedef struct cx_tally {
    uint64_t statuses[CRUXEL_IO_ERROR + 1];
    uint64_t nodes;
    const char *paths[CX_MOST_PATHS]; /* each method used, then NULLs */
} cx_tally;

void cx_tally_path(cx_tally *tally, const char *path);
void cx_tally_add(cx_tally *total, const cx_tally *part);

/* What a job has written and counted. */
typedef struct cx_milestone {
    uint64_t written;
    cx_tally tally;
} cx_milestone;

/* A place in a job's inputs: how many puzzles lie before it, and their hash. */
typedef struct cx_bookmark {
    uint64_t puzzles, hash;
} cx_bookmark;

typedef struct cx_checkpoint {
    cruxel_save_fn *save; /* NULL if the job keeps none */
    void *user;
    struct json_t *resumed; /* the state that it goes on from, or NULL */
    double opened, due, earlier_seconds;

    /* The last place between puzzles, and whether the saved state is older than that. */
    cx_milestone reached;
    cx_bookmark bookmark;
    bool is_behind;
} cx_checkpoint;

struct cruxel_job {
    cx_engine engine;
    const struct cx_verb_entry *verb;
    const void *verb_state; /* its own, while it runs */
    cx_buffer inputs;       /* of cx_input */
    bool ran;
    atomic_uint kinds_seen; /* a set, of the puzzles so far */
    cx_checkpoint checkpoint;

    cx_layout layout;
    const cx_renderer *renderer;
    bool color;
    bool saving;             /* the output is a file to keep, so nothing may be left out of it */
    const cx_format *target; /* that file's format, or NULL for one of the layouts */
    bool only_puzzles;       /* the output must read back, so it has no place for a status */

    cx_mutex sink_lock; /* guards the rest */
    cruxel_sink sink;
    cx_tally tally;
    uint64_t written;
    double started, last_report;
    char paths[160];
    bool halted; /* nothing more is written */
    cx_error failure;
};

static inline const cx_input *cx_job_inputs(const cruxel_job *job, size_t *count)
{
    *count = CX_BUFFER_COUNT(&job->inputs, cx_input);
    return CX_BUFFER_ITEMS(&job->inputs, cx_input);
}

/* All of these may be called from any thread, and do nothing once the job has halted. */
void cx_job_write(cruxel_job *job, cx_span bytes);
void cx_job_save(cruxel_job *job, cx_span state);
void cx_job_notice(cruxel_job *job, const char *source_name, const cx_error *notice);
void cx_job_count(cruxel_job *job, const cx_tally *tally);

/* Warnings that go straight to cx_job_notice. */
cx_warnings cx_job_warnings(cruxel_job *job);

/* Reports progress if it is time to, and says whether it was. */
bool cx_job_progress(cruxel_job *job, uint64_t solutions, double share);

/* Stops all work and output: because of `failure`, or with NULL because the job is done. */
void cx_job_halt(cruxel_job *job, const cx_error *failure);

#endif
