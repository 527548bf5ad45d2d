/*
 * The parts of a sentence, built in an arena. A phrase is never NULL: when memory runs out it is
 * empty, and the arena's `failed` says so, which the caller checks once at the end.
 */
#ifndef CX_BASE_PHRASE_H
#define CX_BASE_PHRASE_H

#include "base/arena.h"

const char *cx_phrase(cx_arena *arena, const char *format, ...) CX_PRINTF(2);
const char *cx_phrase_copy(cx_arena *arena, const char *text);

/* Phrases that are to be joined. Set `arena`, and zero the rest. */
typedef struct cx_list {
    cx_arena *arena;
    const char **items;
    int count;
} cx_list;

/* The item is not copied, so it must last until the list is joined. */
void cx_list_add(cx_list *list, const char *item);

const char *cx_list_join(const cx_list *list, const char *between, const char *before_last);

typedef const char *cx_joiner(const cx_list *list);

/* "a, b and c". */
static inline const char *cx_list_and(const cx_list *list)
{
    return cx_list_join(list, ", ", " and ");
}

/* As cx_list_and, but a list too long for a message is cut down to "a, b and 7 more". */
const char *cx_list_some(cx_list *list);

/* "a, b or c". */
static inline const char *cx_list_or(const cx_list *list)
{
    return cx_list_join(list, ", ", " or ");
}

#endif
