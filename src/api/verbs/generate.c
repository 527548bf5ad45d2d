/* Runs a kind's rounds on every thread, and writes their puzzles in order without repeats. */
#include <inttypes.h>

#include "api/registry.h"
#include "api/result.h"
#include "api/spread/checkpoint.h"
#include "api/spread/resume.h"
#include "api/verbs/verbs.h"
#include "kinds/verbs.h"

typedef struct generation {
    cx_plan plan;
    uint64_t first_round; /* of this run */

    /* Only `deliver` touches the rest. */
    cx_rounds rounds;
    double last_puzzle_time;
    cx_buffer out;
} generation;

/* A chunk's index has one of these for each puzzle in its output. */
typedef struct rendered_puzzle {
    uint64_t hash;
    size_t end;
} rendered_puzzle;

typedef struct round_output {
    cx_worker *worker;
    uint64_t seed;
} round_output;

static bool give_puzzle(void *owner, const cx_generated *generated)
{
    const round_output *output = owner;
    cx_worker *worker = output->worker;
    cx_context *context = &worker->space.context;
    const cx_puzzle *puzzle = generated->puzzle;
    cx_result result = {CX_RESULT_GENERATED, .kind = puzzle->kind, .puzzle = puzzle,
                        .number = output->seed, .solution = generated->solution};
    if (cx_wants(context, CX_DETAILS)) {
        cx_facts *labels = cx_facts_new(context->arena);
        cx_add_labels(labels, puzzle->labels);
        result.facts = labels;
    }
    cx_worker_give(worker, &result);
    if (cx_worker_has_failed(worker))
        return false;
    rendered_puzzle rendered = {generated->hash, worker->chunk->out.size};
    cx_buffer_add(&worker->chunk->index, &rendered, sizeof rendered);
    return true;
}

static uint64_t round_of(const generation *shared, const cx_chunk *chunk)
{
    return shared->first_round + chunk->number;
}

static cx_taken take_round(void *state, cx_worker *worker)
{
    const generation *shared = state;
    return round_of(shared, worker->chunk) + 1 < shared->plan.rounds ? CX_TOOK_SOME : CX_TOOK_LAST;
}

static void work_round(void *state, cx_worker *worker)
{
    const generation *shared = state;
    if (!cx_generate_round(&shared->plan, round_of(shared, worker->chunk), give_puzzle,
                           &(round_output){worker, shared->plan.seed}, &worker->space.context))
        cx_worker_fail(worker);
}

/* Gathers the chunk's new puzzles in shared->out, and returns how many. */
static uint64_t gather_new(generation *shared, const cruxel_job *job, const cx_chunk *chunk)
{
    const rendered_puzzle *puzzles = CX_BUFFER_ITEMS(&chunk->index, rendered_puzzle);
    uint64_t before = shared->rounds.seen.count;
    size_t start = 0;
    shared->out.size = 0;
    for (size_t i = 0; i < CX_BUFFER_COUNT(&chunk->index, rendered_puzzle);
         start = puzzles[i++].end) {
        if (shared->rounds.seen.count == shared->plan.wanted ||
            !cx_hash_set_add(&shared->rounds.seen, puzzles[i].hash))
            continue;
        if (!job->target && job->renderer->begin_generated)
            job->renderer->begin_generated(shared->rounds.seen.count, &shared->out);
        cx_buffer_add(&shared->out, chunk->out.data + start, puzzles[i].end - start);
    }
    return shared->rounds.seen.count - before;
}

static void end_short(const generation *shared, cruxel_job *job)
{
    cx_error notice;
    if (cx_plan_fell_short(&shared->plan, shared->rounds.seen.count, &notice)) {
        cx_job_notice(job, NULL, &notice);
        cx_job_count(job, &(cx_tally){.statuses[CRUXEL_INCOMPLETE] = 1});
    }
    cx_job_halt(job, NULL);
}

static void end_out_of_time(const generation *shared, cruxel_job *job)
{
    cx_error notice;
    cx_error_format(&notice, CRUXEL_TIMEOUT, CX_NOWHERE, "puzzle %zu was not found within %g s",
                    shared->rounds.seen.count + 1, job->engine.options->timeout);
    cx_error_tag(&notice, CRUXEL_CODE_TIMEOUT, "timeout");
    cx_job_notice(job, NULL, &notice);
    cx_job_count(job, &(cx_tally){.statuses[CRUXEL_TIMEOUT] = 1});
    cx_job_halt(job, NULL);
}

