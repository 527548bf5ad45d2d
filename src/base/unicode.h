/* Characters of any script. Text that has been through base/decode.h is valid UTF-8. */
#ifndef CX_BASE_UNICODE_H
#define CX_BASE_UNICODE_H

#include "base/buffer.h"

/* A Unicode code point; or, as the letter of a cell, a syllable of base/syllable.h. */
typedef uint32_t cx_char;

#define CX_REPLACEMENT_CHAR 0xFFFDU

/* Takes one code point off `rest`, which must not be empty. A bad byte gives the replacement. */
cx_char cx_next_char(cx_span *rest);

/*
 * As cx_next_char, but also takes the accents that follow and composes them with it, so that both
 * Unicode forms of "é" give U+00E9. A mark that does not compose is left in `rest`.
 */
cx_char cx_next_composed(cx_span *rest);

bool cx_char_is_letter(cx_char c);
bool cx_char_is_mark(cx_char c);
cx_char cx_char_upper(cx_char c);

/* A Latin or Greek letter without its accents. Any other character stays as it is. */
cx_char cx_char_unaccented(cx_char c);

/* The one or two characters that are its composed normal form. Returns how many. */
int cx_char_normal_parts(cx_char c, cx_char parts[2]);

/* Whether it is of a script that runs from right to left, as Hebrew and Arabic do. */
bool cx_char_is_right_to_left(cx_char c);

/* Whether the first letter of the text is. */
bool cx_text_is_right_to_left(cx_span text);

/* The ASCII character of which this is the full-width form. Any other stays as it is. */
static inline cx_char cx_char_narrow(cx_char c)
{
    return c >= U'！' && c <= U'～' ? c - U'！' + '!' : c;
}

/* One character as a C string, for messages: printf("%s", cx_char_text(c).text). */
typedef struct cx_char_string {
    char text[24]; /* a syllable has up to seven characters of three bytes */
} cx_char_string;

cx_char_string cx_char_text(cx_char c);

static inline void cx_buffer_unicode(cx_buffer *buffer, cx_char c)
{
    if (c < 0x80)
        cx_buffer_char(buffer, (char)c);
    else
        cx_buffer_text(buffer, cx_char_text(c).text);
}

size_t cx_text_length(cx_span text);

/* The columns that the text takes on a terminal. */
size_t cx_text_width(cx_span text);

/* At most `size` bytes of the start of `text`, ending between characters. */
cx_span cx_text_clip(cx_span text, size_t size);

#endif
