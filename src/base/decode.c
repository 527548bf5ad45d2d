#include "base/decode.h"

#include "base/bits.h"
#include "base/budget.h"
#include "base/unicode.h"

enum {
    BLOCK = 64, /* bytes tested at once, in a loop that compilers turn into vector code */
    WORD = 8,
    END_OF_DOS_FILE = 0x1A,
    BYTE_ORDER_MARK = 0xFEFF,
    HIGH_SURROGATES = 0xD800,
    LOW_SURROGATES = 0xDC00,
    SURROGATE_KIND = 0xFC00,
};

uint32_t cx_windows_1252(uint8_t byte)
{
    /* The rest agrees with Unicode. */
    static const uint16_t from_0x80[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

/* Printable ASCII, tabs and line feeds need no decoding. Written without branches. */
static inline uint8_t needs_decoding(uint8_t byte)
{
    return (uint8_t)(((uint8_t)(byte - ' ') > '~' - ' ') & ((uint8_t)(byte - '\t') > 1));
}

static size_t plain_prefix(cx_span text)
{
    const uint8_t *bytes = (const uint8_t *)text.data;
    size_t size = 0;
    for (; size + BLOCK <= text.size; size += BLOCK) {
        uint8_t any = 0;
        for (size_t i = 0; i < BLOCK; i++)
            any |= needs_decoding(bytes[size + i]);
        if (any)
            break;
    }
    while (size < text.size && !needs_decoding(bytes[size]))
        size++;
    return size;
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
    if (bytes.size >= size)
        return false;
    for (size_t i = 1; i < bytes.size; i++)
        if (((uint8_t)bytes.data[i] & 0xC0) != 0x80)
            return false;
    return true;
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
        bool not_utf8 = c == CX_REPLACEMENT_CHAR && rest.data == start + 1;
        put(decoder, not_utf8 ? cx_windows_1252((uint8_t)*start) : c, text);
    }
    return bytes.size - rest.size;
}

static cx_char code_unit(const cx_decoder *decoder, const char *pair)
{
    int high = decoder->encoding == CX_ENCODING_UTF16_LE;
    return (cx_char)(uint8_t)pair[high] << 8 | (uint8_t)pair[!high];
}

static size_t decode_utf16(cx_decoder *decoder, cx_span bytes, bool last, cx_buffer *text)
{
    size_t used = 0;
    for (; used + 2 <= bytes.size; used += 2) {
        cx_char c = code_unit(decoder, bytes.data + used);
        if ((c & SURROGATE_KIND) == HIGH_SURROGATES) {
            bool has_next = used + 4 <= bytes.size;
            if (!has_next && !last)
                return used;
            cx_char low = has_next ? code_unit(decoder, bytes.data + used + 2) : 0;
            if ((low & SURROGATE_KIND) == LOW_SURROGATES) {
                c = 0x10000 + ((c - HIGH_SURROGATES) << 10) + (low - LOW_SURROGATES);
                used += 2;
            }
        }
        bool unpaired = c >= HIGH_SURROGATES && c < 0xE000;
        put(decoder, unpaired ? CX_REPLACEMENT_CHAR : c, text);
    }
    return last ? bytes.size : used;
}

static bool is_typed(uint8_t byte)
{
    return byte == '\r' || !needs_decoding(byte);
}

/* Without a byte-order mark, UTF-16 shows by the zero half of its first ASCII character. */
static cx_encoding encoding_of(cx_span bytes)
{
    if (bytes.size < 2)
        return CX_ENCODING_BYTES;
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
    if (decoder->encoding == CX_ENCODING_UNKNOWN) {
        if (bytes.size < 2 && !last)
            return 0;
        decoder->encoding = encoding_of(bytes);
    }
    if (decoder->encoding == CX_ENCODING_BYTES)
        return decode_bytes(decoder, bytes, last, text);
    return decode_utf16(decoder, bytes, last, text);
}

bool cx_decode_is_plain(const cx_decoder *decoder, cx_span bytes)
{
    return decoder->encoding <= CX_ENCODING_BYTES && !decoder->after_return &&
           plain_prefix(bytes) == bytes.size;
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
