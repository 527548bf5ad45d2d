/* Crossword Compiler's XML, zipped or bare. Its coordinates count from 1. */
#ifndef CX_FORMATS_JPZ_JPZ_H
#define CX_FORMATS_JPZ_JPZ_H

#include "formats/format.h"

/* Writes it bare, which every reader takes. */
bool cx_jpz_write(const cx_puzzle *puzzle, const void *solution, cx_buffer *out,
                  cx_context *context);

#endif
