/* Runs a kind's rounds on every thread, and writes their puzzles in order without repeats. */
#include <inttypes.h>
#include <stdio.h>

#include "api/registry.h"
#include "api/result.h"
#include "api/spread/checkpoint.h"
#include "api/spread/resume.h"
#include "api/verbs/verbs.h"
#include "kinds/lettering.h"
#include "kinds/verbs.h"

#define CHOSEN_SEEDS 1000000000U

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

/* ---- One round ---- */

typedef struct running_round {
    cx_round round;
    const cx_plan *plan;
    cx_worker *worker;
    cx_hash_set seen;
    cx_buffer notation;
} running_round;

/* The search has a budget of its own, so that it cannot change what the round goes on to make. */
static bool add_details(cx_result *result, cx_context *context)
{
    cx_facts *labels = cx_facts_new(context->arena);
    cx_add_labels(labels, result->puzzle->labels);
    result->facts = labels;
    if (result->solution)
        return true;
    cx_search search = {.puzzle = result->puzzle};
    result->kind->solve(&(cx_goal){.limit = 1, .keep = 1}, &search, 1, context);
    result->solution = search.solutions[0];
    return search.outcome == CX_STOPPED ? cx_fail_timeout(&context->error)
                                        : search.outcome != CX_FAILED;
}

/* The puzzle has its language only for so long, as its kind may go on to use it again. */
static void give(cx_result *result, cx_worker *worker)
{
    cx_context *context = &worker->space.context;
    cx_puzzle *puzzle = (cx_puzzle *)result->puzzle;
    const cx_labels *own = puzzle->labels;
    if (cx_label_language(&puzzle->labels, context) &&
        (!cx_wants(context, CX_DETAILS) || add_details(result, context)))
        cx_worker_give(worker, result);
    else
        cx_worker_fail(worker);
    puzzle->labels = own;
}

static bool give_if_new(cx_round *round, const cx_puzzle *puzzle)
{
    running_round *run = (running_round *)round;
    cx_worker *worker = run->worker;
    cx_result result = {CX_RESULT_GENERATED, .kind = puzzle->kind, .puzzle = puzzle,
                        .number = run->plan->seed, .solution = round->solution};
    round->solution = NULL;
    run->notation.size = 0;
    puzzle->kind->write(puzzle, &run->notation);
    uint64_t hash = cx_hash(cx_buffer_view(&run->notation));
    if (cx_worker_has_failed(worker) || !cx_hash_set_add(&run->seen, hash))
        return !cx_worker_has_failed(worker) && !run->seen.failed;
    give(&result, worker);
    if (cx_worker_has_failed(worker))
        return false;
    rendered_puzzle rendered = {hash, worker->chunk->out.size};
    cx_buffer_add(&worker->chunk->index, &rendered, sizeof rendered);
    return run->seen.count < run->plan->wanted;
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
    const cx_plan *plan = &((const generation *)state)->plan;
    cx_context *context = &worker->space.context;
    uint64_t number = round_of(state, worker->chunk);
    cx_round round = {number, cx_random_start(plan->seed, number),
                      cx_budget_start(&context->limits), .emit = give_if_new};
    running_round run = {round, plan, .worker = worker};
    context->error.status = CRUXEL_OK;
    bool finished = plan->kind->generate(plan, &run.round, context);
    if (run.round.budget.stopped)
        finished = cx_fail_timeout(&context->error);
    if (!finished)
        cx_worker_fail(worker);
    worker->chunk->out.failed |= run.seen.failed || run.notation.failed;
    cx_hash_set_free(&run.seen);
    cx_buffer_free(&run.notation);
}

/* ---- Putting rounds together ---- */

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
    const cx_warnings *warnings = &job->engine.space.context.warnings;
    const char *why = shared->plan.shortage ? shared->plan.shortage : "no more could be found";
    uint64_t count = shared->rounds.seen.count, wanted = shared->plan.wanted;
    bool fell_short = count == 0 || (wanted != CX_NO_LIMIT && count < wanted);
    if (count == 0)
        cx_remark(warnings, CRUXEL_INCOMPLETE, CRUXEL_CODE_INCOMPLETE, NULL,
                  "no puzzle was made: %s", why);
    else if (fell_short)
        cx_remark(warnings, CRUXEL_INCOMPLETE, CRUXEL_CODE_INCOMPLETE, NULL,
                  "only %" PRIu64 " of %" PRIu64 " puzzles were made: %s", count, wanted, why);
    cx_job_count(job, &(cx_tally){.statuses[CRUXEL_INCOMPLETE] = fell_short});
    cx_job_halt(job, NULL);
}

