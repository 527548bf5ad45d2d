/* The calls that need callbacks or structs. The loader makes all others straight to the library. */
#include "host.h"

enum {
    MOST_NOTICES = 100
};

/* Returns whether to go on. */
static bool watch(void *user, const cruxel_progress *progress)
{
    (void)user;
    return host_progress((double)progress->puzzles, (double)progress->solutions, progress->share,
                         progress->seconds);
}

char *module_call(const cruxel_options *files, const char *json)
{
    cruxel_solver *solver = cruxel_solver_new(files);
    if (!solver)
        return NULL;
    cruxel_solver_watch(solver, watch, NULL);
    char *reply = cruxel_call(solver, json);
    cruxel_solver_free(solver);
    return reply;
}

bool module_takes_files(const char *name)
{
    const cruxel_option_info *option = cruxel_option_find(name);
    return option && option->type == CRUXEL_OPTION_FILES;
}

/* ---- Jobs ---- */

typedef struct job_run {
    cruxel_job *job;
    cruxel_error first_invalid;
    int notice_count;
} job_run;

static void tell(bool is_fatal, const cruxel_error *notice)
{
    if (notice->status == CRUXEL_NO_MEMORY)
        host_exhausted();
    host_notice(is_fatal, notice->message, cruxel_code_name(cruxel_error_code(notice)),
                cruxel_error_option(notice), (double)notice->line, (double)notice->column);
}

static bool pass_results(void *user, const char *lines, size_t size)
{
    (void)user;
    host_results(lines, size);
    return true;
}

static void pass_notice(void *user, const char *source_name, const cruxel_error *notice)
{
    (void)source_name;
    job_run *run = user;
    if (notice->status == CRUXEL_INVALID) {
        if (run->first_invalid.status == CRUXEL_OK)
            run->first_invalid = *notice;
    } else if (run->notice_count < MOST_NOTICES) {
        run->notice_count++;
        tell(false, notice);
    }
}

static void pass_progress(void *user, const cruxel_progress *progress)
{
    if (!watch(NULL, progress))
        cruxel_job_cancel(((job_run *)user)->job);
}

/* In a batch, a puzzle that cannot be read says so only in its own line. */
static void run_job(cruxel_job *job, bool is_batch)
{
    job_run run = {.job = job};
    cruxel_sink sink = {&run, pass_results, pass_notice, pass_progress};
    cruxel_error error;
    if (cruxel_job_run(job, &sink, &error) != CRUXEL_OK)
        tell(true, &error);
    else if (run.first_invalid.status != CRUXEL_OK && !is_batch)
        tell(!cruxel_job_answered(job), &run.first_invalid);
}

static cruxel_job *new_job(cruxel_request *request, const char *verb, bool is_batch,
                           cruxel_error *error)
{
    /* The request is ours to change, and has no member for the format. */
    cruxel_options *options = (cruxel_options *)cruxel_request_options(request);
    if (is_batch && cruxel_options_set(options, "format", "line", error) != CRUXEL_OK)
        return NULL;
    return cruxel_job_new(verb, options, error);
}

void module_run(const cruxel_options *files, const char *json, size_t size, const char *verb,
                const module_input *inputs, size_t input_count, bool is_batch)
{
    cruxel_error error;
    cruxel_request_host host = {.options = files};
    cruxel_request *request = cruxel_request_parse(json, size, &host, &error);
    cruxel_job *job = request ? new_job(request, verb, is_batch, &error) : NULL;
    if (job) {
        /* A failure to add an input shows when the job is run. */
        for (size_t i = 0; i < input_count; i++)
            cruxel_job_add_text(job, "input", inputs[i].data, inputs[i].size);
        run_job(job, is_batch);
    } else {
        tell(true, &error);
    }
    cruxel_job_free(job);
    cruxel_request_free(request);
}
