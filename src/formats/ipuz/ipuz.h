/* The ipuz format: JSON for many kinds of puzzle, of which crosswords and sudoku are read. */
#ifndef CX_FORMATS_IPUZ_IPUZ_H
#define CX_FORMATS_IPUZ_IPUZ_H

#include <jansson.h>

#include "base/json.h"
#include "formats/format.h"

/* The sub-kinds of sudoku that add one of cruxel's rules. */
typedef struct cx_ipuz_rule {
    const char *kind;
    const struct cx_constraint_type *type;
} cx_ipuz_rule;

#define CX_IPUZ_RULE_COUNT 2
extern const cx_ipuz_rule cx_ipuz_rules[CX_IPUZ_RULE_COUNT];

/* A string as it is, a whole number in digits, and anything else as no text. */
cx_span cx_ipuz_text(const json_t *value, cx_arena *arena);

/* A whole number that may be written as a string; or -1. */
int64_t cx_ipuz_number(const json_t *value);

/* What a value stands for: the member `key` if it is an object, and otherwise itself. */
const json_t *cx_ipuz_inner(const json_t *value, const char *key);

/* Whether `rows` is `height` arrays of `width` values. `key` names it in the message. */
bool cx_ipuz_check_rows(const json_t *rows, const char *key, int width, int height,
                        cx_error *error);

static inline const json_t *cx_ipuz_cell(const json_t *rows, int width, int cell)
{
    return json_array_get(json_array_get(rows, (size_t)(cell / width)), (size_t)(cell % width));
}

cx_labels cx_ipuz_read_labels(const json_t *root, cx_arena *arena);

/* These write members of the file's object. A cell is [column, row], counted from 1. */
void cx_ipuz_write_labels(const cx_labels *labels, cx_json *json, cx_arena *arena);
void cx_ipuz_write_place(cx_json *json, int width, int cell);

const cx_puzzle *cx_ipuz_read_crossword(const json_t *root, cx_context *context);
const cx_puzzle *cx_ipuz_read_sudoku(const json_t *root, cx_context *context);
bool cx_ipuz_write_crossword(const cx_puzzle *puzzle, cx_json *json, cx_context *context);
bool cx_ipuz_write_sudoku(const cx_puzzle *puzzle, const uint8_t *solution, cx_json *json,
                          cx_context *context);

#endif
