#include "api/result.h"
#include "api/spread/resume.h"
#include "api/verbs/searches.h"
#include "api/verbs/verbs.h"
#include "kinds/verbs.h"

/* Gives a solution with all that its kind makes of it. `other` is a second one, or NULL. */
static void give_in_full(cx_item item, cx_result *result, const void *other)
{
    cx_context *context = cx_item_context(item);
    const cx_puzzle *puzzle = cx_item_puzzle(item);
    const cx_kind *kind = puzzle->kind;
    cx_arena_mark mark = cx_arena_here(context->arena);
    bool is_ready = true;
    if (kind->filled)
        is_ready = (result->filled = kind->filled(puzzle, result->solution, context)) != NULL;
    if (is_ready && !item.worker->job->target)
        is_ready = (result->facts = cx_show(puzzle, result->solution, other, context)) != NULL;
    if (is_ready)
        cx_give_numbered(item, result);
    else
        cx_worker_fail(item.worker);
    cx_arena_rewind(context->arena, mark);
}

static void give_solution(cx_item item, cx_result *result, const void *other)
{
    if (result->solution && cx_wants(cx_item_context(item), CX_DISPLAY | CX_DETAILS))
        give_in_full(item, result, other);
    else
        cx_give(item, result);
}

static void give_search(cx_item item, const cx_search *search)
{
    cx_result result = {CX_RESULT_SOLUTION, cx_search_status(search),
                        .solution = search->count > 0 ? search->solutions[0] : NULL};
    if (result.status == CRUXEL_NONE || result.status == CRUXEL_TIMEOUT)
        result.reason = cx_search_reason(search, cx_item_context(item));
    give_solution(item, &result, search->solutions[1]);
    cx_tally_item(item, result.status);
}

static void solve_run(const cx_run *run, const cx_options *options)
{
    const cx_context *context = &run->worker->space.context;
    bool proves = !cx_run_puzzle(run, 0)->kind->many_solutions || options->require_unique;
    bool shows_other = proves && cx_wants(context, CX_DISPLAY | CX_DETAILS);
    cx_search_run(run, &(cx_goal){.limit = proves ? 2 : 1, .keep = shows_other ? 2 : 1},
                  give_search);
}

typedef struct solution_listing {
    cx_item item;
    uint64_t given;
} solution_listing;

static void give_listed(cx_item item, const void *solution, uint64_t number)
{
    cx_result result = {CX_RESULT_SOLUTION, CRUXEL_SOLVED, .number = number, .solution = solution};
    give_solution(item, &result, NULL);
}

static bool list_solution(void *listener, const void *solution, size_t size)
{
    (void)size;
    solution_listing *list = listener;
    give_listed(list->item, solution, ++list->given);
    cx_worker_flush_if_full(list->item.worker);
    return !cx_worker_has_failed(list->item.worker);
}

static uint64_t solutions_wanted(const cx_options *options)
{
    if (options->given.alternatives)
        return (uint64_t)options->alternatives;
    return options->given.limit ? (uint64_t)options->limit : CX_NO_LIMIT;
}

static void end_listing(cx_item item, const cx_search *search)
{
    if (search->outcome == CX_STOPPED || search->count == 0) {
        cruxel_status status = search->outcome == CX_STOPPED ? CRUXEL_TIMEOUT : CRUXEL_NONE;
        const char *reason = cx_search_reason(search, cx_item_context(item));
        cx_conclude(item, &(cx_result){CX_RESULT_SOLUTION, status, .reason = reason});
        return;
    }
    cruxel_status status = search->outcome == CX_EXHAUSTED ? CRUXEL_OK : CRUXEL_INCOMPLETE;
    if (cx_item_puzzle(item)->labels->part)
        cx_give(item, &(cx_result){CX_RESULT_LISTED, status, .number = search->count});
    cx_tally_item(item, search->count > 1 ? CRUXEL_MULTIPLE : CRUXEL_SOLVED);
}

static void stream_solutions(cx_item item, uint64_t wanted)
{
    solution_listing list = {item, cx_found_earlier(item)};
    cx_goal goal = {.limit = wanted, .listen = list_solution, .listener = &list};
    cx_search search;
    if (!cx_search_item(item, &goal, &search) || cx_worker_has_failed(item.worker))
        return;
    search.count = list.given;
    end_listing(item, &search);
}

static void list_kept_solutions(cx_item item, const cx_search *search)
{
    for (uint64_t i = 0; i < search->count; i++)
        give_listed(item, search->solutions[i], i + 1);
    end_listing(item, search);
}

static void list_run(const cx_run *run, const cx_options *options)
{
    uint64_t wanted = solutions_wanted(options);
    run->worker->output.listing = true;
    /* As many as a search can keep need no listener, and so can share the vector lanes. */
    if (wanted <= CX_COUNT_OF(((cx_search *)NULL)->solutions) && !options->given.alternatives) {
        cx_search_run(run, &(cx_goal){.limit = wanted, .keep = (int)wanted}, list_kept_solutions);
        return;
    }
    for (size_t i = 0; i < run->count && !cx_worker_has_failed(run->worker); i++)
        stream_solutions(cx_run_item(run, i), wanted);
}

void cx_solve_run(const cx_run *run)
{
    const cx_options *options = run->worker->job->engine.options;
    if (options->all || options->given.limit || options->given.alternatives)
        list_run(run, options);
    else
        solve_run(run, options);
}
