/* The verbs that say something about each puzzle: explain, rate and info. */
#include "api/result.h"
#include "api/verbs/verbs.h"

typedef bool report_fn(const cx_puzzle *puzzle, cx_reply *reply, cx_context *context);

static void write_report(cx_item item, report_fn *report, bool titled)
{
    size_t start = item.worker->chunk->out.size;
    cx_reply reply = cx_result_open(item);
    if (titled)
        cx_result_title(item, &reply);
    if (report(item.puzzle, &reply, cx_item_context(item))) {
        cx_result_close(item, &reply, item.puzzle);
        cx_result_count(item, reply.status);
    } else {
        reply.out->size = start;
        cx_result_failure(item);
    }
}

static void explain_item(cx_item item, const void *details)
{
    (void)details;
    if (item.puzzle->kind->explain)
        write_report(item, item.puzzle->kind->explain, true);
    else
        cx_result_unsupported(item);
}

void cx_run_explain(cruxel_job *job)
{
    cx_answer_each(job, CX_ALL_INPUTS, (cx_answerer){.item = explain_item});
}

static bool report_rating(const cx_puzzle *puzzle, cx_reply *reply, cx_context *context)
{
    cx_rating rating = {0};
    if (!puzzle->kind->rate(puzzle, &rating, context))
        return false;
    reply->status = rating.status;
    if (rating.status != CRUXEL_OK) {
        reply->reason = rating.reason;
        return true;
    }
    if (reply->layout == CX_LAYOUT_JSON) {
        cx_json_decimal(&reply->json, "rating", rating.tenths, 1);
        cx_json_string(&reply->json, "level", cx_level_name(rating.level));
        cx_json_string(&reply->json, "hardest", rating.hardest);
        return true;
    }
    cx_buffer_decimal(reply->out, rating.tenths, 1);
    cx_buffer_char(reply->out, reply->layout == CX_LAYOUT_LINE ? '\t' : ' ');
    cx_buffer_text(reply->out, cx_level_name(rating.level));
    if (reply->layout == CX_LAYOUT_TEXT && rating.hardest)
        cx_buffer_printf(reply->out, " (hardest step: %s)", rating.hardest);
    cx_buffer_char(reply->out, '\n');
    return true;
}

static void rate_item(cx_item item, const void *details)
{
    (void)details;
    if (item.puzzle->kind->rate)
        write_report(item, report_rating, true);
    else
        cx_result_unsupported(item);
}

void cx_run_rate(cruxel_job *job)
{
    cx_answer_each(job, CX_ALL_INPUTS, (cx_answerer){.item = rate_item});
}

static bool report_facts(const cx_puzzle *puzzle, cx_reply *reply, cx_context *context)
{
    if (reply->layout != CX_LAYOUT_JSON)
        cx_reply_text(reply, "kind", "Kind", puzzle->kind->name);
    else if (!puzzle->labels->title)
        cx_json_string(&reply->json, "title", "");
    cx_reply_labels(reply, puzzle->labels);
    return !puzzle->kind->info || puzzle->kind->info(puzzle, reply, context);
}

static void describe_item(cx_item item, const void *details)
{
    (void)details;
    write_report(item, report_facts, false);
}

void cx_run_info(cruxel_job *job)
{
    cx_answer_each(job, CX_ALL_INPUTS, (cx_answerer){.item = describe_item});
}
