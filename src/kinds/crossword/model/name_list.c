#include "kinds/crossword/model/name_list.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    MOST_SHOWN = 8,
    ROOM_FOR_ENDING = 32, /* " and 123456 more" */
};

void cx_name_list_add(cx_name_list *list, const char *format, ...)
{
    if (list->count++ > list->shown || list->shown == MOST_SHOWN)
        return;
    char name[sizeof list->text];
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    if (size < 0 || list->size + (size_t)size + ROOM_FOR_ENDING > sizeof list->text)
        return;
    list->size += (size_t)snprintf(list->text + list->size, sizeof list->text - list->size, "%s%s",
                                   list->shown++ > 0 ? ", " : "", name);
}

const char *cx_name_list_text(cx_name_list *list)
{
    list->text[list->size] = '\0';
    if (list->count > list->shown)
        (void)snprintf(list->text + list->size, sizeof list->text - list->size,
                       list->shown > 0 ? " and %d more" : "%d in all", list->count - list->shown);
    return list->text;
}
