#include "base/decode.h"

#include "base/bits.h"
#include "base/budget.h"
#include "base/platform.h"
#include "base/unicode.h"
#include "base/vector.h"

enum {
    BLOCK = 64, /* bytes tested at once */
    WORD = 8,
    END_OF_DOS_FILE = 0x1A,
    BYTE_ORDER_MARK = 0xFEFF,
    HIGH_SURROGATE = 0xD8, /* and the three after it, as the upper byte of a unit of UTF-16 */
};

uint32_t cx_windows_1252(uint8_t byte)
{
    /* Most agree with Unicode, and need not wait for the system to load a table. */
    if (byte < 0x80 || byte >= 0xA0)
        return byte;
    char room[WORD];
    cx_buffer utf8 = {.data = room, .capacity = sizeof room};
    bool known = cx_recode("CP1252", "UTF-8", (cx_span){(char *)&byte, 1}, &utf8);
    return known ? cx_next_char(&(cx_span){room, utf8.size}) : CX_REPLACEMENT_CHAR;
}

/* Printable ASCII, tabs and line feeds need no decoding. */
static inline bool needs_decoding(uint8_t byte)
{
    return (uint8_t)(byte - ' ') > '~' - ' ' && (uint8_t)(byte - '\t') > 1;
}

static inline bool block_needs_decoding(const uint8_t *block)
{
    cx_bytes16 plain = ~(cx_bytes16){0}, bytes;
#pragma GCC unroll 4
    for (size_t at = 0; at < BLOCK; at += sizeof bytes) {
        memcpy(&bytes, block + at, sizeof bytes);
        plain &= (cx_bytes16)((bytes - ' ' <= '~' - ' ') | (bytes - '\t' <= 1));
    }
    return cx_bytes16_mask(plain) != UINT16_MAX;
}

static bool is_plain(cx_span text)
{
    const uint8_t *bytes = (const uint8_t *)text.data;
    size_t at = 0;
    while (at + BLOCK <= text.size && !block_needs_decoding(bytes + at))
        at += BLOCK;
    while (at < text.size && !needs_decoding(bytes[at]))
        at++;
    return at == text.size;
}

