#include "api/result.h"

#include "api/input/results.h"
#include "api/spread/part.h"
#include "api/verbs/verbs.h"

cx_reply cx_worker_reply(cx_worker *worker)
{
    cx_buffer *out = &worker->chunk->out;
    cx_layout layout = worker->job->layout;
    bool color = worker->job->color && layout == CX_LAYOUT_TEXT;
    return (cx_reply){.layout = layout, .color = color, .out = out, .json = {.out = out}};
}

/* The part that a result is about. The other verbs read a part as its whole puzzle. */
static const cx_part *part_searched(cx_item item)
{
    bool searches = item.worker->job->verb->id & (CX_SOLVE | CX_COUNT);
    return item.puzzle && searches ? item.puzzle->labels->part : NULL;
}

cx_reply cx_result_open(cx_item item)
{
    cx_reply reply = cx_worker_reply(item.worker);
    if (reply.layout == CX_LAYOUT_JSON) {
        const cx_kind *kind =
            item.puzzle ? item.puzzle->kind : item.worker->batch.records[item.record].kind;
        cx_json_open_object(&reply.json, NULL);
        cx_json_integer(&reply.json, "index", (int64_t)cx_item_number(item));
        cx_json_string(&reply.json, "kind", kind ? kind->name : NULL);
        if (item.puzzle && item.puzzle->labels->title)
            cx_json_string(&reply.json, "title", item.puzzle->labels->title);
        if (part_searched(item))
            cx_path_write(part_searched(item)->path, &reply.json);
    } else if (reply.layout == CX_LAYOUT_TEXT && cx_item_number(item) > 1 &&
               !item.worker->job->target && !item.worker->job->verb->terse) {
        cx_buffer_char(reply.out, '\n');
    }
    return reply;
}

void cx_result_title(cx_item item, cx_reply *reply)
{
    const char *title = item.puzzle ? item.puzzle->labels->title : NULL;
    const cx_part *part = part_searched(item);
    if (reply->layout != CX_LAYOUT_TEXT || !(title || part))
        return;
    cx_reply_ink(reply, CX_INK_GIVEN);
    cx_buffer_text(reply->out, title ? title : "");
    if (part) {
        cx_buffer_text(reply->out, title ? ", part " : "part ");
        cx_path_name(part->path, reply->out);
    }
    cx_reply_ink(reply, CX_INK_PLAIN);
    cx_buffer_text(reply->out, item.worker->job->verb->terse ? ": " : "\n");
}

void cx_json_puzzle(cx_json *json, const cx_puzzle *puzzle)
{
    cx_buffer text = {0};
    cx_puzzle_write(puzzle, &text);
    cx_json_open_object(json, "puzzle");
    cx_json_integer(json, "version", CX_PUZZLE_VERSION);
    cx_json_span(json, "text", cx_buffer_view(&text));
    cx_json_close_object(json);
    json->out->failed |= text.failed;
    cx_buffer_free(&text);
}

static void write_status_line(cx_reply *reply)
{
    cruxel_status status = reply->status;
    bool good = status <= CRUXEL_SOLVED || status == CRUXEL_CORRECT;
    cx_reply_ink(reply, good ? CX_INK_GOOD : CX_INK_BAD);
    cx_buffer_text(reply->out, cruxel_status_name(status));
    cx_reply_ink(reply, CX_INK_PLAIN);
    if (reply->reason) {
        cx_buffer_text(reply->out, reply->layout == CX_LAYOUT_LINE ? "\t" : ": ");
        cx_buffer_field(reply->out, reply->reason);
    }
    cx_buffer_char(reply->out, '\n');
}

/* A file of puzzles has no place for a status, so it is told as a notice. */
static void notice_status(cx_item item, const cx_reply *reply)
{
    cx_error notice;
    cx_place place = {cx_batch_line(&item.worker->batch, item.record), 1};
    cx_error_format(&notice, reply->status, place, "%s: %s", cruxel_status_name(reply->status),
                    reply->reason ? reply->reason : "left out");
    cx_worker_notice(item.worker, NULL, &notice);
}

static bool writes_only_puzzles(const cruxel_job *job)
{
    return job->target || (job->verb->id == CX_CONVERT && job->layout == CX_LAYOUT_TEXT);
}

void cx_result_close(cx_item item, cx_reply *reply, const cx_puzzle *puzzle)
{
    if (reply->status == CRUXEL_TIMEOUT && !reply->reason)
        reply->reason = cx_timeout_reason(cx_item_context(item));
    if (reply->layout == CX_LAYOUT_JSON) {
        cx_reply_end_steps(reply);
        cx_json_string(&reply->json, "status", cruxel_status_name(reply->status));
        if (reply->reason)
            cx_json_string(&reply->json, "reason", reply->reason);
        if (puzzle)
            cx_json_puzzle(&reply->json, puzzle);
        cx_json_close_object(&reply->json);
        cx_buffer_char(reply->out, '\n');
    } else if (!writes_only_puzzles(item.worker->job)) {
        if (reply->reason || reply->status != CRUXEL_OK)
            write_status_line(reply);
    } else if (reply->status != CRUXEL_OK && reply->status != CRUXEL_INVALID) {
        notice_status(item, reply);
    }
}

void cx_result_count(cx_item item, cruxel_status status)
{
    cx_context *context = cx_item_context(item);
    item.worker->chunk->tally.statuses[status]++;
    if (status == CRUXEL_TIMEOUT && cx_limits_cancelled(&context->limits))
        (void)cx_fail_timeout(&item.worker->chunk->failure);
}

