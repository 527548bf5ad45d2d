/* The JSON values that part files and checkpoints share. */
#ifndef CX_API_SPREAD_STORED_H
#define CX_API_SPREAD_STORED_H

#include <jansson.h>

#include "base/json.h"
#include "base/position.h"

/* Hashes are strings of 16 hexadecimal digits, and counts are decimal strings. */
enum {
    CX_HASH_DIGITS = 16
};
bool cx_read_hex(cx_span digits, uint64_t *number);
bool cx_load_hash(const json_t *value, uint64_t *hash);
bool cx_load_count(const json_t *value, uint64_t *count);

/* An array of strings such as "12:4 17:1f": each a variable, and its values as hexadecimal bits. */
void cx_store_positions(cx_json *json, cx_positions positions);
bool cx_load_positions(const json_t *value, cx_arena *arena, cx_positions *positions);

/* The same however the JSON is spaced or its members are ordered. It passes over a "check". */
uint64_t cx_hash_of_json(const json_t *value);

/* Closes the object that starts at `start` with a "check", by which damage or editing shows. */
void cx_close_sealed(cx_json *json, size_t start, uint64_t salt);
bool cx_is_sealed(const json_t *object, uint64_t salt);

#endif
