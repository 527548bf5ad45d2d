/* Memory that is handed out piece by piece and given back all at once. Zero it to begin. */
#ifndef CX_BASE_ARENA_H
#define CX_BASE_ARENA_H

#include <stdarg.h>

#include "base/compiler.h"
#include "base/span.h"

typedef struct cx_arena_block cx_arena_block;

typedef struct cx_arena {
    char *next;
    size_t left;
    cx_arena_block *used;  /* newest first */
    cx_arena_block *spare; /* kept by a rewind, so that steady work stops calling malloc */
    bool failed;           /* an allocation has failed since the last reset */

    /* For megabytes that last: touching small pages would cost more than all the work on them. */
    bool huge_pages;
} cx_arena;

typedef struct cx_arena_mark {
    char *next;
    size_t left;
    cx_arena_block *used;
} cx_arena_mark;

void *cx_arena_grow(cx_arena *arena, size_t size);

/* Not cleared, and aligned to 16 bytes. All of these return NULL when memory runs out. */
static inline void *cx_arena_alloc(cx_arena *arena, size_t size)
{
    /* `left` is a multiple of 16, so what fits still fits when rounded up. */
    if (CX_UNLIKELY(size >= arena->left))
        return cx_arena_grow(arena, size);
    size_t rounded = (size + 15) & ~(size_t)15;
    char *piece = arena->next;
    arena->next += rounded;
    arena->left -= rounded;
    return piece;
}

/* Not cleared, and aligned to a cache line, which suits any vector. */
void *cx_arena_alloc_aligned(cx_arena *arena, size_t size);

/* Cleared. */
void *cx_arena_array(cx_arena *arena, size_t count, size_t item_size);
#define CX_NEW(arena, type, count) ((type *)cx_arena_array(arena, count, sizeof(type)))

/*
 * Adds an item to an array that began empty and grows only in this way, so that its capacity
 * follows from its count. When memory runs out, it gives false and leaves the array as it was.
 */
#define CX_APPEND(arena, items, count, item)                                  \
    (cx_arena_make_room(arena, &(items), (size_t)(count), sizeof *(items)) && \
     ((items)[(count)++] = (item), true))
bool cx_arena_make_room(cx_arena *arena, void *items_pointer, size_t count, size_t item_size);

void *cx_arena_copy(cx_arena *arena, const void *data, size_t size);
char *cx_arena_string(cx_arena *arena, cx_span text);
char *cx_arena_text(cx_arena *arena, const char *text); /* NULL gives NULL */
char *cx_arena_printf(cx_arena *arena, const char *format, ...) CX_PRINTF(2);
char *cx_arena_vprintf(cx_arena *arena, const char *format, va_list arguments);

cx_arena_mark cx_arena_here(const cx_arena *arena);

/* Takes back everything handed out since the mark. */
void cx_arena_rewind(cx_arena *arena, cx_arena_mark mark);
void cx_arena_reset(cx_arena *arena);
void cx_arena_free(cx_arena *arena);

#endif
