#include <inttypes.h>

#include "api/input/results.h"
#include "api/result.h"
#include "api/verbs/verbs.h"
#include "kinds/verbs.h"

typedef struct attempts {
    cx_file file;
    cx_lines whole;  /* for a lone puzzle */
    cx_lines *lines; /* one for each puzzle of a list */
    size_t count;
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

static void add_attempt(attempts *all, cx_span text, uint64_t line, cx_arena *arena)
{
    (void)CX_APPEND(arena, all->lines, all->count, ((cx_lines){without_status(text), line, NULL}));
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
        add_attempt(all, all->whole.rest, 1, context->arena);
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
        add_attempt(all, line.text, line.number, context->arena);
    return !context->arena->failed;
}

void cx_check_item(cx_item item)
{
    const attempts *all = item.worker->job->verb_state;
    cx_context *context = cx_item_context(item);
    uint64_t number = cx_item_number(item);
    if (!item.worker->output.alone && number > all->count) {
        (void)cx_fail_usage(&context->error, "%s has no line for puzzle %" PRIu64, all->file.name,
                            number);
        cx_conclude_failure(item, NULL);
        return;
    }
    cx_lines attempt = item.worker->output.alone ? all->whole : all->lines[number - 1];

    cx_judgement found;
    if (cx_check(cx_item_puzzle(item), attempt, &found, context))
        cx_conclude(item, &(cx_result){CX_RESULT_JUDGEMENT, found.status, found.reason,
                                       .judgement = &found});
    else
        cx_conclude_failure(item, all->file.name);
}

bool cx_run_check(cruxel_job *job, cx_context *context)
{
    if (job->input_count != 2)
        return cx_fail_usage(&context->error, "check takes two inputs: a puzzle, then an attempt");
    const cx_input *attempt = &job->inputs[--job->input_count];
    cx_source source;
    cx_source_open(&source, attempt);
    attempts all = {.file = {.name = attempt->name}};
    job->verb_state = &all;
    bool ran = gather_attempts(&all, &source, context) ? cx_answer_each(job, context)
                                                       : cx_blame_file(&context->error, &all.file);
    cx_source_close(&source);
    return ran;
}
