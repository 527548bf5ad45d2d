#include "kinds/results.h"

/* The array with room for one more item, or NULL. It doubles when `count` is a power of two. */
static void *with_room(void *items, size_t count, size_t item_size, cx_arena *arena)
{
    if (count & (count - 1))
        return items;
    void *larger = cx_arena_alloc(arena, CX_MAX(2 * count, 1) * item_size);
    return larger && count > 0 ? memcpy(larger, items, count * item_size) : larger;
}

static const char *copy_text(const char *text, cx_arena *arena)
{
    return cx_arena_string(arena, cx_span_of(text));
}

bool cx_add_place(cx_judgement *judgement, const char *place, cx_context *context)
{
    if (!cx_wants(context, CX_DETAILS))
        return true;
    const char **places =
        with_room(judgement->places, judgement->place_count, sizeof *places, context->arena);
    if (!places || context->arena->failed)
        return false;
    judgement->places = places;
    return (places[judgement->place_count++] = copy_text(place, context->arena)) != NULL;
}

static const cx_mark *copy_marks(const cx_mark *marks, size_t count, cx_arena *arena)
{
    cx_mark *copy = cx_arena_alloc(arena, count * sizeof *copy);
    for (size_t i = 0; copy && i < count; i++)
        copy[i] = (cx_mark){copy_text(marks[i].place, arena), copy_text(marks[i].value, arena)};
    return copy;
}

bool cx_add_step(cx_explanation *explanation, const cx_step *step, cx_context *context)
{
    cx_arena *arena = context->arena;
    cx_step *steps = with_room(explanation->steps, explanation->step_count, sizeof *steps, arena);
    if (!steps || arena->failed)
        return false;
    explanation->steps = steps;
    cx_step *copy = &steps[explanation->step_count++];
    *copy = *step;
    copy->sentence = copy_text(step->sentence, arena);
    if (!cx_wants(context, CX_DETAILS))
        copy->place_count = copy->set_count = copy->remove_count = 0;
    const char **places = cx_arena_alloc(arena, copy->place_count * sizeof *places);
    for (size_t i = 0; places && i < copy->place_count; i++)
        places[i] = copy_text(step->places[i], arena);
    copy->places = places;
    copy->sets = copy_marks(step->sets, copy->set_count, arena);
    copy->removes = copy_marks(step->removes, copy->remove_count, arena);
    return !arena->failed;
}

bool cx_add_suggestion(cx_suggestions *list, cx_suggestion suggestion, cx_context *context)
{
    cx_suggestion *items = with_room(list->items, list->count, sizeof *items, context->arena);
    if (!items)
        return false;
    suggestion.slot = copy_text(suggestion.slot, context->arena);
    suggestion.word.data = cx_arena_string(context->arena, suggestion.word);
    list->items = items;
    items[list->count++] = suggestion;
    return !context->arena->failed;
}
