#include "serve/bytes.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    FIRST_CAPACITY = 512
};

void bytes_add(bytes *to, const void *data, size_t size)
{
    if (to->size + size >= to->capacity) {
        size_t capacity = to->size + size + (to->size > FIRST_CAPACITY ? to->size : FIRST_CAPACITY);
        char *larger = realloc(to->data, capacity);
        if (!larger) {
            to->failed = true;
            return;
        }
        to->data = larger;
        to->capacity = capacity;
    }
    if (size > 0)
        memcpy(to->data + to->size, data, size);
    to->size += size;
    to->data[to->size] = '\0';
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

static int add_dumped(const char *text, size_t size, void *to)
{
    return bytes_write(to, text, size) ? 0 : -1;
}

void bytes_json(bytes *to, json_t *value)
{
    /* In ASCII, so that it may also go in a header. */
    size_t style = JSON_COMPACT | JSON_ENCODE_ANY | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(6);
    to->failed |= !value || json_dump_callback(value, add_dumped, to, style) != 0;
    json_decref(value);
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

json_t *json_of_text(const char *text)
{
    json_t *string = json_string(text);
    char *copy = string ? NULL : strdup(text);
    if (!copy)
        return string;
    for (char *c = copy; *c != '\0'; c++)
        *c = (unsigned char)*c < 0x80 ? *c : '?';
    string = json_string(copy);
    free(copy);
    return string;
}
