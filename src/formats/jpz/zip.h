/* Reading a zip archive that is in memory. */
#ifndef CX_FORMATS_JPZ_ZIP_H
#define CX_FORMATS_JPZ_ZIP_H

#include "base/buffer.h"
#include "base/error.h"

bool cx_is_zip(cx_span bytes);

/*
 * Unzips files into `contents` until one is `wanted`, and leaves that empty if none is. All that
 * it unzips counts towards one limit.
 */
bool cx_unzip(cx_span archive, bool (*wanted)(cx_span contents), cx_buffer *contents,
              cx_error *error);

#endif
