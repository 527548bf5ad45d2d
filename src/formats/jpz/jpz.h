/* Crossword Compiler's XML, which is often zipped. Its coordinates count from 1. */
#ifndef CX_FORMATS_JPZ_JPZ_H
#define CX_FORMATS_JPZ_JPZ_H

#include "formats/crossword_builder.h"

/* The codeword of a <coded> element, whose labels and grid have been read as a crossword's. */
const cx_puzzle *cx_jpz_codeword(cx_crossword_builder *source, cx_place place);

/* Writes it bare, which every reader takes. */
bool cx_jpz_write(const cx_crossword *crossword, cx_buffer *out, cx_context *context);

#endif
