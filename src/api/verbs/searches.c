#include "api/verbs/searches.h"

#include "api/result.h"
#include "api/spread/resume.h"
#include "api/spread/spread.h"

static void tally_search(cx_tally *tally, const cx_search *search)
{
    tally->nodes += search->nodes;
    if (search->path != tally->paths[0])
        cx_tally_path(tally, search->path);
}

/* Its checkpoint is all that a lone search has to show for its time, so the job is not done. */
static void leave_unfinished(cx_item item, const cx_search *search)
{
    cx_context *context = cx_item_context(item);
    const char *reason = cx_search_reason(search, context);
    cx_error_format(&context->error, CRUXEL_TIMEOUT, CX_NOWHERE, "%s", reason ? reason : "");
    cx_worker_fail(item.worker);
}

bool cx_search_item(cx_item item, const cx_goal *goal, cx_search *search)
{
    cx_context *context = cx_item_context(item);
    context->error.status = CRUXEL_OK;
    *search = (cx_search){.puzzle = cx_item_puzzle(item)};
    bool is_saved = cx_is_saved_within(item.worker->job, goal);
    if (is_saved)
        cx_search_saving(item, goal, search);
    else
        cx_solve_spread(goal, search, context);
    tally_search(&item.worker->chunk->tally, search);
    if (search->outcome == CX_STOPPED && is_saved && item.worker->output.alone)
        leave_unfinished(item, search);
    else if (search->outcome == CX_FAILED && !cx_worker_has_failed(item.worker))
        cx_conclude_failure(item, NULL);
    return search->outcome != CX_FAILED && !cx_worker_has_failed(item.worker);
}

void cx_search_run(const cx_run *run, const cx_goal *goal,
                   void (*give)(cx_item item, const cx_search *search))
{
    cx_context *context = &run->worker->space.context;
    cx_search *searches = cx_arena_alloc(context->arena, run->count * sizeof *searches);
    if (!searches) {
        cx_worker_fail(run->worker);
        return;
    }
    for (size_t i = 0; i < run->count; i++)
        searches[i] = (cx_search){.puzzle = cx_run_puzzle(run, i)};
    bool is_saved = cx_is_saved_within(run->worker->job, goal);
    if (run->count == 1)
        searches[0].outcome = CX_FAILED; /* so it is searched below, on every thread */
    else if (is_saved)
        cx_search_briefly(CX_TOO_BRIEF_TO_SAVE, goal, searches, run->count, context);
    else
        cx_run_puzzle(run, 0)->kind->solve(goal, searches, run->count, context);

    for (size_t i = 0; i < run->count && !cx_worker_has_failed(run->worker); i++) {
        cx_item item = cx_run_item(run, i);
        /* The context holds only the last error of a batch, so a failure is repeated alone. */
        bool searched =
            searches[i].outcome != CX_FAILED && !(is_saved && searches[i].outcome == CX_STOPPED);
        if (searched)
            tally_search(&run->worker->chunk->tally, &searches[i]);
        if (searched || cx_search_item(item, goal, &searches[i]))
            give(item, &searches[i]);
    }
}
