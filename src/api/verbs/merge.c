/* Joins the results of a search's parts into the result that the whole search would have had. */
#include <inttypes.h>
#include <stdlib.h>

#include "api/result.h"
#include "api/spread/gather.h"
#include "api/verbs/searches.h"
#include "api/verbs/verbs.h"

static void give_solution(cx_worker *worker, json_t *stored, cruxel_status status)
{
    char *restated = NULL;
    if (cx_wants(&worker->space.context, CX_DETAILS)) {
        json_object_del(stored, "part");
        json_object_del(stored, "reason");
        if (json_object_set_new(stored, "index", json_integer(1)) == 0 &&
            json_object_set_new(stored, "status", json_string(cruxel_status_name(status))) == 0)
            restated = json_dumps(stored, JSON_COMPACT);
        worker->chunk->out.failed |= !restated;
    }
    cx_worker_give(
        worker,
        &(cx_result){CX_RESULT_MERGED, status,
                     .merged = {json_string_value(json_object_get(stored, "solution")),
                                json_string_value(json_object_get(stored, "hidden")), restated}});
    free(restated);
}

static void list_solution(cx_worker *worker, json_t *result, uint64_t number)
{
    if (json_object_set_new(result, "number", json_sprintf("%" PRIu64, number)) != 0)
        worker->chunk->out.failed = true;
    give_solution(worker, result, CRUXEL_SOLVED);
}

static void give_missing(cx_item item, const char *reason)
{
    cx_error notice;
    cx_error_format(&notice, CRUXEL_INCOMPLETE, CX_NOWHERE, "%s", reason);
    cx_worker_notice(item.worker, NULL, &notice);
    cx_conclude(item, &(cx_result){CX_RESULT_ERROR, CRUXEL_INCOMPLETE, reason, .error = &notice});
}

static void give_total(cx_item item, const cx_gathering *found, const char *missing)
{
    cx_search total = {.puzzle = cx_item_puzzle(item), .count = found->solutions};
    cruxel_status status = found->unproved ? CRUXEL_SOLVED : cx_search_status(&total);
    /* One fill, or a second solution, settles `solve` whatever the other parts hold. */
    bool is_settled = found->first_solution && status != CRUXEL_UNIQUE;
    if (missing && !is_settled) {
        give_missing(item, missing);
    } else if (found->questions == CX_ASKED_COUNT) {
        cx_give_count(item, &total);
    } else if (found->solutions == 0) {
        cx_conclude_status(item, CRUXEL_NONE, cx_search_reason(&total, cx_item_context(item)));
    } else {
        if (found->first_solution)
            give_solution(item.worker, found->first_solution, status);
        cx_tally_item(item, status);
    }
}

static bool merge(cx_gathering *found, cx_context *context)
{
    const char *missing;
    if (!cx_gather(found))
        return false;
    if (!found->puzzle)
        return cx_fail_usage(&context->error,
                             "there is no result to merge; run count or solve on each part with "
                             "--format json, and give merge what they write");
    if (!cx_check_cover(found->finished, found->finished_count, &missing, context))
        return false;
    found->worker->puzzles = &found->puzzle;
    give_total((cx_item){found->worker, 0}, found, missing);
    return true;
}

static void merge_everything(void *state, cx_worker *worker)
{
    (void)state;
    worker->batch.first_index = 1;
    cx_gathering found = {.worker = worker, .list = list_solution};
    if (!merge(&found, &worker->space.context))
        cx_worker_fail(worker);
    json_decref(found.first_solution);
}

bool cx_run_merge(cruxel_job *job, cx_context *context)
{
    (void)context;
    return cx_run_workers(job, &(cx_stages){.work = merge_everything}, NULL);
}
