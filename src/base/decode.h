/*
 * The one way in for text. Whatever an editor or a spreadsheet saved (UTF-8 or UTF-16, with or
 * without a byte-order mark, or Windows-1252; any line end) comes out as valid UTF-8 with line
 * feeds. No-break and typographic spaces become plain ones, and invisible characters are dropped.
 */
#ifndef CX_BASE_DECODE_H
#define CX_BASE_DECODE_H

#include "base/arena.h"
#include "base/buffer.h"
#include "base/error.h"

struct cx_budget;

typedef enum cx_encoding {
    CX_ENCODING_UNKNOWN,
    CX_ENCODING_BYTES, /* UTF-8 wherever that is valid, Windows-1252 elsewhere */
    CX_ENCODING_UTF16_LE,
    CX_ENCODING_UTF16_BE,
} cx_encoding;

/* Zero it to begin. */
typedef struct cx_decoder {
    cx_encoding encoding;
    bool after_return;          /* the last character was a CR, so a LF now is the same line end */
    bool binary;                /* it met a control character that no text has, and wrote U+FFFD */
    uint16_t windows_1252[128]; /* what iconv has said of the bytes from 0x80 up, or 0 */
} cx_decoder;

/* Appends to `text`, and returns the bytes used. A split character waits unless `last`. */
size_t cx_decode(cx_decoder *decoder, cx_span bytes, bool last, cx_buffer *text);

/* Whether the decoder would pass these bytes on unchanged, so that they need no copy. */
bool cx_decode_is_plain(const cx_decoder *decoder, cx_span bytes);

/* Decodes a whole file. `text` is `bytes` itself if that is plain, or else lives in the arena. */
bool cx_decode_all(cx_span bytes, cx_arena *arena, cx_span *text, cx_error *error);

/* The same for a file that may be huge: it stops when the budget does. */
bool cx_decode_within(cx_span bytes, struct cx_budget *budget, cx_arena *arena, cx_span *text,
                      cx_error *error);

/* The character that a byte stands for in Windows-1252. */
uint32_t cx_windows_1252(uint8_t byte);

#endif
