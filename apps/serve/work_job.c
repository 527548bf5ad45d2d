/* Runs a request as one of the library's jobs, and shapes its output into the reply. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/system.h"
#include "serve/work.h"

#define LARGEST_REPLY (256 * MIB)
enum {
    MOST_NOTICES = 100
};

typedef struct gathering {
    task *work;
    cruxel_job *job;
    double give_up_at; /* in a try; otherwise 0 */
    bytes out;         /* one result a line, or the file */
    size_t sent;       /* of `out`, to a stream */
    size_t results_left;
    json_t *notices;
    cruxel_error first_error;
    const char *truncated; /* why, or NULL */
} gathering;

/* A stream starts only once the work has shown itself long, so quick faults get their own code. */
static void stream_results(gathering *all)
{
    task_stream(all->work, all->out.data + all->sent, all->out.size - all->sent);
    all->sent = all->out.size;
}

/* How much of `data` holds the results that may still be given. */
static size_t allowed_part(gathering *all, const char *data, size_t size)
{
    if (all->results_left == SIZE_MAX)
        return size;
    size_t kept = 0;
    for (; kept < size && all->results_left > 0; all->results_left--)
        kept = (size_t)((const char *)memchr(data + kept, '\n', size - kept) + 1 - data);
    return kept;
}

/* A try's timeout is for each puzzle, and a batch may have many. */
static void end_overdue_try(const gathering *all)
{
    if (all->give_up_at > 0 && seconds_now() > all->give_up_at)
        cruxel_job_cancel(all->job);
}

static bool take_output(void *user, const char *data, size_t size)
{
    gathering *all = user;
    size_t kept = all->out.size + size > LARGEST_REPLY ? 0 : allowed_part(all, data, size);
    bytes_add(&all->out, data, kept);
    if (kept < size)
        all->truncated = all->results_left == 0
                             ? "the reply reached the server's limit on solutions"
                             : "the reply reached the limit of 256 MiB";
    if (all->work->streams && !all->out.failed && all->first_error.status == CRUXEL_OK)
        stream_results(all);
    end_overdue_try(all);
    return !all->truncated && !all->out.failed;
}

static void take_notice(void *user, const char *source_name, const cruxel_error *notice)
{
    (void)source_name;
    gathering *all = user;
    if (notice->status == CRUXEL_INVALID && all->first_error.status == CRUXEL_OK)
        all->first_error = *notice;
    if (!all->notices)
        all->notices = json_array();
    if (json_array_size(all->notices) < MOST_NOTICES)
        json_array_append_new(all->notices, json_of_error("message", notice));
}

static void stream_progress(gathering *all, const cruxel_progress *progress)
{
    bytes line = {0};
    json_t *share = progress->share < 0 ? json_null() : json_real(progress->share);
    bytes_json(&line,
               json_pack("{s{sIsIsosf}}", "progress", "puzzles", (json_int_t)progress->puzzles,
                         "solutions", (json_int_t)(progress->solutions & INT64_MAX), "share", share,
                         "seconds", progress->seconds));
    bytes_text(&line, "\n");
    if (all->out.size > all->sent)
        stream_results(all);
    if (!line.failed)
        task_stream(all->work, line.data, line.size);
    bytes_free(&line);
}

static void take_progress(void *user, const cruxel_progress *progress)
{
    gathering *all = user;
    if (all->work->streams)
        stream_progress(all, progress);
    end_overdue_try(all);
}

/* Adds "notices" and "truncated" as members, each after a comma. */
static void write_remarks(const gathering *all, bytes *body)
{
    if (all->notices) {
        bytes_text(body, ",\"notices\":");
        bytes_json(body, json_incref(all->notices));
    }
    if (all->truncated) {
        bytes_text(body, ",\"truncated\":");
        bytes_json(body, json_string(all->truncated));
    }
}

static void write_list(const gathering *all, bytes *body)
{
    bytes_text(body, "{\"results\":[");
    size_t start = body->size;
    bytes_add(body, all->out.data, all->out.size > 0 ? all->out.size - 1 : 0);
    for (char *feed = body->failed ? NULL : body->data + start;
         feed && (feed = strchr(feed, '\n'));)
        *feed = ',';
    bytes_text(body, "]");
    write_remarks(all, body);
    bytes_text(body, "}\n");
}

/* Ends `out` with the line that tells a whole stream from a broken one. */
static void write_lines(gathering *all, bytes *body)
{
    bytes_text(&all->out, "{\"done\":true");
    write_remarks(all, &all->out);
    bytes_text(&all->out, "}\n");
    if (!all->out.failed)
        bytes_add(body, all->out.data + all->sent, all->out.size - all->sent);
}