static void deliver_round(void *state, cruxel_job *job, cx_chunk *chunk)
{
    generation *shared = state;
    const cx_plan *plan = &shared->plan;
    uint64_t fresh = gather_new(shared, job, chunk);
    cx_error failure = {0};
    if (shared->rounds.seen.failed || shared->out.failed)
        (void)cx_fail_memory(&failure);
    else if (shared->rounds.seen.count > 1 && job->target && !job->target->holds_many)
        cx_fail_second_puzzle(job->target, &failure);
    if (failure.status != CRUXEL_OK)
        cx_job_halt(job, &failure);
    cx_job_write(job, cx_buffer_view(&shared->out));
    cx_job_count(job, &(cx_tally){.statuses[CRUXEL_OK] = fresh});

    double now = cx_seconds();
    /* A round that was stopped is run again, and what it has already given is then dropped. */
    if (chunk->failure.status == CRUXEL_OK) {
        shared->rounds.barren = fresh > 0 ? 0 : shared->rounds.barren + 1;
        shared->rounds.done = round_of(shared, chunk) + 1;
    }
    shared->last_puzzle_time = fresh > 0 ? now : shared->last_puzzle_time;
    double timeout = job->engine.options->timeout;
    bool late = chunk->failure.status == CRUXEL_TIMEOUT ||
                (timeout > 0 && now > shared->last_puzzle_time + timeout);
    if (shared->rounds.seen.count == plan->wanted)
        cx_job_halt(job, NULL);
    else if (late && !atomic_load(job->engine.cancelled))
        end_out_of_time(shared, job);
    else if (chunk->failure.status == CRUXEL_OK &&
             cx_plan_is_spent(plan, shared->rounds.done, shared->rounds.barren))
        end_short(shared, job);
    else if (plan->wanted != CX_NO_LIMIT)
        cx_job_progress(job, 0, (double)shared->rounds.seen.count / (double)plan->wanted);
    else
        cx_job_progress(job, 0, (double)shared->rounds.done / (double)plan->rounds);
    if (cx_checkpoint_is_due(job) || (late && cx_keeps_checkpoints(job)))
        cx_save_rounds(job, &shared->rounds);
}

static const cx_kind *kind_to_make(const cruxel_job *job, cx_error *error)
{
    size_t count;
    const cx_input *inputs = cx_job_inputs(job, &count);
    const cx_kind *kind = count == 0 ? cx_kind_chosen(job->engine.options) : NULL;
    if (count == 1 && !inputs[0].read)
        return cx_kind_named(cx_span_trim(inputs[0].bytes), CX_NOWHERE, error);
    if (!kind)
        (void)cx_fail_as(error, CRUXEL_CODE_BAD_USAGE, CX_NOWHERE,
                         "generate takes one kind of puzzle: %s",
                         cruxel_option_find("kind")->argument);
    return kind;
}

static bool make_plan(generation *shared, cruxel_job *job, cx_context *context)
{
    const cx_options *options = context->options;
    const cx_kind *kind = shared->rounds.kind = kind_to_make(job, &context->error);
    if (!kind)
        return false;
    shared->rounds.seed = cx_choose_seed(options);
    if (job->checkpoint.resumed && !cx_resume_rounds(job, &shared->rounds, &context->error))
        return false;
    shared->first_round = shared->rounds.done;
    context->warnings = cx_job_warnings(job);
    if (!cx_plan_generation(kind, shared->rounds.seed, &shared->plan, context))
        return false;
    cx_warn_of_unused_options(options, "generate", cx_kind_bit(kind), context->warnings);
    if (!options->given.seed && !options->all) {
        cx_error notice;
        cx_error_format(&notice, CRUXEL_SOLVED, CX_NOWHERE, "using --seed %" PRIu64,
                        shared->plan.seed);
        cx_error_tag(&notice, CRUXEL_CODE_SEED_CHOSEN, "seed");
        cx_job_notice(job, NULL, &notice);
    }
    return true;
}

void cx_run_generate(cruxel_job *job)
{
    static const cx_stages stages = {
        .take = take_round, .work = work_round, .deliver = deliver_round};
    generation shared = {.last_puzzle_time = cx_seconds()};
    cx_workspace space;
    cx_workspace_open(&space, &job->engine);
    if (!make_plan(&shared, job, &space.context)) {
        cx_failure_status(&space.context);
        cx_job_halt(job, &space.context.error);
    } else if (shared.first_round >= shared.plan.rounds) {
        end_short(&shared, job);
    } else {
        cx_run_workers(job, &stages, &shared);
    }
    cx_hash_set_free(&shared.rounds.seen);
    cx_buffer_free(&shared.out);
    cx_workspace_close(&space);
}
