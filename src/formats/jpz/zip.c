/* Reading a zip archive that is in memory. */
#include "formats/jpz/jpz.h"

#include <errno.h>
#include <minizip/unzip.h>

#include "formats/format.h"

enum {
    CHUNK = 1 << 16,
    MOST_FILES = 1000,
};

bool cx_is_zip(cx_span bytes)
{
    return bytes.size >= 4 && memcmp(bytes.data, "PK\3\4", 4) == 0;
}

/* ---- The file that minizip sees ---- */

typedef struct memory_file {
    cx_span bytes;
    size_t position;
} memory_file;

static void *open_memory(void *file, const void *name, int mode)
{
    (void)name, (void)mode;
    return file;
}

static uLong read_memory(void *unused, void *stream, void *into, uLong size)
{
    (void)unused;
    memory_file *file = stream;
    size = CX_MIN(size, file->bytes.size - file->position);
    memcpy(into, file->bytes.data + file->position, size);
    file->position += size;
    return size;
}

static ZPOS64_T tell_memory(void *unused, void *stream)
{
    (void)unused;
    return ((memory_file *)stream)->position;
}

static long seek_memory(void *unused, void *stream, ZPOS64_T offset, int origin)
{
    (void)unused;
    memory_file *file = stream;
    size_t from = origin == ZLIB_FILEFUNC_SEEK_END   ? file->bytes.size
                  : origin == ZLIB_FILEFUNC_SEEK_CUR ? file->position
                                                     : 0;
    if (offset > file->bytes.size - from)
        return -1;
    file->position = from + offset;
    return 0;
}

static int do_nothing(void *unused, void *stream)
{
    (void)unused, (void)stream;
    return 0;
}

/* ---- Unzipping ---- */

/* minizip reports a failed allocation as it does a bad file. */
static bool damaged(cx_error *error)
{
    if (errno == ENOMEM)
        return cx_fail_memory(error);
    return cx_fail(error, CX_NOWHERE,
                   "this zip file is damaged, cut short or encrypted; get a whole copy of it");
}

static bool unzip_current(unzFile zip, cx_buffer *contents, size_t *total, cx_error *error)
{
    if (unzOpenCurrentFile(zip) != UNZ_OK)
        return damaged(error);
    int size = 0;
    while (*total <= CX_FORMAT_MAX_SIZE && cx_buffer_reserve(contents, CHUNK) &&
           (size = unzReadCurrentFile(zip, contents->data + contents->size, CHUNK)) > 0) {
        contents->size += (size_t)size;
        *total += (size_t)size;
    }
    bool sound = unzCloseCurrentFile(zip) == UNZ_OK && size == 0;
    if (contents->failed)
        return cx_fail_memory(error);
    if (*total > CX_FORMAT_MAX_SIZE)
        return cx_fail_limit(error, CX_NOWHERE, "unzipped, this file is past the limit of %d MiB",
                             CX_FORMAT_MAX_SIZE >> 20);
    return sound || damaged(error);
}

bool cx_unzip(cx_span archive, bool (*wanted)(cx_span contents), cx_buffer *contents,
              cx_error *error)
{
    memory_file file = {archive, 0};
    zlib_filefunc64_def functions = {
        .zopen64_file = open_memory,
        .zread_file = read_memory,
        .ztell64_file = tell_memory,
        .zseek64_file = seek_memory,
        .zclose_file = do_nothing,
        .zerror_file = do_nothing,
        .opaque = &file,
    };
    errno = 0;
    unzFile zip = unzOpen2_64("", &functions);
    if (!zip)
        return damaged(error);
    size_t total = 0;
    bool ok = true;
    int status = unzGoToFirstFile(zip);
    for (int count = 0; ok && status == UNZ_OK && count < MOST_FILES; count++) {
        ok = unzip_current(zip, contents, &total, error);
        if (ok && wanted(cx_buffer_view(contents)))
            break;
        contents->size = 0;
        status = unzGoToNextFile(zip);
    }
    unzClose(zip);
    return ok && (status == UNZ_OK || status == UNZ_END_OF_LIST_OF_FILE || damaged(error));
}
