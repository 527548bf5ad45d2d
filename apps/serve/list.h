/* A doubly linked list whose links lie within its items. The list itself is one more link. */
#ifndef APPS_SERVE_LIST_H
#define APPS_SERVE_LIST_H

#include <stddef.h>

typedef struct list_link {
    struct list_link *previous, *next;
    void *item; /* NULL in the list's own link */
} list_link;

static inline void list_init(list_link *list)
{
    *list = (list_link){list, list, NULL};
}

static inline void list_append(list_link *list, list_link *link, void *item)
{
    *link = (list_link){list->previous, list, item};
    list->previous->next = link;
    list->previous = link;
}

static inline void list_remove(list_link *link)
{
    link->previous->next = link->next;
    link->next->previous = link->previous;
}

/* The first item of a list, or the one after an item's link; NULL if there is none. */
static inline void *list_next(const list_link *link)
{
    return link->next->item;
}

#endif
