/*
 * Runs a job on many threads and keeps its output in order. Work is taken a chunk at a time; a
 * finished chunk waits in a small ring until those before it have been written.
 */
#ifndef CX_API_WORKERS_H
#define CX_API_WORKERS_H

#include "api/input/reader.h"
#include "api/job.h"

typedef struct cx_chunk {
    uint64_t number; /* from 0 */
    cx_buffer out;
    cx_buffer notices;
    cx_buffer index; /* for the verb's own notes on what `out` holds */
    cx_tally tally;
    cx_bookmark start, end; /* of its puzzles, if the job keeps checkpoints */
    bool went_on;           /* it took up the unfinished search of the checkpoint */
    cx_error failure;       /* unless ok, the job ends once this chunk has been written */
    bool finished;
} cx_chunk;

typedef enum cx_taken {
    CX_TOOK_NOTHING,
    CX_TOOK_LAST,
    CX_TOOK_SOME,
} cx_taken;

typedef struct cx_worker {
    cx_workspace space;
    cruxel_job *job;
    struct cx_worker_pool *pool;
    cx_chunk *chunk;
    cx_taken taken;
    cx_batch batch;
    const cx_puzzle *const *puzzles; /* of the batch's records */
    cx_output output; /* to the chunk. While it is listing, that may be written at any time */
} cx_worker;

typedef struct cx_stages {
    /* Called for one chunk at a time, in order. Without it, all the work is one chunk. */
    cx_taken (*take)(void *state, cx_worker *worker);
    void (*work)(void *state, cx_worker *worker);
    /* Optional. Writes a chunk's output in place of the pool; one at a time, in order. */
    void (*deliver)(void *state, cruxel_job *job, cx_chunk *chunk);
    /* Optional. Is shown each chunk once all of it has been written. */
    void (*written)(cruxel_job *job, const cx_chunk *chunk);
} cx_stages;

/* Fails only if memory is too short to start. Any later failure halts the job. */
bool cx_run_workers(cruxel_job *job, const cx_stages *stages, void *state);

/* Queues an error or a warning with a worker, to be given in its turn. */
void cx_worker_notice(void *owner, const char *source_name, const cx_error *error);

/* Waits for the chunk's turn and writes what it has so far. */
void cx_worker_flush(cx_worker *worker);

/* The same, once there is enough to be worth it, so that a long list takes level memory. */
void cx_worker_flush_if_full(cx_worker *worker);

/* Ends the job after this chunk, for the reason in the worker's context. */
void cx_worker_fail(cx_worker *worker);

static inline bool cx_worker_has_failed(const cx_worker *worker)
{
    return worker->chunk->failure.status != CRUXEL_OK;
}

#endif
