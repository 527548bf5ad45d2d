#include "api/each.h"

#include "api/registry.h"
#include "api/result.h"
#include "api/spread/checkpoint.h"
#include "api/spread/part.h"
#include "api/spread/resume.h"
#include "api/verbs/verbs.h"

/*
 * A batch grows until it keeps the vector lanes full and fits the cache, or until it takes long
 * enough to hold up the output or leave another thread idle.
 */
enum {
    LARGEST_BATCH = 1024,
    BATCH_GROWTH = 8,
};
static const double SECONDS_A_BATCH = 0.05;

typedef struct batch_source {
    cx_reader reader;
    atomic_size_t batch_size;
    cx_bookmark taken; /* if the job keeps checkpoints */
} batch_source;

static cx_taken take_batch(void *state, cx_worker *worker)
{
    batch_source *source = state;
    cx_context *context = &worker->space.context;
    if (cx_reader_take(&source->reader, atomic_load(&source->batch_size), &worker->batch, context))
        return cx_reader_is_finished(&source->reader) ? CX_TOOK_LAST : CX_TOOK_SOME;
    if (context->error.status != CRUXEL_OK)
        cx_worker_fail(worker);
    return CX_TOOK_NOTHING;
}

static cx_taken take_bookmarked_batch(void *state, cx_worker *worker)
{
    batch_source *source = state;
    cx_chunk *chunk = worker->chunk;
    chunk->start = chunk->end = source->taken;
    if (chunk->number == 0 && worker->job->checkpoint.resumed &&
        !cx_skip_answered(&source->reader, worker, &source->taken)) {
        cx_worker_fail(worker);
        return CX_TOOK_NOTHING;
    }
    chunk->start = source->taken;
    cx_taken taken = take_batch(state, worker);
    if (taken != CX_TOOK_NOTHING)
        source->taken = cx_bookmark_after(chunk->start, worker, worker->batch.count);
    chunk->end = source->taken;
    /* The last puzzle of many is not a lone one, though it is all that is left. */
    return taken == CX_TOOK_LAST && chunk->start.puzzles > 0 ? CX_TOOK_SOME : taken;
}

static void answer_puzzles(const cx_run *run)
{
    const cx_verb_entry *verb = run->worker->job->verb;
    if (verb->answer_run) {
        verb->answer_run(run);
        return;
    }
    cx_context *context = &run->worker->space.context;
    for (size_t i = 0; i < run->count && !cx_worker_has_failed(run->worker); i++) {
        cx_arena_mark mark = cx_arena_here(context->arena);
        context->error.status = CRUXEL_OK;
        verb->answer_item(cx_run_item(run, i));
        cx_arena_rewind(context->arena, mark);
    }
}

static void answer_run(const cx_run *run)
{
    cruxel_job *job = run->worker->job;
    cx_context *context = &run->worker->space.context;
    if (run->count == 0 || cx_worker_has_failed(run->worker))
        return;
    /* If these are all the puzzles, the warning need not wait for a search that may take hours. */
    unsigned kind = cx_kind_bit(cx_run_puzzle(run, 0)->kind);
    if (run->worker->output.alone && run->count == run->worker->batch.count)
        cx_warn_of_unused_options(job->verb->info.name, kind, &job->engine.space.context);
    else
        atomic_fetch_or(&job->kinds_seen, kind);
    context->error.status = CRUXEL_OK;
    if (!job->verb->takes_parts || cx_adopt_terms(cx_run_puzzle(run, 0), context))
        answer_puzzles(run);
    else
        cx_conclude_failure(cx_run_item(run, 0), NULL);
    context->options = job->engine.options;
}

static void answer_batch(cx_worker *worker)
{
    cx_context *context = &worker->space.context;
    const cx_batch *batch = &worker->batch;
    const cx_puzzle **puzzles = cx_arena_alloc(context->arena, batch->count * sizeof *puzzles);
    if (!puzzles)
        return;

    worker->puzzles = puzzles;
    cx_run run = {worker, 0, 0};
    for (size_t i = 0; i < batch->count && !cx_worker_has_failed(worker); i++) {
        puzzles[i] = cx_batch_parse(batch, i, context);
        if (puzzles[i] && (run.count == 0 || cx_can_share_batch(puzzles[run.first], puzzles[i]))) {
            run.count++;
            continue;
        }
        cx_error fault = context->error;
        answer_run(&run);
        size_t next = puzzles[i] ? i : i + 1;
        run = (cx_run){worker, next, i + 1 - next};
        context->error = fault;
        if (!puzzles[i] && !cx_worker_has_failed(worker))
            cx_conclude_failure((cx_item){worker, i}, NULL);
    }
    answer_run(&run);
}

static void work_batch(void *state, cx_worker *worker)
{
    batch_source *source = state;
    double started = cx_seconds();
    answer_batch(worker);
    cx_guard_unfinished_search(worker);

    double count = (double)worker->batch.count;
    double fitting = count * SECONDS_A_BATCH / CX_MAX(cx_seconds() - started, 1e-6);
    double grown = CX_MAX(count * BATCH_GROWTH, (double)atomic_load(&source->batch_size));
    double size = CX_MIN(CX_MIN(fitting, grown), LARGEST_BATCH);
    atomic_store(&source->batch_size, size < 1 ? 1 : (size_t)size);
}

bool cx_answer_each(cruxel_job *job, cx_context *context)
{
    static const cx_stages plain = {.take = take_batch, .work = work_batch};
    static const cx_stages saving = {
        .take = take_bookmarked_batch, .work = work_batch, .written = cx_save_after_chunk};
    if (job->input_count == 0)
        return cx_fail_usage(&context->error, "there is no input");
    batch_source source = {.batch_size = 1};
    cx_reader_open(&source.reader, job->inputs, job->input_count);
    bool ran = cx_run_workers(job, cx_keeps_checkpoints(job) ? &saving : &plain, &source);
    cx_reader_close(&source.reader);
    if (!job->checkpoint.resumed) /* or it has not seen the earlier puzzles */
        cx_warn_of_unused_options(job->verb->info.name, atomic_load(&job->kinds_seen), context);
    return ran;
}
