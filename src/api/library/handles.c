#include "api/library/handles.h"

#include <stdalign.h>

/* It lives in its own arena. */
typedef struct owned_value {
    cx_arena arena;
    alignas(16) char bytes[];
} owned_value;

static void *hand_over(cx_arena *arena, const void *value, size_t size)
{
    owned_value *owned = arena->failed ? NULL : cx_arena_alloc(arena, sizeof *owned + size);
    if (!owned)
        return NULL;
    owned->arena = *arena;
    *arena = (cx_arena){0};
    return memcpy(owned->bytes, value, size);
}

void *cx_hand_over(cx_context *context, const void *value, size_t size, cruxel_error *error)
{
    void *owned = value ? hand_over(context->arena, value, size) : NULL;
    if (!owned)
        cx_pass_failure(context, error);
    cx_arena_free(context->arena);
    return owned;
}

char *cx_hand_over_text(cx_buffer *text)
{
    cx_arena arena = {0};
    cx_buffer_char(text, '\0');
    char *owned = text->failed ? NULL : hand_over(&arena, text->data, text->size);
    cx_buffer_free(text);
    return owned;
}

void cruxel_free(void *result)
{
    if (!result)
        return;
    cx_arena arena = ((owned_value *)result - 1)->arena;
    cx_arena_free(&arena);
}
