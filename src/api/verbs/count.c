#include "api/result.h"
#include "api/verbs/searches.h"
#include "api/verbs/verbs.h"

void cx_give_count(cx_item item, const cx_search *search)
{
    cx_result result = {CX_RESULT_COUNT, .number = search->count};
    if (search->outcome == CX_STOPPED) {
        result.status = CRUXEL_TIMEOUT;
        result.reason = cx_search_reason(search, cx_item_context(item));
    } else if (search->count == 0) {
        result.reason = search->reason;
    }
    cx_conclude(item, &result);
}

void cx_count_run(const cx_run *run)
{
    cx_search_run(run, &(cx_goal){.limit = CX_NO_LIMIT}, cx_give_count);
}
