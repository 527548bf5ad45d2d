#include "api/spread/stored.h"

#include <inttypes.h>

#include "base/random.h"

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

bool cx_load_hash(const json_t *value, uint64_t *hash)
{
    return cx_read_hex(text_of(value), hash);
}

bool cx_load_count(const json_t *value, uint64_t *count)
{
    return cx_span_to_number(text_of(value), count);
}

void cx_store_positions(cx_json *json, cx_positions positions)
{
    cx_json_open_array(json, "positions");
    for (size_t i = 0; i < positions.count; i++) {
        const cx_decision *decisions = positions.items[i].decisions;
        cx_buffer_text(json->out, i > 0 ? ",\"" : "\"");
        for (size_t d = 0; d < positions.items[i].count; d++)
            cx_buffer_printf(json->out, "%s%" PRIu32 ":%" PRIx64, d > 0 ? " " : "",
                             decisions[d].variable, decisions[d].values);
        cx_buffer_char(json->out, '"');
    }
    cx_json_close_array(json);
}

static bool load_decision(cx_span text, cx_decision *decision)
{
    cx_span variable, values;
    uint64_t number;
    if (!cx_next_token(&text, ":", &variable) || !cx_span_to_number(variable, &number) ||
        number > UINT32_MAX)
        return false;
    decision->variable = (uint32_t)number;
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

void cx_close_sealed(cx_json *json, size_t start, uint64_t salt)
{
    cx_buffer *out = json->out;
    cx_json_close_object(json);
    if (out->failed)
        return;
    json_t *object = json_loadb(out->data + start, out->size - start, 0, NULL);
    out->size--;
    cx_json_hash(json, "check", cx_hash_of_json(object) ^ salt);
    cx_json_close_object(json);
    out->failed |= !object;
    json_decref(object);
}

bool cx_is_sealed(const json_t *object, uint64_t salt)
{
    uint64_t check;
    return cx_load_hash(json_object_get(object, "check"), &check) &&
           check == (cx_hash_of_json(object) ^ salt);
}
