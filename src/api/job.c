#include "api/job.h"

#include <jansson.h>
#include <stdlib.h>

#include "api/verbs/verbs.h"

static cx_span ending_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? cx_span_of(dot + 1) : cx_span_of("");
}

/* The ending of the output's name chooses a layout or a file format, unless --format has. */
static bool choose_layout(cruxel_job *job, cx_error *error)
{
    const cx_options *options = job->engine.options;
    job->layout = (cx_layout)options->format;
    job->output.saving = options->to || (options->output && strcmp(options->output, "-") != 0);
    if (!job->output.saving || (options->given.format && !options->to))
        return true;

    cx_span ending = options->to ? cx_span_of(options->to) : ending_of(options->output);
    const cx_format *format =
        options->to ? cx_format_named(ending) : cx_format_of_path(cx_span_of(options->output));
    if (cx_span_is(ending, "json") || cx_span_is(ending, "jsonl") || cx_span_is(ending, "ndjson"))
        job->layout = CX_LAYOUT_JSON;
    else if (cx_span_is(ending, "tsv"))
        job->layout = CX_LAYOUT_LINE;
    else if (format && (format->write || format->write_crossword) && job->verb->gives_puzzles)
        job->target = format;
    else if (cx_span_is(ending, "txt") || cx_span_is(ending, "text"))
        job->layout = CX_LAYOUT_TEXT;
    else if (job->verb->id == CX_CONVERT && ending.size > 0)
        return cx_fail_option(
            error, options->to ? "to" : "output",
            "cruxel cannot convert to '%.*s'; 'cruxel help convert' lists the formats",
            CX_SPAN_ARGS(ending));
    return true;
}

static bool choose_output(cruxel_job *job, cx_error *error)
{
    static const cx_renderer *const renderers[] = {[CX_LAYOUT_TEXT] = &cx_text_renderer,
                                                   [CX_LAYOUT_LINE] = &cx_line_renderer,
                                                   [CX_LAYOUT_JSON] = &cx_json_renderer};
    if (!choose_layout(job, error))
        return false;
    if (job->target)
        job->layout = CX_LAYOUT_TEXT;
    else if (job->verb->id == CX_SPLIT) /* a part is JSON, whatever was asked for */
        job->layout = CX_LAYOUT_JSON;
    job->renderer = renderers[job->layout];
    job->output.terse = job->verb->terse;
    job->output.color = job->engine.options->color == CX_COLOR_ALWAYS;
    job->only_puzzles =
        job->target || (job->verb->id == CX_CONVERT && job->layout == CX_LAYOUT_TEXT);
    return true;
}

static bool check_options(const cruxel_job *job, cx_error *error)
{
    const cruxel_option_info *option;
    for (size_t row = 0; (option = cx_next_given(job->engine.options, &row)) != NULL;)
        if (!cx_option_serves(option, job->verb->id))
            return cx_fail_option(error, option->name, "%s does not take --%s",
                                  job->verb->info.name, option->name);
    return true;
}

cruxel_job *cx_job_new(const cx_verb_entry *verb, const cruxel_options *options)
{
    cruxel_job *job = calloc(1, sizeof *job);
    if (!job)
        return NULL;
    job->verb = verb;
    cx_engine_open(&job->engine, options);
    job->engine.space.context.warnings = (cx_warnings){cx_job_notice, job};
    cx_mutex_init(&job->sink_lock);
    return job;
}

cruxel_job *cruxel_job_new(const char *verb, const cruxel_options *options, cruxel_error *error)
{
    const cx_verb_entry *entry = cx_verb_named(verb);
    if (!entry || (entry->id & (CX_PRINT | CX_SERVE | CX_PERSONAL))) {
        (void)cx_fail_usage(error, "a job cannot run the verb '%s'", verb);
        return NULL;
    }
    cruxel_job *job = cx_job_new(entry, options);
    if (job ? check_options(job, error) && choose_output(job, error) : cx_fail_memory(error))
        return job;
    cruxel_job_free(job);
    return NULL;
}

void cruxel_job_free(cruxel_job *job)
{
    if (!job)
        return;
    cx_mutex_destroy(&job->sink_lock);
    json_decref(job->checkpoint.resumed);
    cx_engine_close(&job->engine);
    free(job);
}

cruxel_status cx_job_add_input(cruxel_job *job, cx_input input)
{
    cx_arena *arena = &job->engine.space.arena;
    return CX_APPEND(arena, job->inputs, job->input_count, input) ? CRUXEL_OK : CRUXEL_NO_MEMORY;
}

cruxel_status cruxel_job_add_text(cruxel_job *job, const char *name, const void *data, size_t size)
{
    return cx_job_add_input(job, (cx_input){.name = name, .bytes = {size > 0 ? data : "", size}});
}

cruxel_status cruxel_job_add_stream(cruxel_job *job, const char *name, cruxel_read_fn *read,
                                    void *source)
{
    return cx_job_add_input(job, (cx_input){.name = name, .read = read, .stream = source});
}

static void describe_paths(cruxel_job *job)
{
    const char *const *paths = job->done.tally.paths;
    char *end = cx_put_text(job->paths, cx_cpu_name(job->engine.cpu));
    for (size_t i = 0; i < CX_MOST_PATHS && paths[i]; i++)
        if (end + strlen(": ") + strlen(paths[i]) < job->paths + sizeof job->paths)
            end = cx_put_text(cx_put_text(end, i == 0 ? ": " : ", "), paths[i]);
}

cruxel_status cruxel_job_run(cruxel_job *job, const cruxel_sink *sink, cruxel_error *error)
{
    job->sink = *sink;
    job->last_report = cx_seconds();
    job->started = job->last_report - job->checkpoint.earlier_seconds;
    cx_context *context = &job->engine.space.context;
    if (job->ran)
        (void)cx_fail_usage(&job->failure, "a job runs only once");
    else if (context->arena->failed ||
             !(job->verb->run ? job->verb->run : cx_answer_each)(job, context))
        cx_pass_failure(context, &job->failure);
    job->ran = true;
    describe_paths(job);
    if (error)
        *error = job->failure;
    return job->failure.status;
}

void cruxel_job_cancel(cruxel_job *job)
{
    atomic_store(job->engine.cancelled, true);
}

uint64_t cruxel_job_tally(const cruxel_job *job, cruxel_status status)
{
    return (size_t)status < CX_COUNT_OF(job->done.tally.statuses) ? job->done.tally.statuses[status]
                                                                  : 0;
}

bool cruxel_job_answered(const cruxel_job *job)
{
    for (cruxel_status status = CRUXEL_OK; status <= CRUXEL_INCOMPLETE; status++)
        if (status != CRUXEL_INVALID && cruxel_job_tally(job, status) > 0)
            return true;
    return false;
}

uint64_t cruxel_job_nodes(const cruxel_job *job)
{
    return job->done.tally.nodes;
}

const char *cruxel_job_paths(const cruxel_job *job)
{
    return job->paths;
}
