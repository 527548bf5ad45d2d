/* The JSON values that part files and checkpoints share. A NULL result means no memory. */
#ifndef CX_API_SPREAD_STORED_H
#define CX_API_SPREAD_STORED_H

#include <jansson.h>

#include "base/arena.h"
#include "base/buffer.h"
#include "base/error.h"
#include "base/position.h"

/* Hashes are strings of 16 hexadecimal digits, and counts are decimal strings. */
enum {
    CX_HASH_DIGITS = 16
};
bool cx_read_hex(cx_span digits, uint64_t *number);
json_t *cx_store_hash(uint64_t hash);
bool cx_load_hash(const json_t *value, uint64_t *hash);
json_t *cx_store_count(uint64_t count);
bool cx_load_count(const json_t *value, uint64_t *count);

/* Mends what is not UTF-8, as a file's name need not be. */
json_t *cx_store_text(cx_span text);

/* An array of strings such as "12:4 17:1f": each a variable, and its values as hexadecimal bits. */
json_t *cx_store_positions(cx_positions positions);
bool cx_load_positions(const json_t *value, cx_arena *arena, cx_positions *positions);

/* The same however the JSON is spaced or its members are ordered. It passes over a "check". */
uint64_t cx_hash_of_json(const json_t *value);

/* Adds a "check" to an object, by which damage or editing shows. These take a NULL object. */
bool cx_seal(json_t *object, uint64_t salt);
bool cx_is_sealed(const json_t *object, uint64_t salt);

/* Writes a value and a line feed. A NULL value, like a lack of memory, sets `out->failed`. */
void cx_write_json_line(const json_t *value, cx_buffer *out);

#endif
