#include "api/result.h"
#include "api/verbs/searches.h"
#include "api/verbs/verbs.h"

static void write_count_as_json(const cx_search *search, cx_reply *reply)
{
    const char *key = search->outcome == CX_STOPPED ? "at_least" : "count";
    cx_json_count(&reply->json, key, search->count);
    if (search->count == 0 && search->outcome != CX_STOPPED)
        reply->reason = search->reason;
}

void cx_write_count(cx_item item, const cx_search *search)
{
    cx_reply reply = cx_result_open(item);
    cx_result_title(item, &reply);
    if (search->outcome == CX_STOPPED) {
        reply.status = CRUXEL_TIMEOUT;
        reply.reason = cx_search_reason(search, cx_item_context(item));
    }
    if (reply.layout == CX_LAYOUT_JSON) {
        write_count_as_json(search, &reply);
    } else if (reply.status == CRUXEL_OK) {
        cx_buffer_number(reply.out, search->count);
        if (reply.layout == CX_LAYOUT_TEXT)
            cx_buffer_printf(reply.out, " solution%s", cx_plural(search->count));
        if (reply.layout == CX_LAYOUT_TEXT && search->count == 0 && search->reason)
            cx_buffer_printf(reply.out, ": %s", search->reason);
        cx_buffer_char(reply.out, '\n');
    }
    cx_result_close(item, &reply, item.puzzle);
    cx_result_count(item, reply.status);
}

static void count_run(const cx_run *run)
{
    cx_search_run(run, &(cx_goal){.limit = CX_NO_LIMIT}, cx_write_count);
}

void cx_run_count(cruxel_job *job)
{
    cx_answer_each(job, CX_ALL_INPUTS, (cx_answerer){.run = count_run, .takes_parts = true});
}
