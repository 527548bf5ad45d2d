#include "formats/zip_source.h"

#include "base/compiler.h"

static void *open_source(void *source, const void *name, int mode)
{
    (void)name, (void)mode;
    return source;
}

static uLong read_source(void *user, void *stream, void *to, uLong wanted)
{
    (void)user;
    cx_zip_source *source = stream;
    size_t size = CX_MIN(wanted, source->bytes.size - source->at);
    memcpy(to, source->bytes.data + source->at, size);
    source->at += size;
    return (uLong)size;
}

static ZPOS64_T tell_source(void *user, void *stream)
{
    (void)user;
    return ((cx_zip_source *)stream)->at;
}

static long seek_source(void *user, void *stream, ZPOS64_T offset, int origin)
{
    (void)user;
    cx_zip_source *source = stream;
    size_t from = origin == ZLIB_FILEFUNC_SEEK_END   ? source->bytes.size
                  : origin == ZLIB_FILEFUNC_SEEK_CUR ? source->at
                                                     : 0;
    if (offset > source->bytes.size - from)
        return -1;
    source->at = from + (size_t)offset;
    return 0;
}

static int never_fails(void *user, void *stream)
{
    (void)user, (void)stream;
    return 0;
}

unzFile cx_zip_open(cx_zip_source *source)
{
    zlib_filefunc64_def functions = {.zopen64_file = open_source,
                                     .zread_file = read_source,
                                     .ztell64_file = tell_source,
                                     .zseek64_file = seek_source,
                                     .zclose_file = never_fails,
                                     .zerror_file = never_fails,
                                     .opaque = source};
    return unzOpen2_64("", &functions);
}
