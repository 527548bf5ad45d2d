#include "formats/links/lz_string.h"

#include <stdlib.h>

#include "base/unicode.h"

/* A code is one of these, or a phrase of the dictionary. Its lowest bit comes first. */
enum {
    NEW_BYTE, /* 8 bits follow */
    NEW_UNIT, /* 16 bits follow */
    END,
    FIRST_PHRASE,
};

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

int cx_base64_value(char digit)
{
    if (cx_is_one_of(digit, DIGITS))
        return (int)(strchr(DIGITS, digit) - DIGITS);
    return digit == '-' ? 62 : digit == '_' ? 63 : -1;
}

/* A code may name the phrase that is about to be added, so it has room for `count` itself. */
static int code_width(size_t count)
{
    return 64 - __builtin_clzll(count);
}

/* ---- Decompressing ---- */

typedef struct bit_reader {
    cx_span rest;
    int digit, bits_left;
    bool ran_dry;
} bit_reader;

static uint32_t read_bits(bit_reader *in, int count)
{
    uint32_t value = 0;
    for (int bit = 0; bit < count; bit++) {
        if (in->bits_left == 0) {
            cx_span_skip(&in->rest, "\n");
            const char *next = in->rest.size > 0 ? in->rest.data : "";
            in->digit = cx_base64_value(*next == ' ' ? '+' : *next);
            if ((in->ran_dry |= in->digit < 0))
                return END;
            in->rest = cx_span_after(in->rest, 1);
            in->bits_left = 6;
        }
        value |= (uint32_t)(in->digit >> --in->bits_left & 1) << bit;
    }
    return value;
}

/* A stretch of the output, and the size of its first character. */
typedef struct phrase {
    uint32_t start, size, first;
} phrase;

static void add_character(uint32_t unit, cx_buffer *out)
{
    if (unit < 0x80)
        cx_buffer_char(out, (char)unit);
    else
        cx_buffer_printf(out, "\\u%04X", unit);
}

/* Byte by byte, as a phrase may end with the start of its own copy. */
static void repeat(phrase old, cx_buffer *out)
{
    char *room = cx_buffer_extend(out, old.size);
    for (uint32_t at = 0; room && at < old.size; at++)
        room[at] = out->data[old.start + at];
}

static cx_lz_outcome decompress(bit_reader *in, size_t most, cx_buffer *phrases, cx_buffer *out)
{
    for (phrase last = {0}; !out->failed && !phrases->failed;) {
        size_t count = FIRST_PHRASE + CX_BUFFER_COUNT(phrases, phrase);
        uint32_t code = read_bits(in, code_width(count));
        uint32_t unit = code < END ? read_bits(in, 8 << code) : 0;
        if (code == END || in->ran_dry)
            return in->ran_dry ? CX_LZ_CUT_SHORT : CX_LZ_WHOLE;
        if (code > count || (code == count && last.size == 0))
            return CX_LZ_DAMAGED;
        phrase next = {.start = (uint32_t)out->size};
        if (code < END) {
            add_character(unit, out);
            next.first = next.size = (uint32_t)out->size - next.start;
            cx_buffer_add(phrases, &next, sizeof next);
        } else {
            phrase old = code < count ? CX_BUFFER_ITEMS(phrases, phrase)[code - FIRST_PHRASE]
                                      : (phrase){last.start, last.size + last.first, last.first};
            repeat(old, out);
            next = (phrase){next.start, old.size, old.first};
        }
        if (out->size > most)
            return CX_LZ_TOO_LARGE;
        if (last.size > 0)
            cx_buffer_add(phrases, &(phrase){last.start, last.size + next.first, last.first},
                          sizeof(phrase));
        last = next;
    }
    return CX_LZ_NO_MEMORY;
}

cx_lz_outcome cx_lz_decompress_json(cx_span *base64, size_t most, cx_buffer *out)
{
    bit_reader in = {.rest = *base64};
    cx_buffer phrases = {0};
    cx_lz_outcome outcome = decompress(&in, most, &phrases, out);
    cx_buffer_free(&phrases);
    *base64 = in.rest;
    return outcome;
}

/* ---- Compressing ---- */

/* A phrase is an earlier one, or none, and one more unit. */
typedef struct entry {
    uint32_t prefix, code;
    uint16_t unit;
    bool is_unsent; /* a lone unit is spelt out the first time */
} entry;

typedef struct compressor {
    entry *table; /* open addressing */
    size_t capacity;
    uint32_t next_code;
    size_t known; /* the size of the dictionary of whoever reads this far */
    entry *longest;
    int digit, bits;
    cx_buffer *out;
} compressor;

static void write_bits(compressor *lz, uint32_t value, int count)
{
    for (int bit = 0; bit < count; bit++) {
        lz->digit = lz->digit << 1 | (int)(value >> bit & 1);
        if (++lz->bits == 6) {
            cx_buffer_char(lz->out, DIGITS[lz->digit]);
            lz->digit = lz->bits = 0;
        }
    }
}

/* Finds a phrase, or adds it and says so. */
static bool is_new(compressor *lz, uint32_t prefix, uint16_t unit, entry **found)
{
    size_t at = ((((uint64_t)prefix << 16 | unit) * 0x9E3779B97F4A7C15U) >> 32) % lz->capacity;
    while (lz->table[at].code && (lz->table[at].prefix != prefix || lz->table[at].unit != unit))
        at = (at + 1) % lz->capacity;
    *found = &lz->table[at];
    if ((*found)->code)
        return false;
    **found = (entry){prefix, lz->next_code++, unit, .is_unsent = prefix == 0};
    return true;
}

static void write_longest(compressor *lz)
{
    entry *longest = lz->longest;
    uint32_t code = !longest->is_unsent    ? longest->code
                    : longest->unit > 0xFF ? NEW_UNIT
                                           : NEW_BYTE;
    write_bits(lz, code, code_width(lz->known));
    if (longest->is_unsent)
        write_bits(lz, longest->unit, 8 << code);
    lz->known += (size_t)(lz->known > FIRST_PHRASE) + longest->is_unsent;
    longest->is_unsent = false;
}

static void add_unit(compressor *lz, uint32_t unit)
{
    entry *lone, *longer;
    is_new(lz, 0, (uint16_t)unit, &lone);
    if (lz->longest && !is_new(lz, lz->longest->code, (uint16_t)unit, &longer)) {
        lz->longest = longer;
        return;
    }
    if (lz->longest)
        write_longest(lz);
    lz->longest = lone;
}

void cx_lz_compress(cx_span text, cx_buffer *out)
{
    /* Each unit adds at most two phrases, and takes at least a byte of the text. */
    size_t capacity = 2 * text.size + 1, start = out->size;
    compressor lz = {calloc(capacity, sizeof(entry)), capacity, FIRST_PHRASE, FIRST_PHRASE,
                     .out = out};
    out->failed |= !lz.table;
    while (lz.table && text.size > 0) {
        cx_char c = cx_next_char(&text);
        if (c > 0xFFFF)
            add_unit(&lz, 0xD800 + ((c - 0x10000) >> 10));
        add_unit(&lz, c > 0xFFFF ? 0xDC00 + (c & 0x3FF) : c);
    }
    if (lz.longest)
        write_longest(&lz);
    write_bits(&lz, END, code_width(lz.known));
    write_bits(&lz, 0, 6 - lz.bits);
    cx_buffer_repeat(out, "=", (start - out->size) % 4);
    free(lz.table);
}
