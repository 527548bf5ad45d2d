/* Runs a kind's rounds on every thread, and writes their puzzles in order without repeats. */
#include <inttypes.h>

#include "api/registry.h"
#include "api/result.h"
#include "api/spread/checkpoint.h"
#include "api/spread/rounds.h"
#include "api/verbs/verbs.h"

/* Short enough to type again. */
#define PICKED_SEEDS 1000000000U

typedef struct generation {
    const cx_kind *kind;
    cx_plan plan;
    uint64_t first_round; /* of this run */

    /* Only `deliver` touches the rest. */
    cx_rounds rounds;
    double last_puzzle_time;
    cx_buffer out;
} generation;

/* A chunk's index has one of these for each puzzle in its output. */
typedef struct made {
    uint64_t hash;
    size_t end;
} made;

typedef struct round_in_hand {
    cx_round round;
    const generation *shared;
    cx_worker *worker;
    cx_hash_set seen;
    cx_buffer notation;
} round_in_hand;

/* All but the start of the object, since the index is known only on delivery. */
static void write_json_tail(cx_worker *worker, const cx_puzzle *puzzle, uint64_t seed)
{
    cx_reply reply = cx_worker_reply(worker);
    reply.json.needs_comma = true;
    cx_json_string(&reply.json, "kind", puzzle->kind->name);
    if (puzzle->labels->title)
        cx_json_string(&reply.json, "title", puzzle->labels->title);
    cx_reply_labels(&reply, puzzle->labels);
    cx_json_count(&reply.json, "seed", seed);
    cx_json_string(&reply.json, "status", cruxel_status_name(CRUXEL_OK));
    cx_json_puzzle(&reply.json, puzzle);
    cx_json_close_object(&reply.json);
    cx_buffer_char(reply.out, '\n');
}

static bool take_puzzle(cx_round *round, const cx_puzzle *puzzle)
{
    round_in_hand *hand = (round_in_hand *)round;
    cx_worker *worker = hand->worker;
    hand->notation.size = 0;
    puzzle->kind->write(puzzle, &hand->notation);
    uint64_t hash = cx_hash(cx_buffer_view(&hand->notation));
    if (cx_worker_has_failed(worker) || !cx_hash_set_add(&hand->seen, hash))
        return !cx_worker_has_failed(worker) && !hand->seen.failed;

    if (worker->job->layout == CX_LAYOUT_JSON)
        write_json_tail(worker, puzzle, hand->shared->plan.seed);
    else if (!cx_write_puzzle(worker, puzzle, NULL, 1))
        return false;
    cx_buffer_add(&worker->chunk->index, &(made){hash, worker->chunk->out.size}, sizeof(made));
    return hand->seen.count < hand->shared->plan.wanted;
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
    cx_context *context = &worker->space.context;
    uint64_t number = round_of(shared, worker->chunk);
    round_in_hand hand = {
        .round = {number, cx_random_start(shared->plan.seed, number),
                  cx_budget_start(&context->limits), take_puzzle},
        .shared = shared,
        .worker = worker,
    };
    context->error.status = CRUXEL_OK;
    bool finished = shared->kind->generate(&shared->plan, &hand.round, context);
    if (hand.round.budget.stopped)
        finished = cx_fail_timeout(&context->error);
    if (hand.seen.failed || hand.notation.failed)
        finished = cx_fail_memory(&context->error);
    if (!finished)
        cx_worker_fail(worker);
    cx_hash_set_free(&hand.seen);
    cx_buffer_free(&hand.notation);
}

static void set_apart(const cruxel_job *job, uint64_t number, cx_buffer *out)
{
    if (job->layout == CX_LAYOUT_JSON)
        cx_buffer_printf(out, "{\"index\":%" PRIu64, number);
    else if (job->layout == CX_LAYOUT_TEXT && !job->target && number > 1)
        cx_buffer_text(out, "===\n");
}

