/* The built-in word list and clues, which are loaded on first use. Each is a gzip file. */
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "host.h"

enum {
    ALIGNMENT = 64,
    SMALLEST_GZIP = 18,
    LARGEST_FILE = 1 << 26,
    GZIP_WINDOW_BITS = 16 + MAX_WBITS,
};

typedef struct loaded_file {
    const char *name;
    unsigned char *data;
    size_t size;
} loaded_file;

/* A gzip file ends with its inflated size, in the module's own byte order. */
static size_t inflated_size(const unsigned char *packed, size_t packed_size)
{
    uint32_t size = 0;
    if (packed_size >= SMALLEST_GZIP)
        memcpy(&size, packed + packed_size - sizeof size, sizeof size);
    return size;
}

/* zlib's checksum catches a cut download, and a server that answers every path with a page. */
static void load(loaded_file *file)
{
    size_t packed_size;
    unsigned char *packed = host_load(file->name, &packed_size);
    file->size = inflated_size(packed, packed_size);
    if (file->size == 0 || file->size > LARGEST_FILE)
        host_damaged(file->name);
    file->data = aligned_alloc(ALIGNMENT, (file->size / ALIGNMENT + 1) * ALIGNMENT);
    z_stream stream = {.next_in = packed,
                       .avail_in = (uInt)packed_size,
                       .next_out = file->data,
                       .avail_out = (uInt)file->size};
    if (!file->data || inflateInit2(&stream, GZIP_WINDOW_BITS) != Z_OK)
        host_exhausted();
    if (inflate(&stream, Z_FINISH) != Z_STREAM_END)
        host_damaged(file->name);
    inflateEnd(&stream);
    free(packed);
}

const char *cruxel_host_file(const char *name, size_t *size)
{
    static loaded_file files[] = {{.name = "english"}, {.name = "clues"}};
    loaded_file *file = files;
    while (strcmp(file->name, name) != 0)
        file++;
    if (!file->data)
        load(file);
    *size = file->size;
    return (const char *)file->data;
}
