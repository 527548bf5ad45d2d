/* Bytes that grow. Zero it to begin. Running out of memory sets `failed` and drops the addition. */
#ifndef APPS_SERVE_BYTES_H
#define APPS_SERVE_BYTES_H

#include <jansson.h>
#include <stdbool.h>

typedef struct bytes {
    char *data; /* with a NUL after it, once anything has been added */
    size_t size, capacity;
    bool failed;
} bytes;

void bytes_add(bytes *to, const void *data, size_t size);
void bytes_text(bytes *to, const char *text);

/* Adds compact JSON, and releases `value`. */
void bytes_json(bytes *to, json_t *value);

/* Adds the rest of a file. */
bool bytes_read(bytes *to, int descriptor);

/* Fits a cruxel_sink whose user is the bytes. */
bool bytes_write(void *to, const char *data, size_t size);

void bytes_free(bytes *old);

/* A JSON string of any text: what is not UTF-8 becomes '?'. */
json_t *json_of_text(const char *text);

#endif