/* Gathers the chunk's new puzzles in shared->out, and returns how many. */
static uint64_t gather_new(generation *shared, const cruxel_job *job, const cx_chunk *chunk)
{
    const made *puzzles = CX_BUFFER_ITEMS(&chunk->index, made);
    uint64_t before = shared->rounds.seen.count;
    size_t start = 0;
    shared->out.size = 0;
    for (size_t i = 0; i < CX_BUFFER_COUNT(&chunk->index, made); start = puzzles[i++].end) {
        if (shared->rounds.seen.count == shared->plan.wanted ||
            !cx_hash_set_add(&shared->rounds.seen, puzzles[i].hash))
            continue;
        set_apart(job, shared->rounds.seen.count, &shared->out);
        cx_buffer_add(&shared->out, chunk->out.data + start, puzzles[i].end - start);
    }
    return shared->rounds.seen.count - before;
}

static void end_short(const generation *shared, cruxel_job *job)
{
    uint64_t count = shared->rounds.seen.count;
    const char *why = shared->plan.shortage ? shared->plan.shortage : "no more could be found";
    cx_error notice;
    if (count == 0)
        cx_error_format(&notice, CRUXEL_INCOMPLETE, CX_NOWHERE, "no puzzle was made: %s", why);
    else
        cx_error_format(&notice, CRUXEL_INCOMPLETE, CX_NOWHERE,
                        "only %" PRIu64 " of %" PRIu64 " puzzles were made: %s", count,
                        shared->plan.wanted, why);
    if (count == 0 || shared->plan.wanted != CX_NO_LIMIT) {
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
    else if (late && !atomic_load(&job->engine.cancelled))
        end_out_of_time(shared, job);
    else if (chunk->failure.status == CRUXEL_OK &&
             (shared->rounds.done == plan->rounds ||
              (plan->patience > 0 && shared->rounds.barren >= plan->patience)))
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
        cx_error_format(error, CRUXEL_INVALID, CX_NOWHERE, "generate takes one kind of puzzle: %s",
                        cruxel_option_find("kind")->argument);
    return kind;
}

static uint64_t pick_seed(const cruxel_job *job)
{
    uint64_t noise = (uint64_t)(cx_seconds() * 1e9) ^ (uint64_t)(uintptr_t)job;
    return cx_scramble(noise) % PICKED_SEEDS;
}

static void pass_warning(void *job, const char *file_name, const cx_error *warning)
{
    cx_job_notice(job, file_name, warning);
}

static bool make_plan(generation *shared, cruxel_job *job, cx_context *context)
{
    const cx_options *options = context->options;
    shared->kind = kind_to_make(job, &context->error);
    if (!shared->kind)
        return false;
    if (!shared->kind->plan)
        return cx_fail(&context->error, CX_NOWHERE, "generate does not apply to the kind %s",
                       shared->kind->name);
    shared->rounds.kind = shared->kind;
    shared->rounds.seed = options->given.seed ? (uint64_t)options->seed : pick_seed(job);
    if (job->checkpoint.resumed && !cx_resume_rounds(job, &shared->rounds, &context->error))
        return false;
    shared->first_round = shared->rounds.done;
    shared->plan = (cx_plan){
        .seed = shared->rounds.seed,
        .wanted = options->all ? CX_NO_LIMIT : (uint64_t)options->count,
        .rounds = CX_NO_LIMIT,
    };
    context->warnings = (cx_warnings){pass_warning, job};
    if (!shared->kind->plan(&shared->plan, context))
        return false;
    if (options->all && shared->plan.rounds == CX_NO_LIMIT)
        return cx_fail(&context->error, CX_NOWHERE,
                       "there is no end to these puzzles, so give -n in place of --all");
    if (!options->given.seed && !options->all) {
        cx_error notice;
        cx_error_format(&notice, CRUXEL_SOLVED, CX_NOWHERE, "using --seed %" PRIu64,
                        shared->plan.seed);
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
