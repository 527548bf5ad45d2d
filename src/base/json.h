/*
 * Writes JSON straight into a buffer: building a tree for each result would cost several times as
 * much as solving a sudoku. `key` names a member of an object, and is NULL anywhere else.
 */
#ifndef CX_BASE_JSON_H
#define CX_BASE_JSON_H

#include "base/buffer.h"
#include "base/error.h"

typedef struct cx_json {
    cx_buffer *out;
    bool needs_comma;
} cx_json;

void cx_json_open_object(cx_json *json, const char *key);
void cx_json_close_object(cx_json *json);
void cx_json_open_array(cx_json *json, const char *key);
void cx_json_close_array(cx_json *json);

/* A NULL `text` is written as null. */
void cx_json_string(cx_json *json, const char *key, const char *text);
void cx_json_span(cx_json *json, const char *key, cx_span text);
void cx_json_integer(cx_json *json, const char *key, int64_t number);
void cx_json_decimal(cx_json *json, const char *key, int64_t scaled, int decimals);
void cx_json_boolean(cx_json *json, const char *key, bool value);

/* A count of solutions, as a decimal string because it may not fit a JavaScript number. */
void cx_json_count(cx_json *json, const char *key, uint64_t count);

/* A string of 16 hexadecimal digits. */
void cx_json_hash(cx_json *json, const char *key, uint64_t hash);

/* ---- Before parsing ---- */

/* jansson's tree takes about 100 bytes for each key or value, however short its text. */
typedef struct cx_json_size {
    size_t keys_and_values; /* an empty array or object counts as two */
    ptrdiff_t depth;
} cx_json_size;

/* Stops once it has counted more than `enough`. */
cx_json_size cx_json_measure(cx_span text, size_t enough);

/* Refuses a file that is too deep or too full. The largest grid, with styles in every cell, is not.
 */
bool cx_json_check_size(cx_span text, cx_error *error);

#endif
