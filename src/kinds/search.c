#include "kinds/search.h"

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
