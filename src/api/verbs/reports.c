/* The verbs that give one result for each puzzle without a search of the job's own. */
#include "api/result.h"
#include "api/verbs/verbs.h"
#include "kinds/verbs.h"

void cx_explain_item(cx_item item)
{
    cx_explanation found;
    if (cx_explain(cx_item_puzzle(item), &found, cx_item_context(item)))
        cx_conclude(item, &(cx_result){CX_RESULT_EXPLANATION, found.status, found.reason,
                                       .explanation = &found});
    else
        cx_conclude_failure(item, NULL);
}

void cx_rate_item(cx_item item)
{
    cx_rating rating;
    if (!cx_rate(cx_item_puzzle(item), &rating, cx_item_context(item)))
        cx_conclude_failure(item, NULL);
    else if (rating.status != CRUXEL_OK)
        cx_conclude_status(item, rating.status, rating.reason);
    else
        cx_conclude(item, &(cx_result){CX_RESULT_RATING, .rating = &rating});
}

void cx_describe_item(cx_item item)
{
    const cx_facts *facts = cx_describe(cx_item_puzzle(item), cx_item_context(item));
    if (facts)
        cx_conclude(item, &(cx_result){CX_RESULT_INFO, .facts = facts});
    else
        cx_conclude_failure(item, NULL);
}

void cx_convert_item(cx_item item)
{
    cx_conclude(item, &(cx_result){.type = CX_RESULT_PUZZLE});
}
