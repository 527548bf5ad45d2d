#include "api/spread/checkpoint.h"

#include <stdio.h>

#include "api/input/results.h"
#include "api/verbs/verbs.h"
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
    uint64_t hash = cx_hash(cx_buffer_view(command)) + job->saving;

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
    cx_milestone reached = {job->written, job->tally};
    cx_unlock(&job->sink_lock);
    return reached;
}

bool cx_checkpoint_is_due(const cruxel_job *job)
{
    return cx_keeps_checkpoints(job) && cx_seconds() >= job->checkpoint.due;
}

static json_t *store_tally(const cx_tally *tally)
{
    json_t *stored = json_pack("{so}", "nodes", cx_store_count(tally->nodes));
    for (size_t status = 0; stored && status < CX_COUNT_OF(tally->statuses); status++) {
        if (tally->statuses[status] > 0 &&
            json_object_set_new(stored, cruxel_status_name((cruxel_status)status),
                                cx_store_count(tally->statuses[status])) != 0) {
            json_decref(stored);
            stored = NULL;
        }
    }
    return stored;
}

static json_t *store_state(const cruxel_job *job, const cx_milestone *reached, json_t *work)
{
    cx_buffer command = {0};
    uint64_t hash = describe_job(job, &command);
    json_t *state = json_pack(
        "{si ss so so so so so so}", "checkpoint", CX_CHECKPOINT_VERSION, "cruxel", CRUXEL_VERSION,
        "command", command.failed ? NULL : cx_store_text(cx_buffer_view(&command)), "job",
        cx_store_hash(hash), "milliseconds",
        cx_store_count((uint64_t)(1e3 * (cx_seconds() - job->started))), "written",
        cx_store_count(reached->written), "tally", store_tally(&reached->tally), "work", work);
    cx_buffer_free(&command);
    return state;
}

void cx_checkpoint_save(cruxel_job *job, const cx_milestone *reached, json_t *work)
{
    double started = cx_seconds();
    json_t *state = store_state(job, reached, work);
    cx_buffer text = {0};
    cx_write_json_line(cx_seal(state, 0) ? state : NULL, &text);
    json_decref(state);
    cx_error failure;
    if (text.failed && !cx_fail_memory(&failure))
        cx_job_halt(job, &failure);
    cx_job_save(job, cx_buffer_view(&text));
    cx_buffer_free(&text);

    double now = cx_seconds();
    double interval = CX_MIN((now - job->checkpoint.opened) / INTERVALS_SO_FAR, LONGEST_INTERVAL);
    interval = CX_MAX(CX_MAX(interval, SHORTEST_INTERVAL), (now - started) * INTERVAL_IN_SAVES);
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

static bool check_job(const cruxel_job *job, const json_t *state, cx_error *error)
{
    uint64_t saved_hash;
    const char *saved_command = json_string_value(json_object_get(state, "command"));
    if (!saved_command || !cx_load_hash(json_object_get(state, "job"), &saved_hash))
        return cx_fail_damaged_checkpoint(error);
    cx_buffer text = {0};
    bool same = describe_job(job, &text) == saved_hash;
    bool failed = text.failed;
    cx_buffer_free(&text);
    char what[256];
    (void)snprintf(what, sizeof what, "other options or files (%.200s)", saved_command);
    return failed ? cx_fail_memory(error) : same || cx_fail_other_job(error, what);
}

static bool resume_from(cruxel_job *job, const json_t *state, cx_error *error)
{
    json_int_t version = json_integer_value(json_object_get(state, "checkpoint"));
    if (version > CX_CHECKPOINT_VERSION)
        return cx_fail_option_as(
            error, CRUXEL_CODE_LATER_VERSION, "checkpoint",
            "this checkpoint was written by a later cruxel; upgrade to read it");
    cx_milestone reached = {0};
    uint64_t milliseconds;
    if (version < 1 || !cx_is_sealed(state, 0) ||
        !cx_load_count(json_object_get(state, "written"), &reached.written) ||
        !cx_load_count(json_object_get(state, "milliseconds"), &milliseconds) ||
        !load_tally(json_object_get(state, "tally"), &reached.tally))
        return cx_fail_damaged_checkpoint(error);
    if (!check_job(job, state, error))
        return false;
    job->written = reached.written;
    job->tally = reached.tally;
    job->checkpoint.earlier_seconds = (double)milliseconds / 1e3;
    return true;
}

cruxel_status cruxel_job_resume(cruxel_job *job, const void *state, size_t size, uint64_t *written,
                                cruxel_error *error)
{
    cx_error spare;
    error = error ? error : &spare;
    if (!cx_keeps_checkpoints(job) || job->ran || job->checkpoint.resumed) {
        (void)cx_fail_as(error, CRUXEL_CODE_BAD_USAGE, CX_NOWHERE,
                         "a job resumes once: after it is told where to save");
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
    *written = job->written;
    return CRUXEL_OK;
}