static void write_reply(gathering *all)
{
    task *work = all->work;
    reply *answer = &work->answer;
    answer->code = HTTP_OK;
    if (gives_file(work->verb)) {
        const char *ending = request_value(&work->asked, "to");
        answer->type = media_type_of(ending ? ending : "txt");
        bytes_add(&answer->body, all->out.data, all->out.size);
        if (all->notices)
            bytes_json(&answer->notices, json_incref(all->notices));
    } else if (work->streams) {
        answer->type = NDJSON_TYPE;
        write_lines(all, &answer->body);
    } else {
        answer->type = JSON_TYPE;
        write_list(all, &answer->body);
    }
    if (all->out.failed || answer->body.failed)
        reply_out_of_memory(answer);
}

static bool read_any_puzzle(const cruxel_job *job)
{
    for (cruxel_status status = CRUXEL_OK; status <= CRUXEL_INCOMPLETE; status++)
        if (status != CRUXEL_INVALID && cruxel_job_tally(job, status) > 0)
            return true;
    return false;
}

static void settle(gathering *all, const cruxel_error *ending, bool in_time)
{
    task *work = all->work;
    bool file = gives_file(work->verb);
    halt why = task_halted(work);
    if ((why != HALT_OUT_OF_TIME || file) && refuse_if_halted(work))
        return;
    if (ending->status == CRUXEL_TIMEOUT)
        all->truncated = why == HALT_OUT_OF_TIME ? "the search reached the server's limit on time"
                                                 : "out of time";

    if (file && all->truncated) {
        reply_refuse(&work->answer, HTTP_UNPROCESSABLE,
                     ending->status == CRUXEL_TIMEOUT ? "timeout" : "over-limit", "%s",
                     all->truncated);
    } else if (ending->status != CRUXEL_OK && !all->truncated && !all->out.failed) {
        reply_refuse_for(&work->answer, ending);
    } else if (all->first_error.status != CRUXEL_OK && (file || !read_any_puzzle(all->job))) {
        reply_refuse_for(&work->answer, &all->first_error);
    } else {
        write_reply(all);
        bool final = in_time && why == HALT_NONE && !all->truncated &&
                     cruxel_job_tally(all->job, CRUXEL_TIMEOUT) == 0;
        if (work->cacheable && final && work->answer.code == HTTP_OK)
            service_remember(work->shared, &work->key,
                             work->streams ? &all->out : &work->answer.body);
    }
}

static cruxel_job *make_job(const task *work, cruxel_options *options, double seconds,
                            cruxel_error *error)
{
    const request *asked = &work->asked;
    char timeout[32];
    (void)snprintf(timeout, sizeof timeout, "0.%06d", (int)(seconds * 1e6));
    if ((!gives_file(work->verb) &&
         cruxel_options_set(options, "format", "json", error) != CRUXEL_OK) ||
        (seconds > 0 && cruxel_options_set(options, "timeout", timeout, error) != CRUXEL_OK))
        return NULL;
    /* A failure to add an input shows when the job is run. */
    cruxel_job *job = cruxel_job_new(work->verb, options, error);
    if (job && asked->input)
        cruxel_job_add_text(job, "input", asked->input, asked->input_size);
    if (job && asked->attempt)
        cruxel_job_add_text(job, "attempt", asked->attempt, strlen(asked->attempt));
    return job;
}

static bool lists_solutions(const request *asked)
{
    return !reads_puzzles(asked->verb) || request_value(asked, "all") ||
           request_value(asked, "limit");
}

/* Returns false if this was a try, and too short. */
static bool run_job(task *work, cruxel_job *job, double try_seconds, double own_timeout)
{
    double started = seconds_now();
    gathering all = {
        .work = work,
        .job = job,
        .give_up_at = try_seconds > 0 ? started + try_seconds : 0,
        .results_left =
            lists_solutions(&work->asked) ? work->shared->chosen.max_solutions : SIZE_MAX,
    };
    cruxel_sink sink = {&all, take_output, take_notice, take_progress};
    cruxel_error ending;
    task_set_job(work, job);
    cruxel_job_run(job, &sink, &ending);
    task_set_job(work, NULL);

    /* Some verbs answer a timeout with their best so far, so only the clock can tell. */
    double taken = seconds_now() - started;
    bool settled = try_seconds == 0 || taken < try_seconds || task_halted(work) != HALT_NONE;
    if (settled)
        settle(&all, &ending, own_timeout == 0 || taken < own_timeout);
    bytes_free(&all.out);
    json_decref(all.notices);
    return settled;
}

bool work_on_job(task *work, double seconds)
{
    /* What has been streamed cannot be taken back, so a stream gets no tries. */
    if (seconds > 0 && work->streams)
        return false;
    const char *timeout = request_value(&work->asked, "timeout");
    double own_timeout = timeout ? strtod(timeout, NULL) : 0;
    cruxel_error error;
    cruxel_options *options = request_options(&work->asked, work->verb, &error);
    double cap = own_timeout > 0 && own_timeout < seconds ? 0 : seconds;
    cruxel_job *job = options ? make_job(work, options, cap, &error) : NULL;
    bool settled =
        job ? run_job(work, job, seconds, own_timeout) : !reply_refuse_for(&work->answer, &error);
    cruxel_job_free(job);
    cruxel_options_free(options);
    return settled;
}