void cx_result_status(cx_item item, cruxel_status status, const char *reason)
{
    cx_reply reply = cx_result_open(item);
    if (!item.worker->job->target)
        cx_result_title(item, &reply);
    reply.status = status;
    reply.reason = reason;
    cx_result_close(item, &reply, item.puzzle);
    cx_result_count(item, status);
}

static void write_invalid(cx_item item, const cx_error *error)
{
    cx_result_count(item, CRUXEL_INVALID);
    /* People have the notice, but in a list they also need the gap marked. */
    const cruxel_job *job = item.worker->job;
    if (job->layout == CX_LAYOUT_TEXT && (item.worker->alone || writes_only_puzzles(job)))
        return;
    cx_reply reply = cx_result_open(item);
    reply.status = CRUXEL_INVALID;
    reply.reason = error->message;
    if (reply.layout == CX_LAYOUT_JSON) {
        cx_json_integer(&reply.json, "line", (int64_t)error->line);
        cx_json_integer(&reply.json, "column", (int64_t)error->column);
    }
    cx_result_close(item, &reply, item.puzzle);
}

void cx_result_failure(cx_item item)
{
    cx_result_failure_in(item, NULL);
}

void cx_result_failure_in(cx_item item, const char *source_name)
{
    cx_context *context = cx_item_context(item);
    cruxel_status status = cx_failure_status(context);
    if (status == CRUXEL_TIMEOUT) {
        cx_result_status(item, status, NULL);
    } else if (status != CRUXEL_INVALID) {
        cx_worker_fail(item.worker);
    } else {
        cx_error *error = &context->error;
        if (error->line == 0)
            error->line = source_name ? 1 : cx_batch_line(&item.worker->batch, item.record);
        error->column = CX_MAX(error->column, 1);
        cx_worker_notice(item.worker, source_name, error);
        write_invalid(item, error);
    }
}

void cx_result_unsupported(cx_item item)
{
    cx_error_format(&cx_item_context(item)->error, CRUXEL_INVALID, CX_NOWHERE,
                    "%s does not apply to the kind %s", item.worker->job->verb->info.name,
                    item.puzzle->kind->name);
    cx_result_failure(item);
}

const char *cx_timeout_reason(cx_context *context)
{
    if (cx_limits_cancelled(&context->limits) || !context->options->given.timeout)
        return "interrupted";
    return cx_arena_printf(context->arena, "undecided after %g s", context->options->timeout);
}

/* A rating is a number in JSON, as `rate` gives it. */
static void reply_rating(cx_reply *reply, const char *rating)
{
    cx_span rest = cx_span_of(rating);
    cx_span whole, fraction = cx_span_of("0");
    uint64_t units, tenths;
    cx_next_token(&rest, ".", &whole);
    cx_next_token(&rest, ".", &fraction);
    if (reply->layout != CX_LAYOUT_JSON)
        cx_reply_text(reply, "rating", "Rating", rating);
    else if (rest.size == 0 && whole.size < 6 && fraction.size == 1 &&
             cx_span_to_number(whole, &units) && cx_span_to_number(fraction, &tenths))
        cx_json_decimal(&reply->json, "rating", (int64_t)(10 * units + tenths), 1);
}

void cx_reply_labels(cx_reply *reply, const cx_labels *labels)
{
    if (labels->title && reply->layout != CX_LAYOUT_JSON)
        cx_reply_text(reply, "title", "Title", labels->title);
    if (labels->author)
        cx_reply_text(reply, "author", "Author", labels->author);
    if (labels->copyright)
        cx_reply_text(reply, "copyright", "Copyright", labels->copyright);
    if (labels->note)
        cx_reply_text(reply, "note", "Note", labels->note);
    if (labels->level)
        cx_reply_text(reply, "level", "Level", labels->level);
    if (labels->rating && cx_is_digit(labels->rating[0]))
        reply_rating(reply, labels->rating);
}

bool cx_fail_second_puzzle(const cx_format *format, cx_error *error)
{
    return cx_fail(error, CX_NOWHERE,
                   "a .%s file holds one puzzle, but there are more; a .txt file holds any number",
                   format->name);
}

static bool write_in_layout(const cruxel_job *job, const cx_puzzle *puzzle, cx_buffer *out,
                            cx_error *error)
{
    if (job->layout == CX_LAYOUT_TEXT) {
        cx_puzzle_write(puzzle, out);
        return true;
    }
    if (!puzzle->kind->write_line(puzzle, out))
        return cx_fail(error, CX_NOWHERE, "one line cannot hold this %s; use --format text or json",
                       puzzle->kind->name);
    cx_buffer_char(out, '\n');
    return true;
}

bool cx_write_puzzle(cx_worker *worker, const cx_puzzle *puzzle, const void *solution,
                     uint64_t number)
{
    cx_context *context = &worker->space.context;
    cx_buffer *out = &worker->chunk->out;
    const cx_format *format = worker->job->target;
    size_t start = out->size;
    bool written;
    if (!format)
        written = write_in_layout(worker->job, puzzle, out, &context->error);
    else if (number > 1 && !format->holds_many)
        written = cx_fail_second_puzzle(format, &context->error);
    else
        written = format->write(puzzle, solution, out, context);
    if (!written) {
        out->size = start;
        cx_worker_fail(worker);
    }
    return written;
}
