#include "api/spread/stored.h"

#include <inttypes.h>

#include "base/random.h"
#include "base/unicode.h"

static cx_span text_of(const json_t *value)
{
    return json_is_string(value) ? (cx_span){json_string_value(value), json_string_length(value)}
                                 : cx_span_of("");
}

bool cx_read_hex(cx_span digits, uint64_t *number)
{
    *number = 0;
    for (size_t i = 0; i < digits.size; i++) {
        char c = digits.data[i];
        *number = *number << 4 | (uint64_t)((cx_is_digit(c) ? c - '0' : c - 'a' + 10) & 15);
    }
    return digits.size > 0 && digits.size <= CX_HASH_DIGITS &&
           cx_span_only(digits, "0123456789abcdef");
}

json_t *cx_store_hash(uint64_t hash)
{
    return json_sprintf("%016" PRIx64, hash);
}

bool cx_load_hash(const json_t *value, uint64_t *hash)
{
    return cx_read_hex(text_of(value), hash);
}

json_t *cx_store_count(uint64_t count)
{
    return json_sprintf("%" PRIu64, count);
}

bool cx_load_count(const json_t *value, uint64_t *count)
{
    return cx_span_to_number(text_of(value), count);
}

json_t *cx_store_text(cx_span text)
{
    cx_buffer clean = {0};
    while (text.size > 0)
        cx_buffer_unicode(&clean, cx_next_char(&text));
    json_t *stored = clean.failed ? NULL : json_stringn(cx_buffer_view(&clean).data, clean.size);
    cx_buffer_free(&clean);
    return stored;
}

static json_t *store_position(cx_position position, cx_buffer *text)
{
    text->size = 0;
    for (size_t i = 0; i < position.count; i++)
        cx_buffer_printf(text, "%s%" PRIu32 ":%" PRIx64, i > 0 ? " " : "",
                         position.decisions[i].variable, position.decisions[i].values);
    return text->failed ? NULL : json_stringn(cx_buffer_view(text).data, text->size);
}

json_t *cx_store_positions(cx_positions positions)
{
    json_t *array = json_array();
    cx_buffer text = {0};
    for (size_t i = 0; array && i < positions.count; i++) {
        if (json_array_append_new(array, store_position(positions.items[i], &text)) != 0) {
            json_decref(array);
            array = NULL;
        }
    }
    cx_buffer_free(&text);
    return array;
}

static bool load_decision(cx_span text, cx_decision *decision)
{
    cx_span variable;
    uint64_t number;
    if (!cx_next_token(&text, ":", &variable) || !cx_span_to_number(variable, &number) ||
        number > UINT32_MAX)
        return false;
    decision->variable = (uint32_t)number;
    cx_span values;
    return cx_next_token(&text, ":", &values) && cx_read_hex(values, &decision->values);
}

static bool load_position(const json_t *value, cx_arena *arena, cx_position *position)
{
    cx_span rest = text_of(value);
    cx_decision *decisions = CX_NEW(arena, cx_decision, rest.size / strlen("0:1 ") + 1);
    *position = (cx_position){decisions, 0};
    if (!decisions || !json_is_string(value))
        return false;
    for (cx_span token; cx_next_token(&rest, " ", &token); position->count++) {
        cx_decision decision;
        if (!load_decision(token, &decision))
            return false;
        decisions[position->count] = decision;
    }
    return true;
}

bool cx_load_positions(const json_t *value, cx_arena *arena, cx_positions *positions)
{
    size_t count = json_array_size(value);
    cx_position *items = CX_NEW(arena, cx_position, count + 1);
    *positions = (cx_positions){items, count};
    for (size_t i = 0; items && i < count; i++)
        if (!load_position(json_array_get(value, i), arena, &items[i]))
            return false;
    return items && json_is_array(value);
}

uint64_t cx_hash_of_json(const json_t *value)
{
    uint64_t hash = cx_hash(text_of(value)) + (uint64_t)json_integer_value(value);
    for (size_t i = 0; i < json_array_size(value); i++)
        hash = cx_scramble(hash + cx_hash_of_json(json_array_get(value, i)));
    json_t *object = (json_t *)value;
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        if (strcmp(key, "check") != 0)
            hash +=
                cx_scramble(cx_hash(cx_span_of(key)) + cx_hash_of_json(json_object_iter_value(at)));
    }
    return hash;
}

bool cx_seal(json_t *object, uint64_t salt)
{
    return json_object_set_new(object, "check", cx_store_hash(cx_hash_of_json(object) ^ salt)) == 0;
}

bool cx_is_sealed(const json_t *object, uint64_t salt)
{
    uint64_t check;
    return cx_load_hash(json_object_get(object, "check"), &check) &&
           check == (cx_hash_of_json(object) ^ salt);
}

static int add_bytes(const char *bytes, size_t size, void *out)
{
    cx_buffer_add(out, bytes, size);
    return 0;
}

void cx_write_json_line(const json_t *value, cx_buffer *out)
{
    if (!value || json_dump_callback(value, add_bytes, out, JSON_COMPACT) != 0)
        out->failed = true;
    cx_buffer_char(out, '\n');
}
