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
    const cx_puzzle *puzzle = cx_item_puzzle(item);
    cx_context *context = cx_item_context(item);
    bool audits = context->options->needless && puzzle->kind->digits;
    cruxel_needless needless = {0};
    const cx_facts *facts = NULL;
    if (!audits || cx_find_needless(puzzle, &needless, context))
        facts = cx_describe(puzzle, audits ? &needless : NULL, context);
    if (facts)
        cx_conclude(item,
                    &(cx_result){CX_RESULT_INFO, needless.status, needless.reason, .facts = facts});
    else
        cx_conclude_failure(item, NULL);
}

static void give_candidates(cx_item item)
{
    cx_true_candidates result;
    if (!cx_find_candidates(cx_item_puzzle(item), &result, cx_item_context(item))) {
        cx_conclude_failure(item, NULL);
        return;
    }
    item.worker->chunk->tally.nodes += result.nodes;
    cx_conclude(item, &(cx_result){CX_RESULT_CANDIDATES, result.found.status, result.found.reason,
                                   .facts = result.facts});
}

void cx_suggest_item(cx_item item)
{
    (cx_item_puzzle(item)->kind->candidates ? give_candidates : cx_suggest_words)(item);
}

void cx_convert_item(cx_item item)
{
    cx_conclude(item, &(cx_result){.type = CX_RESULT_PUZZLE});
}
