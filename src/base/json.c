#include "base/json.h"

#include <inttypes.h>

#include "base/unicode.h"

enum {
    SHORT_STRING = 32,
    MOST_IN_A_FILE = 500000,
    DEEPEST_IN_A_FILE = 100,
};

static bool is_plain(char c)
{
    /* Most text is letters, which the first comparison settles. */
    return ((signed char)c > '\\' && c != 0x7F) || ((signed char)c >= ' ' && c != '"' && c < '\\');
}

static void write_special(cx_buffer *out, cx_char c)
{
    if (c == '\n')
        cx_buffer_text(out, "\\n");
    else if (c == '"' || c == '\\')
        cx_buffer_printf(out, "\\%c", (char)c);
    else if (c < 0xA0 || c == 0x2028 || c == 0x2029) /* controls, and line ends to some readers */
        cx_buffer_printf(out, "\\u%04x", (unsigned)c);
    else
        cx_buffer_unicode(out, c);
}

/* Copies the plain start of the text into room that has been reserved, and gives the rest. */
CX_INLINE cx_span copy_plain(cx_buffer *out, cx_span text)
{
    char *room = out->data + out->size;
    size_t size = 0;
    for (; size < text.size && is_plain(text.data[size]); size++)
        room[size] = text.data[size];
    out->size += size;
    return cx_span_after(text, size);
}

static void write_escaped(cx_buffer *out, cx_span text)
{
    while (text.size > 0 && cx_buffer_reserve(out, text.size)) {
        text = copy_plain(out, text);
        if (text.size > 0)
            write_special(out, cx_next_char(&text));
    }
}

/* Keys and most values are short and plain, and their NUL ends the copy, so few are measured. */
CX_INLINE void write_string(cx_buffer *out, const char *text)
{
    if (!cx_buffer_reserve(out, 1 + SHORT_STRING))
        return;
    out->data[out->size++] = '"';
    text = copy_plain(out, (cx_span){text, SHORT_STRING}).data;
    if (CX_UNLIKELY(*text != '\0'))
        write_escaped(out, cx_span_of(text));
    cx_buffer_char(out, '"');
}

static void begin_value(cx_json *json, const char *key)
{
    if (json->needs_comma)
        cx_buffer_char(json->out, ',');
    if (key) {
        write_string(json->out, key);
        cx_buffer_char(json->out, ':');
    }
    json->needs_comma = true;
}

static void open_with(cx_json *json, const char *key, char bracket)
{
    begin_value(json, key);
    cx_buffer_char(json->out, bracket);
    json->needs_comma = false;
}

static void close_with(cx_json *json, char bracket)
{
    cx_buffer_char(json->out, bracket);
    json->needs_comma = true;
}

void cx_json_open_object(cx_json *json, const char *key)
{
    open_with(json, key, '{');
}

void cx_json_close_object(cx_json *json)
{
    close_with(json, '}');
}

void cx_json_open_array(cx_json *json, const char *key)
{
    open_with(json, key, '[');
}

void cx_json_close_array(cx_json *json)
{
    close_with(json, ']');
}

void cx_json_string(cx_json *json, const char *key, const char *text)
{
    begin_value(json, key);
    if (text)
        write_string(json->out, text);
    else
        cx_buffer_text(json->out, "null");
}

void cx_json_span(cx_json *json, const char *key, cx_span text)
{
    begin_value(json, key);
    cx_buffer_char(json->out, '"');
    write_escaped(json->out, text);
    cx_buffer_char(json->out, '"');
}

void cx_json_integer(cx_json *json, const char *key, int64_t number)
{
    cx_json_decimal(json, key, number, 0);
}

void cx_json_decimal(cx_json *json, const char *key, int64_t scaled, int decimals)
{
    begin_value(json, key);
    cx_buffer_decimal(json->out, scaled, decimals);
}

void cx_json_boolean(cx_json *json, const char *key, bool value)
{
    begin_value(json, key);
    cx_buffer_text(json->out, value ? "true" : "false");
}

void cx_json_count(cx_json *json, const char *key, uint64_t count)
{
    begin_value(json, key);
    cx_buffer_char(json->out, '"');
    cx_buffer_number(json->out, count);
    cx_buffer_char(json->out, '"');
}

void cx_json_hash(cx_json *json, const char *key, uint64_t hash)
{
    begin_value(json, key);
    cx_buffer_printf(json->out, "\"%016" PRIx64 "\"", hash);
}

cx_json_size cx_json_measure(cx_span text, size_t enough)
{
    cx_json_size size = {0};
    bool in_string = false;
    ptrdiff_t depth = 0;
    for (size_t at = 0; at < text.size && size.keys_and_values <= enough; at++) {
        char c = text.data[at];
        if (c == '"') {
            in_string = !in_string;
        } else if (in_string) {
            at += c == '\\';
        } else {
            size.keys_and_values += c == ',' || c == ':' || c == '[' || c == '{';
            depth += (c == '[' || c == '{') - (c == ']' || c == '}');
            size.depth = CX_MAX(size.depth, depth);
        }
    }
    return size;
}

bool cx_json_check_size(cx_span text, cx_error *error)
{
    cx_json_size size = cx_json_measure(text, MOST_IN_A_FILE);
    if (size.depth > DEEPEST_IN_A_FILE)
        return cx_fail_limit(error, CX_NOWHERE, "the JSON is nested past the limit of %d levels",
                             DEEPEST_IN_A_FILE);
    return size.keys_and_values <= MOST_IN_A_FILE ||
           cx_fail_limit(error, CX_NOWHERE,
                         "the JSON has more keys and values than the limit of %d", MOST_IN_A_FILE);
}
