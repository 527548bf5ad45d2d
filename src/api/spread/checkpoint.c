#include "api/spread/checkpoint.h"

#include "api/input/results.h"
#include "api/verbs/verbs.h"
#include "base/phrase.h"
#include "base/random.h"

/* Saves thin out as a job goes on, and never take more than a twentieth of its time. */
static const double SHORTEST_INTERVAL = 0.1, LONGEST_INTERVAL = 10;
static const double INTERVALS_SO_FAR = 20, INTERVAL_IN_SAVES = 20;

bool cx_fail_damaged_checkpoint(cx_error *error)
{
    return cx_fail_option_as(
        error, CRUXEL_CODE_BAD_INPUT, "checkpoint",
        "this is no checkpoint, or it has been damaged; name another file to start anew");
}

bool cx_fail_other_job(cx_error *error, const char *what)
{
    return cx_fail_option(error, "checkpoint",
                          "the checkpoint was made with %s; repeat that job, or name another file",
                          what);
}

/* ---- Which job it is ---- */

/* `generate` compares seeds itself, since one that it picked may be typed when it goes on. */
static bool shapes_output(const cruxel_job *job, const cruxel_option_info *option)
{
    bool is_picked = job->verb->id == CX_GENERATE && strcmp(option->name, "seed") == 0;
    return cx_option_is_given(job->engine.options, option) && !option->local && !is_picked &&
           strcmp(option->name, "timeout") != 0;
}

/* Files count by their contents, so that they may move. */
static uint64_t hash_of_value(const cruxel_job *job, const cruxel_option_info *option, cx_span text)
{
    if (option->type != CRUXEL_OPTION_FILES)
        return cx_hash(text);
    cx_files files = cx_option_files(job->engine.options, option);
    uint64_t hash = 0;
    for (size_t i = 0; i < files.count; i++)
        hash = cx_scramble(hash + cx_hash(files.items[i]->bytes) + files.items[i]->builtin);
    return hash;
}

/* The job as a command for people to read, and as a hash for comparing. */
static uint64_t describe_job(const cruxel_job *job, cx_buffer *command)
{
    cx_buffer_printf(command, "%s --format ", job->verb->info.name);
    cx_options layout = {.format = (int)job->layout};
    cx_option_write(&layout, cruxel_option_find("format"), command);
    if (job->target)
        cx_buffer_printf(command, " -o *.%s", job->target->name);
    uint64_t hash = cx_hash(cx_buffer_view(command)) + job->output.saving;

    const cruxel_option_info *option;
    for (size_t i = 0; (option = cruxel_option_at(i)) != NULL; i++) {
        if (!shapes_output(job, option))
            continue;
        cx_buffer_printf(command, " --%s=", option->name);
        size_t start = command->size;
        cx_option_write(job->engine.options, option, command);
        cx_span value = cx_span_after(cx_buffer_view(command), start);
        hash += cx_scramble(cx_hash(cx_span_of(option->name)) + hash_of_value(job, option, value));
    }
    return hash;
}

/* ---- Saving ---- */

cx_milestone cx_job_milestone(cruxel_job *job)
{
    cx_lock(&job->sink_lock);
    cx_milestone reached = job->done;
    cx_unlock(&job->sink_lock);
    return reached;
}

bool cx_checkpoint_is_due(const cruxel_job *job)
{
    return cx_keeps_checkpoints(job) && cx_seconds() >= job->checkpoint.due;
}

cx_json cx_begin_checkpoint(cruxel_job *job, cx_milestone reached)
{
    job->checkpoint.begun = cx_seconds();
    cx_buffer command = {0};
    uint64_t hash = describe_job(job, &command);
    cx_json json = {.out = &job->checkpoint.text};
    cx_json_open_object(&json, NULL);
    cx_json_integer(&json, "checkpoint", CX_CHECKPOINT_VERSION);
    cx_json_string(&json, "cruxel", CRUXEL_VERSION);
    cx_json_span(&json, "command", cx_buffer_view(&command));
    cx_json_hash(&json, "job", hash);
    cx_json_integer(&json, "edition", job->engine.options->edition);
    cx_json_count(&json, "milliseconds", (uint64_t)(1e3 * (cx_seconds() - job->started)));
    cx_json_count(&json, "written", reached.written);
    cx_json_open_object(&json, "tally");
    cx_json_count(&json, "nodes", reached.tally.nodes);
    for (cruxel_status status = CRUXEL_OK; status <= CRUXEL_IO_ERROR; status++)
        if (reached.tally.statuses[status] > 0)
            cx_json_count(&json, cruxel_status_name(status), reached.tally.statuses[status]);
    cx_json_close_object(&json);
    cx_json_open_object(&json, "work");
    json.out->failed |= command.failed;
    cx_buffer_free(&command);
    return json;
}

