#include "api/result.h"

#include "api/spread/part.h"
#include "api/verbs/verbs.h"

bool cx_fail_second_puzzle(const cx_format *format, cx_error *error)
{
    return cx_fail_as(
        error, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE,
        "a .%s file holds one puzzle, but there are more; a .txt file holds any number",
        format->name);
}

void cx_write_to_file(cx_worker *worker, const cx_result *result)
{
    const cx_format *format = worker->job->target;
    cx_context *context = &worker->space.context;
    cx_buffer *out = worker->output.out;
    size_t start = out->size;
    bool is_solved = result->type == CX_RESULT_SOLUTION;
    if (CX_MAX(is_solved ? result->number : 0, result->index) > 1 && !format->holds_many)
        cx_fail_second_puzzle(format, &context->error);
    else if (cx_format_write(format, is_solved && result->filled ? result->filled : result->puzzle,
                             is_solved ? result->solution : NULL, out, context))
        return;
    out->size = start;
    cx_worker_fail(worker);
}

/* A file of puzzles has no place for a status, so it is told as a notice. */
static void notice_status(cx_item item, const cx_result *result)
{
    cx_error notice;
    cx_place place = {cx_batch_line(&item.worker->batch, item.record), 1};
    cx_error_format(&notice, result->status, place, "%s: %s", cruxel_status_name(result->status),
                    result->reason ? result->reason : "left out");
    cx_worker_notice(item.worker, NULL, &notice);
}

static bool holds_a_puzzle(const cx_result *result)
{
    return result->type == CX_RESULT_PUZZLE ||
           (result->type == CX_RESULT_SOLUTION && result->solution);
}

void cx_give(cx_item item, cx_result *result)
{
    const cruxel_job *job = item.worker->job;
    result->index = cx_item_number(item);
    const cx_puzzle *puzzle = result->puzzle = cx_item_puzzle(item);
    result->kind = puzzle ? puzzle->kind : item.worker->batch.records[item.record].kind;
    /* The other verbs read a part as its whole puzzle. */
    if (puzzle && puzzle->labels->part && (job->verb->id & (CX_SOLVE | CX_COUNT)))
        result->part = &puzzle->labels->part->path;
    if (!job->only_puzzles || holds_a_puzzle(result))
        cx_worker_give(item.worker, result);
    else if (result->type != CX_RESULT_ERROR && result->type != CX_RESULT_LISTED)
        notice_status(item, result);
}

void cx_give_numbered(cx_item item, cx_result *result)
{
    cx_context *context = cx_item_context(item);
    cx_arena_mark mark = cx_arena_here(context->arena);
    bool shows_labels =
        cx_wants(context, CX_DETAILS) || (result->type == CX_RESULT_SOLUTION && result->filled);
    if (result->number > 1 && shows_labels && !item.worker->output.saving)
        result->labels = cx_labels_shorten(cx_item_puzzle(item)->labels, context->arena);
    if (result->labels && result->number == 2)
        cx_warn_as(&context->warnings, CRUXEL_CODE_LOSS, NULL, NULL,
                   ((cx_place){cx_batch_line(&item.worker->batch, item.record), 1}),
                   "a title, note or other label is longer than the limit of %d bytes, so only the "
                   "first result has all of it",
                   CX_LONGEST_REPEATED_LABEL);
    cx_give(item, result);
    cx_arena_rewind(context->arena, mark);
}

void cx_conclude(cx_item item, cx_result *result)
{
    cx_give(item, result);
    if (!cx_worker_has_failed(item.worker))
        cx_tally_item(item, result->status);
}

void cx_conclude_status(cx_item item, cruxel_status status, const char *reason)
{
    cx_conclude(item, &(cx_result){CX_RESULT_STATUS, status, .reason = reason});
}

void cx_conclude_failure(cx_item item, const char *source_name)
{
    cx_context *context = cx_item_context(item);
    cruxel_status status = cx_failure_status(context);
    if (status == CRUXEL_TIMEOUT) {
        cx_conclude_status(item, status, cx_timeout_reason(context));
    } else if (status != CRUXEL_INVALID) {
        cx_worker_fail(item.worker);
    } else {
        cx_error *error = &context->error;
        if (error->line == 0)
            error->line = source_name ? 1 : cx_batch_line(&item.worker->batch, item.record);
        error->column = CX_MAX(error->column, 1);
        cx_worker_notice(item.worker, source_name, error);
        cx_conclude(item, &(cx_result){CX_RESULT_ERROR, status, error->message, .error = error});
    }
}
