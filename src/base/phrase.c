#include "base/phrase.h"

const char *cx_phrase(cx_arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *phrase = cx_arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return phrase ? phrase : "";
}

const char *cx_phrase_copy(cx_arena *arena, const char *text)
{
    const char *phrase = cx_arena_text(arena, text);
    return phrase ? phrase : "";
}

void cx_list_add(cx_list *list, const char *item)
{
    (void)CX_APPEND(list->arena, list->items, list->count, item);
}

const char *cx_list_join(const cx_list *list, const char *between, const char *before_last)
{
    size_t room = strlen(before_last) + 1;
    for (int i = 0; i < list->count; i++)
        room += strlen(list->items[i]) + strlen(between);
    char *text = cx_arena_array(list->arena, room, 1), *end = text;
    for (int i = 0; text && i < list->count; i++) {
        const char *gap = i == 0 ? "" : i + 1 == list->count ? before_last : between;
        end = cx_put_text(cx_put_text(end, gap), list->items[i]);
    }
    return text ? text : "";
}

const char *cx_list_some(cx_list *list)
{
    enum {
        MOST_BYTES = 200 /* which leaves room in a message for its advice */
    };
    int named = 0;
    for (size_t size = 0; named < list->count && size < MOST_BYTES; named++)
        size += strlen(list->items[named]) + strlen(", ");
    if (named < list->count) {
        list->items[named] = cx_phrase(list->arena, "%d more", list->count - named);
        list->count = named + 1;
    }
    return cx_list_and(list);
}
