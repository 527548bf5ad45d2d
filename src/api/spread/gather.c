#include "api/spread/gather.h"

#include <inttypes.h>

#include "api/input/results.h"

enum {
    RECORDS_AT_ONCE = 256
};

/* One result, with its place for messages. */
typedef struct part_result {
    json_t *result;
    const cx_batch *batch;
    size_t record;
    uint64_t line;
} part_result;

static bool fail_at(const cx_gathering *gathering, const part_result *at, cruxel_code code,
                    const char *fault)
{
    return cx_fail_as(&gathering->worker->space.context.error, code, CX_NOWHERE,
                      "%s:%" PRIu64 ": %s", at->batch->source_name, at->line, fault);
}

static bool has_status(const part_result *at, cruxel_status status)
{
    const char *name = json_string_value(json_object_get(at->result, "status"));
    return name && strcmp(name, cruxel_status_name(status)) == 0;
}

static bool answers(cx_gathering *gathering, const part_result *at, unsigned questions)
{
    gathering->questions = questions & (gathering->questions ? gathering->questions : questions);
    return gathering->questions != 0 ||
           fail_at(gathering, at, CRUXEL_CODE_BAD_USAGE,
                   "this result answers another question than those before it; give every part "
                   "the same one of count, solve and solve --all");
}

static bool finish_part(cx_gathering *gathering, const part_result *at, uint64_t solutions)
{
    cx_context *context = &gathering->worker->space.context;
    cx_finished_part part = {.source_name = at->batch->source_name, .line = at->line};
    if (!cx_path_read(json_object_get(at->result, "part"), &part.path, context->arena,
                      &context->error))
        return context->error.status == CRUXEL_INVALID &&
               fail_at(gathering, at, cruxel_error_code(&context->error),
                       "this result is damaged, or from a later cruxel");
    if (solutions > UINT64_MAX - gathering->solutions)
        return fail_at(gathering, at, CRUXEL_CODE_OVER_LIMIT,
                       "the total is past the limit of 64 bits");
    gathering->solutions += solutions;
    return CX_APPEND(context->arena, gathering->finished, gathering->finished_count, part);
}

/* ---- Listings ---- */

/* Its solutions have gone out, so it cannot be passed over as an unfinished count can. */
static bool fail_cut_short(const cx_gathering *gathering, const part_result *at)
{
    return fail_at(gathering, at, CRUXEL_CODE_INCOMPLETE,
                   "a part's list of solutions is cut short here; run it again with --all");
}

static bool continues_listing(const cx_gathering *gathering, const part_result *at, uint64_t before)
{
    uint64_t part = cx_hash_of_json(json_object_get(at->result, "part"));
    return before == gathering->listed && (before == 0 || part == gathering->listing);
}

static bool take_listed_solution(cx_gathering *gathering, const part_result *at, uint64_t number)
{
    if (!continues_listing(gathering, at, number - 1))
        return fail_cut_short(gathering, at);
    gathering->listing = cx_hash_of_json(json_object_get(at->result, "part"));
    gathering->listed = number;
    gathering->list(gathering->worker, at->result, gathering->solutions + number);
    return true;
}

static bool end_listing(cx_gathering *gathering, const part_result *at, uint64_t listed)
{
    if (!has_status(at, CRUXEL_OK) || !continues_listing(gathering, at, listed))
        return fail_cut_short(gathering, at);
    gathering->listed = 0;
    return finish_part(gathering, at, listed);
}

/* ---- Any result ---- */

static bool take_solution(cx_gathering *gathering, const part_result *at)
{
    if (!gathering->first_solution)
        gathering->first_solution = json_incref(at->result);
    gathering->unproved |= has_status(at, CRUXEL_SOLVED);
    return finish_part(gathering, at, has_status(at, CRUXEL_MULTIPLE) ? 2 : 1);
}

