#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FIRST_CAPACITY = 256
};

bool cx_buffer_grow(cx_buffer *buffer, size_t extra)
{
    size_t capacity =
        CX_MAX(CX_MAX(buffer->size + extra + 1, 2 * buffer->capacity), FIRST_CAPACITY);
    char *data = extra < SIZE_MAX / 4 ? realloc(buffer->data, capacity) : NULL;
    if (!data) {
        buffer->failed = true;
        return false;
    }
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

void cx_buffer_repeat(cx_buffer *buffer, const char *text, size_t times)
{
    for (size_t i = 0; i < times; i++)
        cx_buffer_text(buffer, text);
}

void cx_buffer_field(cx_buffer *buffer, const char *text)
{
    for (; *text != '\0'; text++)
        cx_buffer_char(buffer, cx_is_space(*text) ? ' ' : *text);
}

static void add_padded_number(cx_buffer *buffer, uint64_t number, int width)
{
    char digits[20];
    char *first = digits + sizeof digits;
    for (int i = 0; i < width || number > 0; i++, number /= 10)
        *--first = (char)('0' + number % 10);
    cx_buffer_span(buffer, cx_span_between(first, digits + sizeof digits));
}

void cx_buffer_number(cx_buffer *buffer, uint64_t number)
{
    if (number < 10)
        cx_buffer_char(buffer, (char)('0' + number));
    else
        add_padded_number(buffer, number, 1);
}

void cx_buffer_decimal(cx_buffer *buffer, int64_t scaled, int decimals)
{
    uint64_t size = scaled < 0 ? -(uint64_t)scaled : (uint64_t)scaled;
    uint64_t unit = 1;
    for (int i = 0; i < decimals; i++)
        unit *= 10;
    if (scaled < 0)
        cx_buffer_char(buffer, '-');
    cx_buffer_number(buffer, size / unit);
    if (decimals > 0) {
        cx_buffer_char(buffer, '.');
        add_padded_number(buffer, size % unit, decimals);
    }
}

void cx_buffer_printf(cx_buffer *buffer, const char *format, ...)
{
    /* If the text does not fit, the first try tells how much room it needs. */
    for (size_t needed = 0; cx_buffer_reserve(buffer, needed);) {
        size_t room = buffer->capacity - buffer->size;
        va_list arguments;
        va_start(arguments, format);
        int length = vsnprintf(buffer->data + buffer->size, room, format, arguments);
        va_end(arguments);
        needed = (size_t)CX_MAX(length, 0);
        if (needed < room) {
            buffer->size += needed;
            return;
        }
    }
}

const char *cx_buffer_string(cx_buffer *buffer)
{
    if (!cx_buffer_reserve(buffer, 0))
        return "";
    buffer->data[buffer->size] = '\0';
    return buffer->data;
}

void *cx_buffer_keep(cx_buffer *buffer, cx_arena *arena)
{
    char *copy = buffer->failed ? NULL : cx_arena_string(arena, cx_buffer_view(buffer));
    arena->failed |= buffer->failed;
    cx_buffer_free(buffer);
    return copy;
}

void cx_buffer_drop_front(cx_buffer *buffer, size_t size)
{
    if (size == 0)
        return;
    buffer->size -= size;
    memmove(buffer->data, buffer->data + size, buffer->size);
}

void cx_buffer_free(cx_buffer *buffer)
{
    free(buffer->data);
    *buffer = (cx_buffer){0};
}
