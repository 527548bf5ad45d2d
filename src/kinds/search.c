#include "kinds/search.h"

#include <inttypes.h>

bool cx_search_found(cx_search *search, const cx_goal *goal, const void *solution, size_t size,
                     cx_arena *arena)
{
    if (search->count < (uint64_t)goal->keep) {
        search->solutions[search->count] = cx_arena_copy(arena, solution, size);
        if (!search->solutions[search->count]) {
            search->outcome = CX_FAILED;
            return false;
        }
    }
    search->count++;
    bool wants_more = !goal->listen || goal->listen(goal->listener, solution, size);
    if (wants_more && search->count < goal->limit)
        return true;
    search->outcome = CX_ENOUGH;
    return false;
}

const char *cx_timeout_reason(cx_context *context)
{
    if (cx_limits_cancelled(&context->limits) || !context->options->given.timeout)
        return "interrupted";
    return cx_arena_printf(context->arena, "undecided after %g s", context->options->timeout);
}

const char *cx_search_reason(const cx_search *search, cx_context *context)
{
    if (search->outcome != CX_STOPPED)
        return search->reason ? search->reason : "there is no solution";
    const char *why = cx_timeout_reason(context);
    if (search->count == 0 || !why)
        return why;
    return cx_arena_printf(context->arena, "%s, with %" PRIu64 " solution%s so far", why,
                           search->count, cx_plural(search->count));
}
