/*
 * Bytes that grow. Zero it to begin. Running out of memory sets `failed` and drops the addition,
 * so a writer need not check each step: the owner checks once at the end.
 */
#ifndef CX_BASE_BUFFER_H
#define CX_BASE_BUFFER_H

#include "base/arena.h"

typedef struct cx_buffer {
    char *data;
    size_t size, capacity;
    bool failed;
} cx_buffer;

bool cx_buffer_grow(cx_buffer *buffer, size_t extra);

/* Makes room for `extra` more bytes without using it. */
static inline bool cx_buffer_reserve(cx_buffer *buffer, size_t extra)
{
    return extra < buffer->capacity - buffer->size || cx_buffer_grow(buffer, extra);
}

/* Adds `size` bytes for the caller to fill, or returns NULL. */
static inline char *cx_buffer_extend(cx_buffer *buffer, size_t size)
{
    if (CX_UNLIKELY(!cx_buffer_reserve(buffer, size)))
        return NULL;
    buffer->size += size;
    return buffer->data + buffer->size - size;
}

static inline void cx_buffer_add(cx_buffer *buffer, const void *data, size_t size)
{
    char *room = size > 0 ? cx_buffer_extend(buffer, size) : NULL;
    if (room)
        memcpy(room, data, size);
}

static inline void cx_buffer_char(cx_buffer *buffer, char c)
{
    cx_buffer_add(buffer, &c, 1);
}

static inline void cx_buffer_text(cx_buffer *buffer, const char *text)
{
    cx_buffer_add(buffer, text, strlen(text));
}

static inline void cx_buffer_span(cx_buffer *buffer, cx_span span)
{
    cx_buffer_add(buffer, span.data, span.size);
}

static inline cx_span cx_buffer_view(const cx_buffer *buffer)
{
    return (cx_span){buffer->data ? buffer->data : "", buffer->size};
}

void cx_buffer_repeat(cx_buffer *buffer, const char *text, size_t times);
void cx_buffer_number(cx_buffer *buffer, uint64_t number);
void cx_buffer_printf(cx_buffer *buffer, const char *format, ...) CX_PRINTF(2);

/* Adds users' text with spaces for its tabs and line feeds, so that it stays in its field. */
void cx_buffer_field(cx_buffer *buffer, const char *text);

/* Writes `scaled` / 10^decimals with a point, whatever the locale: (23, 1) gives "2.3". */
void cx_buffer_decimal(cx_buffer *buffer, int64_t scaled, int decimals);

/* The contents with a NUL after them, until the next addition. */
const char *cx_buffer_string(cx_buffer *buffer);

/* Frees the buffer, and returns its contents with a NUL after them in the arena; or NULL. */
void *cx_buffer_keep(cx_buffer *buffer, cx_arena *arena);

void cx_buffer_drop_front(cx_buffer *buffer, size_t size);
void cx_buffer_free(cx_buffer *buffer);

/* A buffer also serves as a growing array of one type. */
#define CX_BUFFER_PUSH(buffer, type) ((type *)(void *)cx_buffer_extend(buffer, sizeof(type)))
#define CX_BUFFER_ITEMS(buffer, type) ((type *)(void *)(buffer)->data)
#define CX_BUFFER_COUNT(buffer, type) ((buffer)->size / sizeof(type))

#endif
