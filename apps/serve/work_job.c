/* Runs a request as one of the library's jobs, and shapes its output into the reply. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/platform.h"
#include "serve/work.h"

#define LIST_START "{\"results\":["

enum {
    MOST_NOTICES = 100
};

typedef struct job_output {
    server_task *task;
    cruxel_job *job;
    double give_up_at; /* in a try; otherwise 0 */
    bytes out;         /* one result a line, or the file */
    size_t sent;       /* of `out`, to a stream */
    size_t results_left;
    json_t *notices;
    cruxel_error first_error;
    const char *truncated; /* why, or NULL */
    char too_large[64];    /* room for one such reason */
} job_output;

/* A stream starts only once the work has shown itself long, so quick faults get their own code. */
static void stream_results(job_output *output)
{
    task_stream(output->task, output->out.data + output->sent, output->out.size - output->sent);
    output->sent = output->out.size;
}

/* How much of `data` holds the results that may still be given. */
static size_t allowed_part(job_output *output, const char *data, size_t size)
{
    if (output->results_left == SIZE_MAX)
        return size;
    size_t kept = 0;
    for (; kept < size && output->results_left > 0; output->results_left--)
        kept = (size_t)((const char *)memchr(data + kept, '\n', size - kept) + 1 - data);
    return kept;
}

/* A try's timeout is for each puzzle, and a batch may have many. */
static void end_overdue_try(const job_output *output)
{
    if (output->give_up_at > 0 && seconds_now() > output->give_up_at)
        cruxel_job_cancel(output->job);
}

static bool take_output(void *user, const char *data, size_t size)
{
    job_output *output = user;
    size_t max_reply = output->task->shared->settings.max_reply;
    size_t kept = output->out.size + size > max_reply ? 0 : allowed_part(output, data, size);
    bytes_add(&output->out, data, kept);
    if (kept < size && output->results_left == 0) {
        output->truncated = "the reply reached the server's limit on solutions";
    } else if (kept < size) {
        (void)snprintf(output->too_large, sizeof output->too_large,
                       "the reply reached the limit of %zu MiB", max_reply / MIB);
        output->truncated = output->too_large;
    }
    if (output->task->streams && !output->out.failed && output->first_error.status == CRUXEL_OK)
        stream_results(output);
    end_overdue_try(output);
    return !output->truncated && !output->out.failed;
}

static void take_notice(void *user, const char *source_name, const cruxel_error *notice)
{
    (void)source_name;
    job_output *output = user;
    if (notice->status == CRUXEL_INVALID && output->first_error.status == CRUXEL_OK)
        output->first_error = *notice;
    if (!output->notices)
        output->notices = json_array();
    if (json_array_size(output->notices) < MOST_NOTICES)
        json_array_append_new(output->notices, json_of_error("message", notice));
}

static void stream_progress(job_output *output, const cruxel_progress *progress)
{
    bytes line = {0};
    json_t *share = progress->share < 0 ? json_null() : json_real(progress->share);
    bytes_json(&line,
               json_pack("{s{sIsIsosf}}", "progress", "puzzles", (json_int_t)progress->puzzles,
                         "solutions", (json_int_t)(progress->solutions & INT64_MAX), "share", share,
                         "seconds", progress->seconds));
    bytes_text(&line, "\n");
    if (output->out.size > output->sent)
        stream_results(output);
    if (!line.failed)
        task_stream(output->task, line.data, line.size);
    bytes_free(&line);
}

static void take_progress(void *user, const cruxel_progress *progress)
{
    job_output *output = user;
    if (output->task->streams)
        stream_progress(output, progress);
    end_overdue_try(output);
}

/* Adds "notices" and "truncated" as members, each after a comma. */
static void write_remarks(const job_output *output, bytes *body)
{
    if (output->notices) {
        bytes_text(body, ",\"notices\":");
        bytes_json(body, json_incref(output->notices));
    }
    if (output->truncated) {
        bytes_text(body, ",\"truncated\":");
        bytes_json(body, json_string(output->truncated));
    }
}

/* In place, since a second copy would double the memory that a large reply takes. */
static void write_list(job_output *output, bytes *body)
{
    *body = output->out;
    output->out = (bytes){0};
    size_t size = body->size;
    bytes_text(body, LIST_START);
    if (body->failed)
        return;
    memmove(body->data + strlen(LIST_START), body->data, size);
    memcpy(body->data, LIST_START, sizeof LIST_START - 1);
    body->size -= size > 0; /* the last line feed */
    for (char *feed = body->data; (feed = strchr(feed, '\n')) != NULL;)
        *feed = ',';
    bytes_text(body, "]");
    write_remarks(output, body);
    bytes_text(body, "}\n");
}

