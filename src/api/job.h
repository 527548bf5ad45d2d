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
    double opened, begun, due, earlier_seconds;
    cx_buffer text; /* the state that is being written */

    /* The last place between puzzles, and whether the saved state is older than that. */
    cx_milestone reached;
    cx_bookmark bookmark;
    bool is_behind;
} cx_checkpoint;

struct cruxel_job {
    cx_engine engine; /* its workspace is for setting up, and warns straight to the sink */
    const struct cx_verb_entry *verb;
    const void *verb_state; /* its own, while it runs */
    cx_input *inputs;
    size_t input_count;
    bool ran;
    atomic_uint kinds_seen; /* a set, of the puzzles so far */
    cx_checkpoint checkpoint;

    cx_layout layout;
    const cx_renderer *renderer;
    cx_output output;        /* with which each worker starts */
    const cx_format *target; /* the output's file format, or NULL for one of the layouts */
    bool only_puzzles;       /* the output must read back, so it has no place for a status */

    cx_mutex sink_lock; /* guards the rest */
    cruxel_sink sink;
    cx_milestone done;
    double started, last_report;
    char paths[160];
    bool halted; /* nothing more is written */
    cx_error failure;
};

/* Without checking the options, or choosing a renderer. NULL if memory runs out. */
cruxel_job *cx_job_new(const struct cx_verb_entry *verb, const cruxel_options *options);

cruxel_status cx_job_add_input(cruxel_job *job, cx_input input);

/* All of these may be called from any thread, and do nothing once the job has halted. */
void cx_job_write(cruxel_job *job, cx_span bytes);
void cx_job_save(cruxel_job *job, cx_span state);
void cx_job_notice(void *owner, const char *source_name, const cx_error *notice);
void cx_job_count(cruxel_job *job, const cx_tally *tally);

/* Reports progress if it is time to, and says whether it was. */
bool cx_job_progress(cruxel_job *job, uint64_t solutions, double share);

/* Stops all work and output: because of `failure`, or with NULL because the job is done. */
void cx_job_halt(cruxel_job *job, const cx_error *failure);

#endif
