#include "kinds/results.h"

bool cx_add_place(cx_judgement *judgement, const char *place, cx_context *context)
{
    cx_arena *arena = context->arena;
    if (!cx_wants(context, CX_DETAILS))
        return true;
    return CX_APPEND(arena, judgement->places, judgement->place_count,
                     cx_arena_text(arena, place)) &&
           !arena->failed;
}

static cx_mark *copy_marks(const cx_mark *marks, size_t count, cx_arena *arena)
{
    cx_mark *copy = cx_arena_alloc(arena, count * sizeof *copy);
    for (size_t i = 0; copy && i < count; i++)
        copy[i] =
            (cx_mark){cx_arena_text(arena, marks[i].place), cx_arena_text(arena, marks[i].value)};
    return copy;
}

bool cx_add_step(cx_explanation *explanation, const cx_step *step, cx_context *context)
{
    cx_arena *arena = context->arena;
    if (arena->failed || !CX_APPEND(arena, explanation->steps, explanation->step_count, *step))
        return false;
    cx_step *copy = &explanation->steps[explanation->step_count - 1];
    copy->sentence = cx_arena_text(arena, step->sentence);
    if (!cx_wants(context, CX_DETAILS))
        copy->place_count = copy->set_count = copy->remove_count = 0;
    const char **places = cx_arena_alloc(arena, copy->place_count * sizeof *places);
    for (size_t i = 0; places && i < copy->place_count; i++)
        places[i] = cx_arena_text(arena, step->places[i]);
    copy->places = places;
    copy->sets = copy_marks(step->sets, copy->set_count, arena);
    copy->removes = copy_marks(step->removes, copy->remove_count, arena);
    return !arena->failed;
}
