#include "api/result.h"
#include "api/verbs/verbs.h"

static void convert_item(cx_item item, const void *details)
{
    (void)details;
    const cruxel_job *job = item.worker->job;
    if (job->layout == CX_LAYOUT_JSON) {
        cx_result_status(item, CRUXEL_OK, NULL);
        return;
    }
    if (job->layout == CX_LAYOUT_TEXT && !job->target && cx_item_number(item) > 1)
        cx_buffer_text(&item.worker->chunk->out, "===\n");
    if (cx_write_puzzle(item.worker, item.puzzle, NULL, cx_item_number(item)))
        cx_result_count(item, CRUXEL_OK);
}

void cx_run_convert(cruxel_job *job)
{
    cx_answer_each(job, CX_ALL_INPUTS, (cx_answerer){.item = convert_item});
}
