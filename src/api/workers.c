#include "api/workers.h"

#include <stdlib.h>

#include "api/verbs/verbs.h"

enum {
    CHUNKS_A_THREAD = 4,
    FLUSH_SIZE = 64 * 1024,
};

typedef struct queued_notice {
    const char *source_name;
    cx_error error;
} queued_notice;

typedef struct cx_worker_pool {
    cruxel_job *job;
    const cx_stages *stages;
    void *state;
    int threads;

    cx_mutex take_lock; /* held while waiting for input, so nothing else may depend on it */
    uint64_t taken;
    bool closed;

    cx_mutex ring_lock;
    cx_condition head_moved;
    cx_chunk *ring;
    size_t ring_size;
    uint64_t head; /* the first chunk that has not been written */
    bool writing;
} cx_worker_pool;

void cx_worker_notice(void *owner, const char *source_name, const cx_error *error)
{
    cx_worker *worker = owner;
    queued_notice entry = {source_name ? source_name : worker->batch.source_name, *error};
    cx_buffer_add(&worker->chunk->notices, &entry, sizeof entry);
}

void cx_worker_fail(cx_worker *worker)
{
    if (!cx_worker_has_failed(worker))
        cx_pass_failure(&worker->space.context, &worker->chunk->failure);
}

static void write_so_far(const cx_worker_pool *pool, cx_chunk *chunk)
{
    /* After a failed allocation the text may have a hole anywhere. */
    if (chunk->out.failed || chunk->notices.failed || chunk->index.failed)
        (void)cx_fail_memory(&chunk->failure);
    if (chunk->failure.status == CRUXEL_NO_MEMORY)
        cx_job_halt(pool->job, &chunk->failure);

    const queued_notice *notices = CX_BUFFER_ITEMS(&chunk->notices, queued_notice);
    for (size_t i = 0; i < CX_BUFFER_COUNT(&chunk->notices, queued_notice); i++)
        cx_job_notice(pool->job, notices[i].source_name, &notices[i].error);
    if (!pool->stages->deliver)
        cx_job_write(pool->job, cx_buffer_view(&chunk->out));
    else if (chunk->failure.status != CRUXEL_NO_MEMORY)
        pool->stages->deliver(pool->state, pool->job, chunk);
    chunk->out.size = chunk->notices.size = chunk->index.size = 0;
}

static bool is_head(cx_worker_pool *pool, const cx_chunk *chunk, bool wait)
{
    cx_lock(&pool->ring_lock);
    while (wait && pool->head != chunk->number)
        cx_wait(&pool->head_moved, &pool->ring_lock);
    bool head = pool->head == chunk->number;
    cx_unlock(&pool->ring_lock);
    return head;
}

void cx_worker_flush(cx_worker *worker)
{
    is_head(worker->pool, worker->chunk, true);
    write_so_far(worker->pool, worker->chunk);
}

void cx_worker_flush_if_full(cx_worker *worker)
{
    if (worker->chunk->out.size >= FLUSH_SIZE)
        cx_worker_flush(worker);
}

/* Only the search that holds up the output reports. */
static void report_progress(void *observer, const cx_budget *budget)
{
    cx_worker *worker = observer;
    if (is_head(worker->pool, worker->chunk, false) &&
        cx_job_progress(worker->job, budget->solutions, budget->share) && worker->output.listing)
        cx_worker_flush(worker);
}

/* Whoever finishes the head writes it, and every finished chunk behind it. */
static void finish_chunk(cx_worker_pool *pool, cx_chunk *finished)
{
    cx_lock(&pool->ring_lock);
    finished->finished = true;
    cx_chunk *chunk;
    while (!pool->writing && (chunk = &pool->ring[pool->head % pool->ring_size])->finished) {
        pool->writing = true;
        cx_unlock(&pool->ring_lock);

        cx_job_count(pool->job, &chunk->tally);
        write_so_far(pool, chunk);
        if (pool->stages->written)
            pool->stages->written(pool->job, chunk);
        if (chunk->failure.status != CRUXEL_OK)
            cx_job_halt(pool->job, &chunk->failure);
        cx_job_progress(pool->job, 0, -1);

        cx_lock(&pool->ring_lock);
        pool->writing = chunk->finished = false;
        pool->head++;
        cx_wake_all(&pool->head_moved);
    }
    cx_unlock(&pool->ring_lock);
}

