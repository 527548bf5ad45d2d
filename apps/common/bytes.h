/* Bytes that grow. Zero it to begin. Running out of memory sets `failed` and drops the addition. */
#ifndef APPS_COMMON_BYTES_H
#define APPS_COMMON_BYTES_H

#include "common/platform.h"

typedef struct bytes {
    char *data; /* with a NUL after it, once anything has been added */
    size_t size, capacity;
    bool failed;
} bytes;

void bytes_add(bytes *to, const void *data, size_t size);
void bytes_text(bytes *to, const char *text);

/* Returns the size of the text, as printf does. */
int bytes_format(bytes *to, const char *format, ...) PRINTF_LIKE(2);

/* Adds the rest of a file. */
bool bytes_read(bytes *to, int descriptor);

/* Fits a cruxel_sink whose user is the bytes. */
bool bytes_write(void *to, const char *data, size_t size);

void bytes_free(bytes *old);

#endif