void cx_end_checkpoint(cruxel_job *job, cx_json *json)
{
    cx_json_close_object(json);
    cx_close_sealed(json, 0, 0);
    cx_buffer_char(json->out, '\n');
    cx_error failure;
    if (json->out->failed && !cx_fail_memory(&failure))
        cx_job_halt(job, &failure);
    cx_job_save(job, cx_buffer_view(json->out));
    cx_buffer_free(json->out);

    double now = cx_seconds(), spent = now - job->checkpoint.begun;
    double interval = CX_MIN((now - job->checkpoint.opened) / INTERVALS_SO_FAR, LONGEST_INTERVAL);
    interval = CX_MAX(CX_MAX(interval, SHORTEST_INTERVAL), spent * INTERVAL_IN_SAVES);
    job->checkpoint.due = now + interval;
    job->checkpoint.is_behind = false;
}

cruxel_status cruxel_job_save_to(cruxel_job *job, cruxel_save_fn *save, void *user)
{
    if (!cx_option_serves(cruxel_option_find("checkpoint"), job->verb->id))
        return CRUXEL_INVALID;
    job->checkpoint.save = save;
    job->checkpoint.user = user;
    job->checkpoint.opened = cx_seconds();
    job->checkpoint.due = job->checkpoint.opened + SHORTEST_INTERVAL;
    return CRUXEL_OK;
}

/* ---- Going on ---- */

const json_t *cx_resumed(const cruxel_job *job, const char *key)
{
    return json_object_get(json_object_get(job->checkpoint.resumed, "work"), key);
}

static bool load_tally(const json_t *stored, cx_tally *tally)
{
    for (size_t status = 0; status < CX_COUNT_OF(tally->statuses); status++) {
        const json_t *count = json_object_get(stored, cruxel_status_name((cruxel_status)status));
        if (count && !cx_load_count(count, &tally->statuses[status]))
            return false;
    }
    return cx_load_count(json_object_get(stored, "nodes"), &tally->nodes);
}

/* A job keeps the built-in list that it began with. Checkpoints of the first name no edition. */
static void use_first_edition(cx_engine *engine)
{
    engine->own_options = *engine->options;
    engine->own_options.edition = 1;
    engine->options = engine->space.context.options = &engine->own_options;
}

static bool resume_from(cruxel_job *job, const json_t *state, cx_error *error)
{
    json_int_t version = json_integer_value(json_object_get(state, "checkpoint"));
    if (version > CX_CHECKPOINT_VERSION)
        return cx_fail_option_as(
            error, CRUXEL_CODE_LATER_VERSION, "checkpoint",
            "this checkpoint was written by a later cruxel; upgrade to read it");
    cx_milestone reached = {0};
    uint64_t milliseconds, hash;
    const char *command = json_string_value(json_object_get(state, "command"));
    if (version < 1 || !cx_is_sealed(state, 0) || !command ||
        !cx_load_hash(json_object_get(state, "job"), &hash) ||
        !cx_load_count(json_object_get(state, "written"), &reached.written) ||
        !cx_load_count(json_object_get(state, "milliseconds"), &milliseconds) ||
        !load_tally(json_object_get(state, "tally"), &reached.tally))
        return cx_fail_damaged_checkpoint(error);
    cx_arena *arena = &job->engine.space.arena;
    cx_buffer own = {0};
    bool same = describe_job(job, &own) == hash;
    if (!cx_buffer_keep(&own, arena))
        return cx_fail_memory(error);
    if (!same)
        return cx_fail_other_job(error,
                                 cx_phrase(arena, "other options or files (%.200s)", command));
    if (json_integer_value(json_object_get(state, "edition")) <= 1)
        use_first_edition(&job->engine);
    job->done = reached;
    job->checkpoint.earlier_seconds = (double)milliseconds / 1e3;
    return true;
}

cruxel_status cruxel_job_resume(cruxel_job *job, const void *state, size_t size, uint64_t *written,
                                cruxel_error *error)
{
    cx_error spare;
    error = error ? error : &spare;
    if (!cx_keeps_checkpoints(job) || job->ran || job->checkpoint.resumed) {
        (void)cx_fail_usage(error, "a job resumes once: after it is told where to save");
        return error->status;
    }
    json_t *root = cx_results_load((cx_span){size > 0 ? state : "", size}, error);
    if (!root && error->status == CRUXEL_INVALID)
        cx_fail_damaged_checkpoint(error);
    if (!root || !resume_from(job, root, error)) {
        json_decref(root);
        return error->status;
    }
    job->checkpoint.resumed = root;
    *written = job->done.written;
    return CRUXEL_OK;
}
