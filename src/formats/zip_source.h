/* Has minizip read an archive from memory. */
#ifndef CX_FORMATS_ZIP_SOURCE_H
#define CX_FORMATS_ZIP_SOURCE_H

#include <minizip/unzip.h>

#include "base/span.h"

typedef struct cx_zip_source {
    cx_span bytes;
    size_t at;
} cx_zip_source;

/* NULL on failure. The source must last until unzClose. */
unzFile cx_zip_open(cx_zip_source *source);

#endif
