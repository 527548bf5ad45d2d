#include "api/result.h"
#include "api/verbs/searches.h"
#include "api/verbs/verbs.h"
#include "kinds/verbs.h"

void cx_give_count(cx_item item, const cx_search *search)
{
    cx_result result = {CX_RESULT_COUNT, .number = search->count};
    if (search->outcome == CX_STOPPED) {
        result.status = CRUXEL_TIMEOUT;
        result.reason = cx_search_reason(search, cx_item_context(item));
    } else if (search->count == 0) {
        result.reason = search->reason;
    }
    cx_conclude(item, &result);
}

/* Where there is no figure but an exact one, the result is that of a plain count. */
static void give_estimate(cx_item item)
{
    cruxel_estimate found;
    cx_context *context = cx_item_context(item);
    context->error.status = CRUXEL_OK;
    if (!cx_estimate(cx_item_puzzle(item), &found, &item.worker->chunk->tally.nodes, context)) {
        cx_conclude_failure(item, NULL);
        return;
    }
    cx_result_type type = found.exact || !found.value ? CX_RESULT_COUNT : CX_RESULT_ESTIMATE;
    cx_conclude(item, &(cx_result){type, found.status, found.reason, .number = found.at_least,
                                   .estimate = &found});
}

void cx_count_run(const cx_run *run)
{
    const cx_options *options = run->worker->job->engine.options;
    if ((options->estimate || options->given.precision) && cx_run_puzzle(run, 0)->kind->digits)
        for (size_t i = 0; i < run->count && !cx_worker_has_failed(run->worker); i++)
            give_estimate(cx_run_item(run, i));
    else
        cx_search_run(run, &(cx_goal){.limit = CX_NO_LIMIT}, cx_give_count);
}
