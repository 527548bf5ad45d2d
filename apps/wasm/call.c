/* The calls that need callbacks or structs. The loader makes all others straight to the library. */
#include "host.h"

static bool pass_results(void *user, const char *lines, size_t size)
{
    (void)user;
    host_results(lines, size);
    return true;
}

static void pass_progress(void *user, const cruxel_progress *progress)
{
    (void)user;
    host_progress((double)progress->puzzles, (double)progress->solutions, progress->share,
                  progress->seconds);
}

static bool watch(void *user, const cruxel_progress *progress)
{
    pass_progress(user, progress);
    return !host_is_cancelled();
}

char *module_call(const cruxel_options *options, const char *request, bool streams)
{
    cruxel_solver *solver = cruxel_solver_new(options);
    if (!solver)
        return NULL;
    cruxel_solver_watch(solver, watch, NULL);
    char *reply = cruxel_call_streaming(solver, request, streams ? pass_results : NULL, NULL);
    cruxel_solver_free(solver);
    return reply;
}

bool module_takes_files(const char *name)
{
    const cruxel_option_info *option = cruxel_option_find(name);
    return option && option->type == CRUXEL_OPTION_FILES;
}

/* ---- Batches ---- */

static void tell(bool is_fatal, const cruxel_error *notice)
{
    host_notice(is_fatal, notice->message, cruxel_code_name(cruxel_error_code(notice)),
                cruxel_error_option(notice), (double)notice->line, (double)notice->column);
}

/* A puzzle that cannot be read says so in its own line. */
static void pass_warning(void *user, const char *source_name, const cruxel_error *notice)
{
    (void)user;
    (void)source_name;
    if (notice->status != CRUXEL_INVALID)
        tell(false, notice);
}

bool module_set_option(cruxel_options *options, const char *name, const char *value)
{
    cruxel_error error;
    bool is_set = cruxel_options_set(options, name, value, &error) == CRUXEL_OK;
    if (!is_set)
        tell(true, &error);
    return is_set;
}

void module_solve_batch(cruxel_options *options, const char *input, size_t size)
{
    if (!module_set_option(options, "format", "line"))
        return;
    cruxel_error error;
    cruxel_sink sink = {NULL, pass_results, pass_warning, pass_progress};
    cruxel_job *job = cruxel_job_new("solve", options, &error);
    /* A failure to add the input shows when the job is run. */
    if (job)
        cruxel_job_add_text(job, "input", input, size);
    if (!job || cruxel_job_run(job, &sink, &error) != CRUXEL_OK)
        tell(true, &error);
    cruxel_job_free(job);
}
