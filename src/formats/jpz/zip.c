/* Reading a zip archive that is in memory. */
#include "formats/jpz/jpz.h"

#include <errno.h>
#include <minizip/unzip.h>
#include <stdio.h>

enum {
    CHUNK = 1 << 16,
    MOST_FILES = 1000,
};

bool cx_is_zip(cx_span bytes)
{
    return bytes.size >= 4 && memcmp(bytes.data, "PK\3\4", 4) == 0;
}

static void *open_memory(void *archive, const void *name, int mode)
{
    (void)name, (void)mode;
    const cx_span *bytes = archive;
    return fmemopen((void *)bytes->data, bytes->size, "rb");
}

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
    zlib_filefunc64_def functions;
    fill_fopen64_filefunc(&functions);
    functions.zopen64_file = open_memory;
    functions.opaque = &archive;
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