/* Ends `out` with the line that tells a whole stream from a broken one. */
static void write_lines(job_output *output, bytes *body)
{
    bytes_text(&output->out, "{\"done\":true");
    write_remarks(output, &output->out);
    bytes_text(&output->out, "}\n");
    if (!output->out.failed)
        bytes_add(body, output->out.data + output->sent, output->out.size - output->sent);
}

static void write_reply(job_output *output)
{
    server_task *task = output->task;
    http_reply *reply = &task->reply;
    reply->status = HTTP_OK;
    if (gives_file(task->verb)) {
        const char *ending = request_value(&task->request, "to");
        reply->type = media_type_of(ending ? ending : "txt");
        bytes_add(&reply->body, output->out.data, output->out.size);
        if (output->notices)
            bytes_json(&reply->notices, json_incref(output->notices));
    } else if (task->streams) {
        reply->type = NDJSON_TYPE;
        write_lines(output, &reply->body);
    } else {
        reply->type = JSON_TYPE;
        write_list(output, &reply->body);
    }
    if (output->out.failed || reply->body.failed)
        reply_out_of_memory(reply);
}

static void settle(job_output *output, const cruxel_error *ending, bool in_time)
{
    server_task *task = output->task;
    bool file = gives_file(task->verb);
    halt_reason why = task_halted(task);
    if ((why != HALT_OUT_OF_TIME || file) && refuse_if_halted(task))
        return;
    if (ending->status == CRUXEL_TIMEOUT)
        output->truncated = why == HALT_OUT_OF_TIME
                                ? "the search reached the server's limit on time"
                                : "out of time";

    if (file && output->truncated) {
        reply_refuse(&task->reply, HTTP_UNPROCESSABLE,
                     ending->status == CRUXEL_TIMEOUT ? "timeout" : "over-limit", "%s",
                     output->truncated);
    } else if (ending->status != CRUXEL_OK && !output->truncated && !output->out.failed) {
        reply_refuse_for(&task->reply, ending);
    } else if (output->first_error.status != CRUXEL_OK &&
               (file || !cruxel_job_answered(output->job))) {
        reply_refuse_for(&task->reply, &output->first_error);
    } else {
        write_reply(output);
        bool final = in_time && why == HALT_NONE && !output->truncated &&
                     cruxel_job_tally(output->job, CRUXEL_TIMEOUT) == 0;
        if (task->cacheable && final && task->reply.status == HTTP_OK)
            cache_put(task->shared, &task->key, task->streams ? &output->out : &task->reply.body);
    }
}

static bool lists_solutions(const server_task *task)
{
    return !reads_puzzles(task->verb) ||
           strcasecmp(request_value(&task->request, "all"), "false") != 0 ||
           request_value(&task->request, "limit");
}

/* Returns false if this was a try, and too short. */
static bool run_job(server_task *task, cruxel_job *job, double try_seconds, double own_timeout)
{
    double started = seconds_now();
    job_output output = {
        .task = task,
        .job = job,
        .give_up_at = try_seconds > 0 ? started + try_seconds : 0,
        .results_left = lists_solutions(task) ? task->shared->settings.max_solutions : SIZE_MAX,
    };
    cruxel_sink sink = {&output, take_output, take_notice, take_progress};
    cruxel_error ending;
    task_set_job(task, job);
    cruxel_job_run(job, &sink, &ending);
    task_set_job(task, NULL);

    /* Some verbs answer a timeout with their best so far, so only the clock can tell. */
    double taken = seconds_now() - started;
    bool settled = try_seconds == 0 || taken < try_seconds || task_halted(task) != HALT_NONE;
    if (settled)
        settle(&output, &ending, own_timeout == 0 || taken < own_timeout);
    bytes_free(&output.out);
    json_decref(output.notices);
    return settled;
}

bool work_on_job(server_task *task, double seconds)
{
    /* What has been streamed cannot be taken back, so a stream gets no tries. */
    if (seconds > 0 && task->streams)
        return false;
    const char *timeout = request_value(&task->request, "timeout");
    double own_timeout = timeout ? strtod(timeout, NULL) : 0;
    cruxel_error error;
    cruxel_job *job = cruxel_request_job(task->request.parsed, seconds, &error);
    bool settled =
        job ? run_job(task, job, seconds, own_timeout) : !reply_refuse_for(&task->reply, &error);
    cruxel_job_free(job);
    return settled;
}
