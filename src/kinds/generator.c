#include "kinds/generator.h"

#include <inttypes.h>

#include "base/hash_set.h"
#include "kinds/verbs.h"

#define CHOSEN_SEEDS 1000000000U

uint64_t cx_choose_seed(const cx_options *options)
{
    if (options->given.seed)
        return (uint64_t)options->seed;
    uint64_t noise = (uint64_t)(cx_seconds() * 1e9) ^ (uint64_t)(uintptr_t)options;
    return cx_scramble(noise) % CHOSEN_SEEDS;
}

bool cx_plan_generation(const cx_kind *kind, uint64_t seed, cx_plan *plan, cx_context *context)
{
    const cx_options *options = context->options;
    uint64_t wanted = options->all ? CX_NO_LIMIT : (uint64_t)options->count;
    *plan = (cx_plan){kind, seed, wanted, .rounds = CX_NO_LIMIT};
    if (!kind->plan)
        return cx_fail_unsupported(&context->error, "generate", kind);
    if (!kind->plan(plan, context))
        return false;
    if (options->all && plan->rounds == CX_NO_LIMIT)
        return cx_fail_option(&context->error, "all",
                              "there is no end to these puzzles, so give -n in place of --all");
    return true;
}

typedef struct running_round {
    cx_round round;
    uint64_t wanted;
    cx_generated_fn *take;
    void *owner;
    cx_context *context;
    cx_hash_set seen;
    cx_buffer notation;
    cx_error failure; /* kept apart from the context's, which the kind may yet clear */
} running_round;

/* The search has a budget of its own, so that it cannot change what the round goes on to make. */
static bool find_solution(cx_generated *generated, cx_context *context)
{
    cx_search search = {.puzzle = generated->puzzle};
    generated->puzzle->kind->solve(&(cx_goal){.limit = 1, .keep = 1}, &search, 1, context);
    generated->solution = search.solutions[0];
    if (search.outcome == CX_STOPPED)
        return cx_fail_timeout(&context->error);
    return search.outcome != CX_FAILED || cx_fail_memory(&context->error);
}

static bool take_if_new(cx_round *round, const cx_puzzle *puzzle)
{
    running_round *run = (running_round *)round;
    cx_context *context = run->context;
    run->notation.size = 0;
    puzzle->kind->write(puzzle, &run->notation);
    cx_generated generated = {puzzle, round->solution, cx_hash(cx_buffer_view(&run->notation))};
    round->solution = NULL;
    if (run->failure.status != CRUXEL_OK)
        return false;
    if (!cx_hash_set_add(&run->seen, generated.hash))
        return !run->seen.failed;
    bool is_ready =
        generated.solution || !cx_wants(context, CX_DETAILS) || find_solution(&generated, context);
    if (is_ready && run->take(run->owner, &generated))
        return run->seen.count < run->wanted;
    if (context->error.status == CRUXEL_OK)
        (void)cx_fail_memory(&context->error);
    run->failure = context->error;
    return false;
}

bool cx_generate_round(const cx_plan *plan, uint64_t number, cx_generated_fn *take, void *owner,
                       cx_context *context)
{
    cx_round round = {number, cx_random_start(plan->seed, number),
                      cx_budget_start(&context->limits), .emit = take_if_new};
    running_round run = {round, plan->wanted, take, owner, .context = context};
    context->error.status = CRUXEL_OK;
    bool finished = plan->kind->generate(plan, &run.round, context);
    if (run.round.budget.stopped)
        finished = cx_fail_timeout(&context->error);
    if (run.failure.status != CRUXEL_OK)
        context->error = run.failure;
    if (run.seen.failed || run.notation.failed)
        finished = cx_fail_memory(&context->error);
    cx_hash_set_free(&run.seen);
    cx_buffer_free(&run.notation);
    return finished && run.failure.status == CRUXEL_OK;
}

bool cx_plan_fell_short(const cx_plan *plan, uint64_t count, cx_error *notice)
{
    const char *why = plan->shortage ? plan->shortage : "no more could be found";
    if (count == 0)
        cx_error_format(notice, CRUXEL_INCOMPLETE, CX_NOWHERE, "no puzzle was made: %s", why);
    else
        cx_error_format(notice, CRUXEL_INCOMPLETE, CX_NOWHERE,
                        "only %" PRIu64 " of %" PRIu64 " puzzles were made: %s", count,
                        plan->wanted, why);
    return count == 0 || (plan->wanted != CX_NO_LIMIT && count < plan->wanted);
}