static void end_out_of_time(const generation *shared, cruxel_job *job)
{
    char limit[32] = "the limit on work";
    if (job->engine.options->timeout > 0)
        (void)snprintf(limit, sizeof limit, "%g s", job->engine.options->timeout);
    cx_remark(&job->engine.space.context.warnings, CRUXEL_TIMEOUT, CRUXEL_CODE_TIMEOUT, "timeout",
              "puzzle %zu was not found within %s", shared->rounds.seen.count + 1, limit);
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
    bool is_first = shared->rounds.seen.count == 0 && plan->first_patience > 0;
    uint64_t patience = is_first ? plan->first_patience : plan->patience;
    bool is_spent =
        shared->rounds.done >= plan->rounds || (patience > 0 && shared->rounds.barren >= patience);
    if (shared->rounds.seen.count == plan->wanted)
        cx_job_halt(job, NULL);
    else if (late && !atomic_load(job->engine.cancelled))
        end_out_of_time(shared, job);
    else if (chunk->failure.status == CRUXEL_OK && is_spent)
        end_short(shared, job);
    else if (plan->wanted != CX_NO_LIMIT)
        cx_job_progress(job, 0, (double)shared->rounds.seen.count / (double)plan->wanted);
    else
        cx_job_progress(job, 0, (double)shared->rounds.done / (double)plan->rounds);
    if (cx_checkpoint_is_due(job) || (late && cx_keeps_checkpoints(job)))
        cx_save_rounds(job, &shared->rounds);
}

/* ---- Planning ---- */

static const cx_kind *kind_to_make(const cruxel_job *job, cx_error *error)
{
    const cx_kind *kind = job->input_count == 0 ? cx_kind_chosen(job->engine.options) : NULL;
    if (job->input_count == 1 && !job->inputs->read)
        return cx_kind_named(cx_span_trim(job->inputs->bytes), CX_NOWHERE, error);
    if (!kind)
        (void)cx_fail_usage(error, "generate takes one kind of puzzle: %s",
                            cruxel_option_find("kind")->argument);
    return kind;
}

static bool make_plan(generation *shared, cruxel_job *job, cx_context *context)
{
    const cx_options *options = context->options;
    const cx_kind *kind = shared->rounds.kind = kind_to_make(job, &context->error);
    /* A seed that differs from run to run, and is short enough to type again. */
    uint64_t noise = cx_scramble((uint64_t)(cx_seconds() * 1e9) ^ (uint64_t)(uintptr_t)options);
    shared->rounds.seed = options->given.seed ? (uint64_t)options->seed : noise % CHOSEN_SEEDS;
    if (!kind ||
        (job->checkpoint.resumed && !cx_resume_rounds(job, &shared->rounds, &context->error)))
        return false;
    shared->first_round = shared->rounds.done;
    uint64_t wanted = options->all ? CX_NO_LIMIT : (uint64_t)options->count;
    shared->plan = (cx_plan){kind, shared->rounds.seed, wanted, .rounds = CX_NO_LIMIT};
    if (!kind->plan)
        return cx_fail_unsupported(&context->error, "generate", kind);
    if (!kind->plan(&shared->plan, context))
        return false;
    if (options->all && shared->plan.rounds == CX_NO_LIMIT)
        return cx_fail_option(&context->error, "all",
                              "there is no end to these puzzles, so give -n in place of --all");
    cx_warn_of_unused_options("generate", cx_kind_bit(kind), context);
    if (!options->given.seed && !options->all)
        cx_remark(&context->warnings, CRUXEL_SOLVED, CRUXEL_CODE_SEED_CHOSEN, "seed",
                  "using --seed %" PRIu64, shared->plan.seed);
    return true;
}

bool cx_run_generate(cruxel_job *job, cx_context *context)
{
    static const cx_stages stages = {
        .take = take_round, .work = work_round, .deliver = deliver_round};
    generation shared = {.last_puzzle_time = cx_seconds()};
    bool ran = make_plan(&shared, job, context);
    if (ran && shared.first_round >= shared.plan.rounds)
        end_short(&shared, job);
    else if (ran)
        ran = cx_run_workers(job, &stages, &shared);
    cx_hash_set_free(&shared.rounds.seen);
    cx_buffer_free(&shared.out);
    return ran;
}
