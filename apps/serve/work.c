#include "serve/work.h"

#include <string.h>

bool refuse_if_halted(server_task *task)
{
    halt_reason why = task_halted(task);
    if (why == HALT_OUT_OF_TIME)
        reply_refuse(&task->reply, HTTP_UNPROCESSABLE, "timeout",
                     "this takes longer than the limit of %g s a request",
                     task->shared->settings.max_seconds);
    else if (why != HALT_NONE)
        reply_refuse(&task->reply, HTTP_BUSY, "busy",
                     why == HALT_CLIENT_LEFT ? "the client left" : "the server is stopping");
    return why != HALT_NONE;
}

/* Reads the request. Returns false if that settles the answer. */
static bool read_request(server_task *task)
{
    task->is_parsed = true;
    bool sound =
        request_parse(&task->request, task->verb, &task->body, task->shared->lists, &task->reply);
    if (strcmp(task->verb, "print") != 0) /* the program that prints reads it again */
        bytes_free(&task->body);
    if (!sound)
        return false;
    find_cache_key(task);
    if (!task->cacheable || !cache_get(task->shared, &task->key, &task->reply.body))
        return true;
    task->reply.status = HTTP_OK;
    task->reply.type = task->streams ? NDJSON_TYPE : JSON_TYPE;
    task->reply.from_cache = true;
    return false;
}

bool work_on(server_task *task, double seconds)
{
    if (refuse_if_halted(task))
        return true;
    bool uploads = strcmp(task->verb, UPLOAD_VERB) == 0;
    if (!uploads && !task->is_parsed && !read_request(task))
        return true;
    bool prints = strcmp(task->verb, "print") == 0;
    if (!uploads && !prints)
        return work_on_job(task, seconds);
    if (seconds > 0)
        return false;
    if (uploads)
        work_on_upload(task);
    else
        work_on_print(task);
    return true;
}