static cx_chunk *next_free_chunk(cx_worker_pool *pool)
{
    cx_lock(&pool->ring_lock);
    while (pool->taken - pool->head == pool->ring_size)
        cx_wait(&pool->head_moved, &pool->ring_lock);
    cx_unlock(&pool->ring_lock);

    cx_chunk *chunk = &pool->ring[pool->taken % pool->ring_size];
    chunk->number = pool->taken++;
    chunk->tally = (cx_tally){0};
    chunk->failure.status = CRUXEL_OK;
    return chunk;
}

/* Leaves the worker without a chunk once the work has run out. */
static void take_chunk(cx_worker *worker)
{
    cx_worker_pool *pool = worker->pool;
    cx_context *context = &worker->space.context;
    worker->taken = CX_TOOK_NOTHING;
    cx_lock(&pool->take_lock);
    worker->chunk = pool->closed ? NULL : next_free_chunk(pool);
    if (worker->chunk && cx_limits_cancelled(&context->limits))
        (void)cx_fail_timeout(&worker->chunk->failure);
    else if (worker->chunk)
        worker->taken = pool->stages->take ? pool->stages->take(pool->state, worker) : CX_TOOK_LAST;
    pool->closed = worker->taken != CX_TOOK_SOME;
    cx_unlock(&pool->take_lock);
}

static void work_chunk(cx_worker *worker)
{
    cx_worker_pool *pool = worker->pool;
    cx_workspace *space = &worker->space;
    worker->output.out = &worker->chunk->out;
    worker->output.failure = &worker->chunk->failure;
    if (worker->taken != CX_TOOK_NOTHING)
        pool->stages->work(pool->state, worker);
    if (space->arena.failed || space->scratch.failed)
        (void)cx_fail_memory(&worker->chunk->failure);
    finish_chunk(pool, worker->chunk);
    cx_arena_reset(&space->arena);
    cx_arena_reset(&space->scratch);
}

static void start_worker(cx_worker *worker, cx_worker_pool *pool)
{
    cruxel_job *job = pool->job;
    *worker = (cx_worker){.job = job, .pool = pool, .output = job->output};
    cx_workspace_open(&worker->space, &job->engine);
    cx_context *context = &worker->space.context;
    context->unwanted = CX_ALL_ASPECTS & ~job->renderer->aspect;
    context->warnings = (cx_warnings){cx_worker_notice, worker};
    context->limits.report = report_progress;
    context->limits.observer = worker;
    take_chunk(worker);
}

static void run_thread(void *first, int index)
{
    cx_worker own, *worker = index == 0 ? first : &own;
    if (worker == &own)
        start_worker(&own, ((const cx_worker *)first)->pool);
    for (; worker->chunk; take_chunk(worker))
        work_chunk(worker);
    cx_batch_free(&worker->batch);
    cx_workspace_close(&worker->space);
}

/* Starting a thread costs more than most puzzles, so none starts until there is a second chunk. */
static void run_threads(cx_worker_pool *pool)
{
    cx_worker first;
    start_worker(&first, pool);
    first.output.alone = first.taken != CX_TOOK_SOME;
    if (first.output.alone)
        first.space.context.threads = pool->threads;
    cx_run_parallel(first.output.alone ? 1 : pool->threads, run_thread, &first);
}

bool cx_run_workers(cruxel_job *job, const cx_stages *stages, void *state)
{
    cx_worker_pool pool = {.job = job, .stages = stages, .state = state};
    pool.threads = cx_engine_threads(&job->engine);
    pool.ring_size = pool.threads == 1 ? 1 : (size_t)pool.threads * CHUNKS_A_THREAD;
    pool.ring = calloc(pool.ring_size, sizeof *pool.ring);
    if (!pool.ring)
        return false;
    cx_mutex_init(&pool.take_lock);
    cx_mutex_init(&pool.ring_lock);
    cx_condition_init(&pool.head_moved);

    run_threads(&pool);

    for (size_t i = 0; i < pool.ring_size; i++) {
        cx_buffer_free(&pool.ring[i].out);
        cx_buffer_free(&pool.ring[i].notices);
        cx_buffer_free(&pool.ring[i].index);
    }
    free(pool.ring);
    cx_condition_destroy(&pool.head_moved);
    cx_mutex_destroy(&pool.ring_lock);
    cx_mutex_destroy(&pool.take_lock);
    return true;
}
