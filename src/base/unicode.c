#include "base/unicode.h"

#include <utf8proc.h>

#include "base/syllable.h"

enum {
    MOST_PARTS = 16, /* of a letter and its accents */
    GREEK_START = 0x370,
    CYRILLIC_START = 0x400,
    EXTENDED_LATIN_START = 0x1E00,
    EXTENDED_GREEK_END = 0x2000,
};

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

cx_char cx_next_char(cx_span *rest)
{
    utf8proc_int32_t c = (unsigned char)rest->data[0];
    utf8proc_ssize_t size = 1;
    if (c >= 0x80)
        size = utf8proc_iterate((const uint8_t *)rest->data, (utf8proc_ssize_t)rest->size, &c);
    *rest = cx_span_after(*rest, size > 0 ? (size_t)size : 1);
    return size > 0 ? (cx_char)c : CX_REPLACEMENT_CHAR;
}

/* The one character that the text is in composed form, or 0 if it is more than one. */
static cx_char compose(cx_span text)
{
    const utf8proc_option_t form = UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    utf8proc_int32_t parts[MOST_PARTS];
    utf8proc_ssize_t count = utf8proc_decompose(
        (const uint8_t *)text.data, (utf8proc_ssize_t)text.size, parts, MOST_PARTS, form);
    if (count < 1 || count > MOST_PARTS)
        return 0;
    return utf8proc_normalize_utf32(parts, count, form) == 1 ? (cx_char)parts[0] : 0;
}

cx_char cx_next_composed(cx_span *rest)
{
    const char *start = rest->data;
    cx_char c = cx_next_char(rest);
    if (c >= GREEK_START) {
        /* Some single characters have another as their normal form: the ohm sign is an omega. */
        cx_char normal = compose(cx_span_between(start, rest->data));
        c = normal ? normal : c;
    }
    while (rest->size > 0 && (unsigned char)rest->data[0] >= 0x80) {
        cx_span after = *rest;
        cx_next_char(&after);
        cx_char composed = compose(cx_span_between(start, after.data));
        if (!composed)
            break;
        c = composed;
        *rest = after;
    }
    return c;
}

bool cx_char_is_letter(cx_char c)
{
    if (c < 0x80)
        return cx_is_ascii_letter((char)c);
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)c);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

bool cx_char_is_mark(cx_char c)
{
    if (c < 0x80)
        return false;
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)c);
    return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

cx_char cx_char_upper(cx_char c)
{
    return c < 0x80 ? (cx_char)cx_ascii_upper((char)c)
                    : (cx_char)utf8proc_toupper((utf8proc_int32_t)c);
}

cx_char cx_char_unaccented(cx_char c)
{
    bool latin_or_greek =
        c < CYRILLIC_START || (c >= EXTENDED_LATIN_START && c < EXTENDED_GREEK_END);
    if (c < 0x80 || !latin_or_greek || !cx_char_is_letter(c))
        return c;
    utf8proc_int32_t parts[MOST_PARTS];
    int boundary = 0;
    utf8proc_ssize_t count = utf8proc_decompose_char((utf8proc_int32_t)c, parts, MOST_PARTS,
                                                     UTF8PROC_DECOMPOSE, &boundary);
    return count > 0 ? (cx_char)parts[0] : c;
}

int cx_char_normal_parts(cx_char c, cx_char parts[2])
{
    utf8proc_int32_t normal[MOST_PARTS];
    int boundary = 0;
    utf8proc_ssize_t count = utf8proc_decompose_char((utf8proc_int32_t)c, normal, MOST_PARTS,
                                                     UTF8PROC_DECOMPOSE, &boundary);
    bool is_pair =
        count == 2 && utf8proc_normalize_utf32(normal, 2, UTF8PROC_STABLE | UTF8PROC_COMPOSE) == 2;
    parts[0] = is_pair ? (cx_char)normal[0] : c;
    parts[1] = is_pair ? (cx_char)normal[1] : 0;
    return 1 + is_pair;
}

bool cx_char_is_right_to_left(cx_char c)
{
    int direction = utf8proc_get_property((utf8proc_int32_t)c)->bidi_class;
    return direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL;
}

bool cx_text_is_right_to_left(cx_span text)
{
    while (text.size > 0) {
        cx_char c = cx_next_char(&text);
        if (cx_char_is_right_to_left(c))
            return true;
        if (utf8proc_get_property((utf8proc_int32_t)c)->bidi_class == UTF8PROC_BIDI_CLASS_L)
            return false;
    }
    return false;
}

cx_char_string cx_char_text(cx_char c)
{
    if (cx_char_is_syllable(c))
        return cx_syllable_text(c);
    cx_char_string string = {{0}};
    utf8proc_encode_char((utf8proc_int32_t)c, (uint8_t *)string.text);
    return string;
}

size_t cx_text_length(cx_span text)
{
    size_t length = 0;
    for (size_t i = 0; i < text.size; i++)
        length += !is_continuation(text.data[i]);
    return length;
}

size_t cx_text_width(cx_span text)
{
    size_t width = 0;
    while (text.size > 0) {
        cx_char c = cx_next_char(&text);
        width += c < 0x80 ? 1 : (size_t)utf8proc_charwidth((utf8proc_int32_t)c);
    }
    return width;
}

cx_span cx_text_clip(cx_span text, size_t size)
{
    if (text.size <= size)
        return text;
    while (size > 0 && is_continuation(text.data[size]))
        size--;
    return (cx_span){text.data, size};
}
