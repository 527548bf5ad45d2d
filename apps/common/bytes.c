#include "common/bytes.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    FIRST_CAPACITY = 512
};

/* Makes room for so many more, and a NUL. */
static bool reserve(bytes *to, size_t size)
{
    if (to->size + size < to->capacity)
        return true;
    size_t capacity = to->size + size + (to->size > FIRST_CAPACITY ? to->size : FIRST_CAPACITY);
    char *larger = realloc(to->data, capacity);
    if (!larger) {
        to->failed = true;
        return false;
    }
    to->data = larger;
    to->capacity = capacity;
    return true;
}

void bytes_add(bytes *to, const void *data, size_t size)
{
    if (!reserve(to, size))
        return;
    if (size > 0)
        memcpy(to->data + to->size, data, size);
    to->size += size;
    to->data[to->size] = '\0';
}

int bytes_format(bytes *to, const char *format, ...)
{
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    int size = vsnprintf(NULL, 0, format, arguments);
    if (size >= 0 && reserve(to, (size_t)size))
        to->size += (size_t)vsnprintf(to->data + to->size, (size_t)size + 1, format, again);
    va_end(again);
    va_end(arguments);
    return size;
}

void bytes_text(bytes *to, const char *text)
{
    bytes_add(to, text, strlen(text));
}

bool bytes_write(void *to, const char *data, size_t size)
{
    bytes_add(to, data, size);
    return !((bytes *)to)->failed;
}

bool bytes_read(bytes *to, int descriptor)
{
    char block[16384];
    ssize_t size;
    while ((size = read(descriptor, block, sizeof block)) > 0)
        bytes_add(to, block, (size_t)size);
    return size == 0 && !to->failed;
}

void bytes_free(bytes *old)
{
    free(old->data);
    *old = (bytes){0};
}
