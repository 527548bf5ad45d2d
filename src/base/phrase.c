#include "base/phrase.h"

typedef struct cx_listed_phrase {
    cx_span text;
    struct cx_listed_phrase *previous;
} cx_listed_phrase;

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
    const char *phrase = cx_arena_string(arena, cx_span_of(text));
    return phrase ? phrase : "";
}

void cx_list_add(cx_list *list, const char *item)
{
    cx_listed_phrase added = {cx_span_of(item), list->last};
    list->last = cx_arena_copy(list->arena, &added, sizeof added);
    list->count++;
}

/* The items are linked backwards, so the text is written from its end. */
const char *cx_list_join(const cx_list *list, const char *between, const char *before_last)
{
    size_t room = strlen(before_last) + 1;
    for (const cx_listed_phrase *item = list->last; item; item = item->previous)
        room += item->text.size + strlen(between);
    char *text = cx_arena_array(list->arena, room, 1);
    if (!text)
        return "";
    text += room - 1;
    for (const cx_listed_phrase *item = list->last; item; item = item->previous) {
        cx_span gap = cx_span_of(!item->previous ? "" : item == list->last ? before_last : between);
        text -= gap.size + item->text.size;
        memcpy(text, gap.data, gap.size);
        memcpy(text + gap.size, item->text.data, item->text.size);
    }
    return text;
}