static bool is_line_end(cx_char c)
{
    return (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
}

static bool is_typographic_space(cx_char c)
{
    return c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x205F || c == 0x3000;
}

/* Soft hyphens, zero-width spaces, direction marks and the like. Joiners stay: words need them. */
static bool is_invisible(cx_char c)
{
    return c == END_OF_DOS_FILE || (c >= 0x7F && c < 0xA0) || c == 0xAD || c == 0x200B ||
           c == 0x200E || c == 0x200F || (c >= 0x202A && c <= 0x202E) || c == 0x2060 ||
           c == BYTE_ORDER_MARK;
}

static void put(cx_decoder *decoder, cx_char c, cx_buffer *text)
{
    bool ends_same_line = decoder->after_return && c == '\n';
    decoder->after_return = c == '\r';
    if (ends_same_line)
        return;
    if (is_line_end(c)) {
        cx_buffer_char(text, '\n');
    } else if (is_typographic_space(c)) {
        cx_buffer_char(text, ' ');
    } else if (!is_invisible(c)) {
        bool control = c < ' ' && c != '\t';
        decoder->binary |= control;
        cx_buffer_unicode(text, control ? CX_REPLACEMENT_CHAR : c);
    }
}

/* Whether more bytes could make these the start of a UTF-8 character. */
static bool is_split_character(cx_span bytes)
{
    uint8_t lead = (uint8_t)bytes.data[0];
    size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC2 ? 2 : 1;
    return bytes.size < size && cx_text_length(bytes) == 1;
}

/* How many of the next eight bytes are from space to tilde, before one that is not. */
static inline size_t plain_in_word(const uint8_t *bytes)
{
    const uint64_t ones = UINT64_MAX / 0xFF;
    uint64_t word = cx_little_endian(bytes, WORD);
    uint64_t outside = (word | (word - ' ' * ones) | (word + ones)) & 0x80 * ones;
    return outside ? (size_t)cx_bits_first(outside) / 8 : WORD;
}

/* Two bytes of UTF-8 from U+00C0 up: the letters of European scripts, none of which changes. */
static inline bool starts_with_letter_pair(const uint8_t *bytes)
{
    return bytes[0] >= 0xC3 && bytes[0] <= 0xDF && (bytes[1] & 0xC0) == 0x80;
}

/* Copies text for as long as it needs nothing but a CR dropped before a LF. Returns the rest. */
static cx_span copy_ordinary(cx_span text, cx_buffer *to)
{
    if (!cx_buffer_reserve(to, text.size))
        return text;
    const uint8_t *bytes = (const uint8_t *)text.data;
    char *out = to->data + to->size;
    size_t at = 0;
    while (at + WORD <= text.size) {
        size_t plain = plain_in_word(bytes + at);
        memcpy(out, bytes + at, WORD);
        if (plain > 0) {
            at += plain;
            out += plain;
        } else if (starts_with_letter_pair(bytes + at)) {
            at += 2;
            out += 2;
        } else if (bytes[at] == '\r' && bytes[at + 1] == '\n') {
            at += 2;
            *out++ = '\n';
        } else if (!needs_decoding(bytes[at])) {
            at++;
            out++;
        } else {
            break;
        }
    }
    to->size = (size_t)(out - to->data);
    return cx_span_after(text, at);
}

static size_t decode_bytes(cx_decoder *decoder, cx_span bytes, bool last, cx_buffer *text)
{
    cx_span rest = bytes;
    while (rest.size > 0) {
        if (!decoder->after_return)
            rest = copy_ordinary(rest, text);
        if (rest.size == 0 || (!last && is_split_character(rest)))
            break;
        const char *start = rest.data;
        cx_char c = cx_next_char(&rest);
        if (c == CX_REPLACEMENT_CHAR && rest.data == start + 1) {
            uint16_t *known = &decoder->windows_1252[*start & 0x7F];
            c = *known = *known ? *known : (uint16_t)cx_windows_1252((uint8_t)*start);
        }
        put(decoder, c, text);
    }
    return bytes.size - rest.size;
}

/* Half of a unit or of a surrogate pair waits for the rest, if that may yet arrive. */
static size_t decode_utf16(cx_decoder *decoder, cx_span bytes, bool last, cx_buffer *text)
{
    bool is_little = decoder->encoding == CX_ENCODING_UTF16_LE;
    size_t size = bytes.size & ~(size_t)1;
    if (!last && size > 0 && (bytes.data[size - 2 + is_little] & 0xFC) == HIGH_SURROGATE)
        size -= 2;
    cx_buffer utf8 = {0};
    text->failed |= size > 0 && !cx_recode_utf16((cx_span){bytes.data, size}, is_little, &utf8);
    decode_bytes(decoder, cx_buffer_view(&utf8), true, text);
    cx_buffer_free(&utf8);
    return last ? bytes.size : size;
}

static bool is_typed(uint8_t byte)
{
    return byte == '\r' || !needs_decoding(byte);
}

/* Without a byte-order mark, UTF-16 shows by the zero half of its first ASCII character. */
static cx_encoding encoding_of(cx_span bytes)
{
    uint8_t first = (uint8_t)bytes.data[0];
    uint8_t second = (uint8_t)bytes.data[1];
    if ((first == 0xFF && second == 0xFE) || (is_typed(first) && second == 0))
        return CX_ENCODING_UTF16_LE;
    if ((first == 0xFE && second == 0xFF) || (first == 0 && is_typed(second)))
        return CX_ENCODING_UTF16_BE;
    return CX_ENCODING_BYTES;
}

size_t cx_decode(cx_decoder *decoder, cx_span bytes, bool last, cx_buffer *text)
{
    if (decoder->encoding == CX_ENCODING_UNKNOWN && bytes.size < 2 && !last)
        return 0;
    if (decoder->encoding == CX_ENCODING_UNKNOWN)
        decoder->encoding = bytes.size < 2 ? CX_ENCODING_BYTES : encoding_of(bytes);
    if (decoder->encoding == CX_ENCODING_BYTES)
        return decode_bytes(decoder, bytes, last, text);
    return decode_utf16(decoder, bytes, last, text);
}

bool cx_decode_is_plain(const cx_decoder *decoder, cx_span bytes)
{
    return decoder->encoding <= CX_ENCODING_BYTES && !decoder->after_return && is_plain(bytes);
}

bool cx_decode_all(cx_span bytes, cx_arena *arena, cx_span *text, cx_error *error)
{
    cx_budget unlimited = cx_budget_start(NULL);
    return cx_decode_within(bytes, &unlimited, arena, text, error);
}

bool cx_decode_within(cx_span bytes, cx_budget *budget, cx_arena *arena, cx_span *text,
                      cx_error *error)
{
    const size_t piece = (size_t)1 << 20;
    cx_decoder decoder = {0};
    if (cx_decode_is_plain(&decoder, bytes)) {
        *text = bytes;
        return true;
    }
    cx_buffer decoded = {0};
    cx_buffer_reserve(&decoded, bytes.size);
    while (bytes.size > piece && !decoded.failed) {
        bytes = cx_span_after(bytes,
                              cx_decode(&decoder, (cx_span){bytes.data, piece}, false, &decoded));
        if (!cx_budget_poll(budget)) {
            cx_buffer_free(&decoded);
            return cx_fail_timeout(error);
        }
    }
    cx_decode(&decoder, bytes, true, &decoded);
    text->size = decoded.size;
    text->data = cx_buffer_keep(&decoded, arena);
    if (!text->data)
        return cx_fail_memory(error);
    if (decoder.binary)
        return cx_fail(error, CX_NOWHERE, "this is not a text file; save it as text or CSV");
    return true;
}