/* A result that is none of these, such as a timeout, leaves its part unfinished. */
static bool take_result(cx_gathering *gathering, const part_result *at)
{
    uint64_t number;
    bool has_solution = json_is_string(json_object_get(at->result, "solution"));
    if (has_solution && cx_load_count(json_object_get(at->result, "number"), &number))
        return answers(gathering, at, CX_ASKED_ALL) && take_listed_solution(gathering, at, number);
    if (cx_load_count(json_object_get(at->result, "listed"), &number))
        return answers(gathering, at, CX_ASKED_ALL) && end_listing(gathering, at, number);
    if (gathering->listed > 0)
        return fail_cut_short(gathering, at);
    if (cx_load_count(json_object_get(at->result, "count"), &number))
        return answers(gathering, at, CX_ASKED_COUNT) && finish_part(gathering, at, number);
    if (has_status(at, CRUXEL_NONE))
        return answers(gathering, at, CX_ASKED_ONE | CX_ASKED_ALL) && finish_part(gathering, at, 0);
    if (has_solution && !has_status(at, CRUXEL_TIMEOUT))
        return answers(gathering, at, CX_ASKED_ONE) && take_solution(gathering, at);
    return true;
}

/* A solution's puzzle may be the filled one, so any other is better. */
static bool learn_puzzle(cx_gathering *gathering, const part_result *at)
{
    bool is_filled = json_object_get(at->result, "solution") != NULL;
    if (gathering->puzzle && (is_filled || !gathering->puzzle_is_filled))
        return true;
    cx_context *context = &gathering->worker->space.context;
    gathering->puzzle = cx_batch_parse(at->batch, at->record, context);
    gathering->puzzle_is_filled = is_filled;
    if (gathering->puzzle || cx_failure_status(context) != CRUXEL_INVALID)
        return gathering->puzzle != NULL;
    cx_error cause = context->error;
    return fail_at(gathering, at, cruxel_error_code(&cause), cause.message);
}

/* What a failed run leaves behind only makes its part missing. Part files may be among it. */
static bool take_record(cx_gathering *gathering, part_result *at, const char **warned_of)
{
    cx_context *context = &gathering->worker->space.context;
    const cx_record *record = &at->batch->records[at->record];
    if (record->form == CX_RECORD_JSON)
        at->result =
            cx_results_load(cx_extent_in(record->body, at->batch->text.data), &context->error);
    if (context->error.status == CRUXEL_NO_MEMORY)
        return false;
    context->error.status = CRUXEL_OK;
    const json_t *part = json_object_get(at->result, "part");
    if (part)
        return json_object_get(part, "positions") ||
               (learn_puzzle(gathering, at) && take_result(gathering, at));
    if (*warned_of != at->batch->source_name)
        cx_warn(&context->warnings, at->batch->source_name, (cx_place){at->line, 1},
                "this is not the JSON result of a part, so it is passed over");
    *warned_of = at->batch->source_name;
    return true;
}

bool cx_gather(cx_gathering *gathering)
{
    cx_context *context = &gathering->worker->space.context;
    const cruxel_job *job = gathering->worker->job;
    cx_reader reader;
    cx_reader_open(&reader, job->inputs, job->input_count);
    cx_batch batch = {0};
    const char *warned_of = NULL;
    part_result at = {.batch = &batch};
    cx_budget budget = cx_budget_start(&context->limits);
    bool sound = true;
    while (sound && cx_reader_take(&reader, RECORDS_AT_ONCE, &batch, context)) {
        for (size_t i = 0; sound && i < batch.count; i++) {
            at = (part_result){NULL, &batch, i, cx_batch_line(&batch, i)};
            sound = take_record(gathering, &at, &warned_of);
            json_decref(at.result);
        }
        cx_worker_flush(gathering->worker);
        sound = sound && (cx_budget_poll(&budget) || cx_fail_timeout(&context->error));
    }
    sound = sound && context->error.status == CRUXEL_OK;
    if (sound && gathering->listed > 0)
        sound = fail_cut_short(gathering, &at);
    cx_batch_free(&batch);
    cx_reader_close(&reader);
    return sound;
}
