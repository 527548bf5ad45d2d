/* The verbs that give one result for each puzzle without a search of the job's own. */
#include "api/result.h"
#include "api/verbs/verbs.h"
#include "kinds/verbs.h"

static void explain_item(cx_item item, const void *details)
{
    (void)details;
    cx_explanation found;
    if (cx_explain(item.puzzle, &found, cx_item_context(item)))
        cx_conclude(item, &(cx_result){CX_RESULT_EXPLANATION, found.status, found.reason,
                                       .explanation = &found});
    else
        cx_conclude_failure(item, NULL);
}

void cx_run_explain(cruxel_job *job)
{
    cx_answer_each(job, CX_ALL_INPUTS, (cx_handler){.item = explain_item});
}

static void rate_item(cx_item item, const void *details)
{
    (void)details;
    cx_rating rating;
    if (!cx_rate(item.puzzle, &rating, cx_item_context(item)))
        cx_conclude_failure(item, NULL);
    else if (rating.status != CRUXEL_OK)
        cx_conclude_status(item, rating.status, rating.reason);
    else
        cx_conclude(item, &(cx_result){CX_RESULT_RATING, .rating = &rating});
}

void cx_run_rate(cruxel_job *job)
{
    cx_answer_each(job, CX_ALL_INPUTS, (cx_handler){.item = rate_item});
}

static void describe_item(cx_item item, const void *details)
{
    (void)details;
    const cx_facts *facts = cx_describe(item.puzzle, cx_item_context(item));
    if (facts)
        cx_conclude(item, &(cx_result){CX_RESULT_INFO, .facts = facts});
    else
        cx_conclude_failure(item, NULL);
}

void cx_run_info(cruxel_job *job)
{
    cx_answer_each(job, CX_ALL_INPUTS, (cx_handler){.item = describe_item});
}

static void convert_item(cx_item item, const void *details)
{
    (void)details;
    cx_conclude(item, &(cx_result){.type = CX_RESULT_PUZZLE});
}

void cx_run_convert(cruxel_job *job)
{
    cx_answer_each(job, CX_ALL_INPUTS, (cx_handler){.item = convert_item});
}
