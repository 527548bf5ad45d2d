#include "serve/work.h"

#include <string.h>

bool refuse_if_halted(task *work)
{
    halt why = task_halted(work);
    if (why == HALT_OUT_OF_TIME)
        reply_refuse(&work->answer, HTTP_UNPROCESSABLE, "timeout",
                     "this takes longer than the limit of %g s a request",
                     work->shared->chosen.max_seconds);
    else if (why != HALT_NONE)
        reply_refuse(&work->answer, HTTP_BUSY, "busy",
                     why == HALT_CLIENT_LEFT ? "the client left" : "the server is stopping");
    return why != HALT_NONE;
}

/* Reads the request. Returns false if that settles the answer. */
static bool understand(task *work)
{
    work->understood = true;
    bool sound =
        request_parse(&work->asked, work->verb, &work->body, work->shared->lists, &work->answer);
    bytes_free(&work->body);
    if (!sound)
        return false;
    find_cache_key(work);
    if (!work->cacheable || !service_recall(work->shared, &work->key, &work->answer.body))
        return true;
    work->answer.code = HTTP_OK;
    work->answer.type = work->streams ? NDJSON_TYPE : JSON_TYPE;
    work->answer.from_cache = true;
    return false;
}

bool work_on(task *work, double seconds)
{
    if (refuse_if_halted(work))
        return true;
    bool uploads = strcmp(work->verb, UPLOAD_VERB) == 0;
    if (!uploads && !work->understood && !understand(work))
        return true;
    bool prints = strcmp(work->verb, "print") == 0;
    if (!uploads && !prints)
        return work_on_job(work, seconds);
    if (seconds > 0)
        return false;
    if (uploads)
        work_on_upload(work);
    else
        work_on_print(work);
    return true;
}
