#include "deduce/step.h"

/* Returns the list, which doubles whenever its count is a power of two. */
static const void *append(cx_arena *arena, const void *items, size_t *count, const void *item,
                          size_t size)
{
    bool is_full = (*count & (*count - 1)) == 0;
    char *room = is_full ? cx_arena_alloc(arena, CX_MAX(2 * *count, 1) * size) : (char *)items;
    if (!room)
        return items;
    if (is_full && *count > 0)
        memcpy(room, items, *count * size);
    memcpy(room + (*count)++ * size, item, size);
    return room;
}

void cx_step_look_at(cx_step *step, const char *place, cx_arena *arena)
{
    step->places = append(arena, step->places, &step->place_count, &place, sizeof place);
}

void cx_step_set(cx_step *step, cx_mark mark, cx_arena *arena)
{
    step->sets = append(arena, step->sets, &step->set_count, &mark, sizeof mark);
}

void cx_step_remove(cx_step *step, cx_mark mark, cx_arena *arena)
{
    step->removes = append(arena, step->removes, &step->remove_count, &mark, sizeof mark);
}
