/* Crossword Compiler's XML, zipped or bare. Its coordinates count from 1. */
#ifndef CX_FORMATS_JPZ_JPZ_H
#define CX_FORMATS_JPZ_JPZ_H

#include "formats/fit.h"

/* Writes it bare, which every reader takes. */
bool cx_jpz_write(const cx_crossword *crossword, cx_buffer *out, cx_context *context);

bool cx_is_zip(cx_span bytes);

/*
 * Unzips files into `contents` until one is `wanted`, and leaves that empty if none is. All that
 * it unzips counts towards one limit.
 */
bool cx_unzip(cx_span archive, bool (*wanted)(cx_span contents), cx_buffer *contents,
              cx_error *error);

#endif
