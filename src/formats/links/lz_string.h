/*
 * lz-string, the compression in f-puzzles links: LZW over UTF-16, with codes that widen as the
 * dictionary grows, written in base64.
 */
#ifndef CX_FORMATS_LINKS_LZ_STRING_H
#define CX_FORMATS_LINKS_LZ_STRING_H

#include "base/buffer.h"

typedef enum cx_lz_outcome {
    CX_LZ_WHOLE,
    CX_LZ_CUT_SHORT,
    CX_LZ_DAMAGED,
    CX_LZ_TOO_LARGE,
    CX_LZ_NO_MEMORY,
} cx_lz_outcome;

/*
 * Takes a compressed JSON text off the front of `base64`, in which a space stands for '+' and line
 * feeds count for nothing. Gives at most `most` bytes, with all but ASCII as \u escapes.
 */
cx_lz_outcome cx_lz_decompress_json(cx_span *base64, size_t most, cx_buffer *out);

/* Compresses UTF-8. Running out of memory shows in `out`. */
void cx_lz_compress(cx_span text, cx_buffer *out);

/* The value of a digit of base64 or of its variant for URLs, or -1. */
int cx_base64_value(char digit);

#endif
