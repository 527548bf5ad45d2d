#include <inttypes.h>

#include "api/input/results.h"
#include "api/result.h"
#include "api/verbs/verbs.h"
#include "kinds/verbs.h"

typedef struct attempts {
    cx_file file;
    cx_lines whole;  /* for a lone puzzle */
    cx_buffer lines; /* of cx_lines: one for each puzzle of a list */
} attempts;

/* What `solve --format line` wrote may come back as it is: keep its second field. */
static cx_span without_status(cx_span text)
{
    for (cruxel_status status = CRUXEL_UNIQUE; status <= CRUXEL_SOLVED; status++) {
        cx_span rest = text;
        cx_span field;
        if (cx_next_token(&rest, "\t", &field) && cx_span_is(field, cruxel_status_name(status)) &&
            cx_next_token(&rest, "\t\n", &field))
            return field;
    }
    return text;
}

static void add_attempt(attempts *all, cx_span text, uint64_t line)
{
    cx_buffer_add(&all->lines, &(cx_lines){without_status(text), line, NULL}, sizeof(cx_lines));
}

static bool gather_results(attempts *all, cx_span text, cx_context *context)
{
    cx_lines lines = cx_lines_of(text);
    for (cx_record record; cx_results_cut(&lines, true, text.data, &record);) {
        cx_span puzzle, solution;
        if (!cx_results_unpack(cx_extent_in(record.body, text.data), context->arena, &puzzle,
                               &solution, &context->error))
            return false;
        all->whole = cx_lines_of(solution.size > 0 ? solution : puzzle);
        add_attempt(all, all->whole.rest, 1);
    }
    return true;
}

static bool gather_attempts(attempts *all, cx_source *source, cx_context *context)
{
    if (!cx_source_read_all(source, context))
        return false;
    cx_span text = cx_source_window(source);
    all->whole = cx_lines_of(without_status(text));
    if (source->json && !gather_results(all, text, context))
        return false;
    cx_lines lines = cx_lines_of(text);
    for (cx_line line; !source->json && cx_lines_next_filled(&lines, &line);)
        add_attempt(all, line.text, line.number);
    return !all->lines.failed || cx_fail_memory(&context->error);
}

void cx_check_item(cx_item item)
{
    const attempts *all = item.worker->job->verb_state;
    cx_context *context = cx_item_context(item);
    uint64_t number = cx_item_number(item);
    if (!item.worker->output.alone && number > CX_BUFFER_COUNT(&all->lines, cx_lines)) {
        (void)cx_fail_as(&context->error, CRUXEL_CODE_BAD_USAGE, CX_NOWHERE,
                         "%s has no line for puzzle %" PRIu64, all->file.name, number);
        cx_conclude_failure(item, NULL);
        return;
    }
    cx_lines attempt =
        item.worker->output.alone ? all->whole : CX_BUFFER_ITEMS(&all->lines, cx_lines)[number - 1];

    cx_judgement found;
    if (cx_check(item.puzzle, attempt, &found, context))
        cx_conclude(item, &(cx_result){CX_RESULT_JUDGEMENT, found.status, found.reason,
                                       .judgement = &found});
    else
        cx_conclude_failure(item, all->file.name);
}

void cx_run_check(cruxel_job *job)
{
    size_t count;
    const cx_input *inputs = cx_job_inputs(job, &count);
    if (count != 2) {
        (void)cx_fail_as(&job->failure, CRUXEL_CODE_BAD_USAGE, CX_NOWHERE,
                         "check takes two inputs: a puzzle, then an attempt");
        return;
    }
    cx_workspace space;
    cx_workspace_open(&space, &job->engine);
    cx_source source;
    cx_source_open(&source, &inputs[1]);
    attempts all = {.file = {.name = inputs[1].name}};
    if (gather_attempts(&all, &source, &space.context)) {
        job->verb_state = &all;
        cx_answer_first(job, 1);
    } else {
        cx_failure_status(&space.context);
        cx_blame_file(&space.context.error, &all.file);
        cx_job_halt(job, &space.context.error);
    }
    cx_buffer_free(&all.lines);
    cx_source_close(&source);
    cx_workspace_close(&space);
}
