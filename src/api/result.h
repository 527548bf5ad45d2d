/* Giving a job's results: to its renderer or its file format, and to its tally. */
#ifndef CX_API_RESULT_H
#define CX_API_RESULT_H

#include "api/each.h"

/* Writes the result's puzzle in the job's file format. */
void cx_write_to_file(cx_worker *worker, const cx_result *result);

/* Adds the result to the worker's chunk, or ends the job if the output cannot hold its puzzle. */
static inline void cx_worker_give(cx_worker *worker, const cx_result *result)
{
    if (worker->job->target)
        cx_write_to_file(worker, result);
    else
        worker->job->renderer->render(&worker->output, result);
}

/* The same for a result about an item, which supplies its index, its puzzle and its part. */
void cx_give(cx_item item, cx_result *result);

/*
 * The same for one of a puzzle's many results. After the first, long labels are cut short, unless
 * the output is a file to keep.
 */
void cx_give_numbered(cx_item item, cx_result *result);

/* Counts an item for the exit code. A timeout ends the job if it came of cancelling. */
static inline void cx_tally_item(cx_item item, cruxel_status status)
{
    item.worker->chunk->tally.statuses[status]++;
    if (status == CRUXEL_TIMEOUT && cx_limits_cancelled(&cx_item_context(item)->limits))
        (void)cx_fail_timeout(&item.worker->chunk->failure);
}

/* These give an item's last result, and count the item by its status. */
void cx_conclude(cx_item item, cx_result *result);
void cx_conclude_status(cx_item item, cruxel_status status, const char *reason);

/* With the context's error, whose place is in the named input, or with NULL in the puzzle's. */
void cx_conclude_failure(cx_item item, const char *source_name);

bool cx_fail_second_puzzle(const cx_format *format, cx_error *error);

#endif
