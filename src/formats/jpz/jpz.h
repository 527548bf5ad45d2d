/* Crossword Compiler's XML, which is often zipped. Its coordinates count from 1. */
#ifndef CX_FORMATS_JPZ_JPZ_H
#define CX_FORMATS_JPZ_JPZ_H

#include "formats/fit.h"

/* Writes it bare, which every reader takes. */
bool cx_jpz_write(const cx_crossword *crossword, cx_buffer *out, cx_context *context);

#endif
