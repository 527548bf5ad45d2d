/* The ipuz format: JSON for many kinds of puzzle, of which crosswords and sudoku are read. */
#ifndef CX_FORMATS_IPUZ_IPUZ_H
#define CX_FORMATS_IPUZ_IPUZ_H

#include <jansson.h>

#include "formats/fit.h"
#include "formats/text.h"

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

/* Parses the object, within the wrapper "ipuz(...)" if there is one. NULL on an error. */
json_t *cx_ipuz_parse(cx_span text, cx_error *error);

/* Adds the value as compact JSON, with jansson's flags. False when memory runs out. */
bool cx_ipuz_dump(const json_t *value, size_t flags, cx_buffer *out);

cx_labels cx_ipuz_read_labels(const json_t *root, cx_losses *losses, cx_arena *arena);

/* Notes the members of an object that say something and are not among `known`. */
void cx_ipuz_lose_others(const json_t *object, const char *known, const char *what,
                         cx_losses *losses);

/* ---- The keys that cruxel does not model, which a puzzle carries in its label `ipuz` ---- */

/* The label for an object of them, which this frees; NULL if it is empty. */
const char *cx_ipuz_keep_keys(json_t *keys, cx_arena *arena);

/* The label's object, which is empty if there is no label. NULL on an error. */
json_t *cx_ipuz_kept_keys(const cx_labels *labels, cx_error *error);

/* Warns that another format cannot hold them. */
void cx_ipuz_warn_of_keys(const cx_labels *labels, const char *format, cx_context *context);

/* What each kind of puzzle models. "saved", a player's progress, is the one key that is dropped. */
#define CX_IPUZ_KEYS                                                                            \
    "version kind title author copyright intro notes difficulty cruxel:rating cruxel:language " \
    "block empty styles "                                                                       \
    "puzzle solution saved "
#define CX_IPUZ_CROSSWORD_KEYS                                                               \
    CX_IPUZ_KEYS "dimensions clues showenumerations fakeclues fakecluegroups cruxel:locked " \
                 "cruxel:direction"
#define CX_IPUZ_SUDOKU_KEYS CX_IPUZ_KEYS "charset boxes zones cages cageborder"

/* The members of a clue that are modelled. The rest are kept under "clues", by cx_ipuz_clue_key. */
#define CX_IPUZ_CLUE_KEYS "number numbers label clue enumeration cells continued answer"

/* It has the clue's text, so that what was said of one clue never goes with another. */
const char *cx_ipuz_clue_key(const cx_clue *clue, cx_arena *arena);

/* ---- Reading and writing ---- */

/*
 * These add to an array or an object, and return it. They take over their arguments, and give NULL
 * if either is NULL, so that running out of memory shows at the root.
 */
json_t *cx_ipuz_append(json_t *array, json_t *item);
json_t *cx_ipuz_set(json_t *object, const char *key, json_t *value);
json_t *cx_ipuz_append_cell(json_t *rows, int width, int cell, json_t *value);
json_t *cx_ipuz_append_place(json_t *places, int width, int cell); /* [column, row], from 1 */

/* Adds the members of `more` that are not among `known`. It only reads `more`, which may be NULL.
 */
json_t *cx_ipuz_add_others(json_t *object, const json_t *more, const char *known);

/* The start of a file's object, and its end, which writes it and frees it. */
json_t *cx_ipuz_begin(json_t *kinds, const cx_labels *labels, cx_arena *arena);
bool cx_ipuz_end(json_t *root, cx_buffer *out, cx_error *error);

const cx_puzzle *cx_ipuz_read_crossword(const json_t *root, cx_context *context);
const cx_puzzle *cx_ipuz_read_sudoku(const json_t *root, cx_context *context);
bool cx_ipuz_write_crossword(const cx_crossword *crossword, cx_buffer *out, cx_context *context);
bool cx_ipuz_write_sudoku(const cx_puzzle *puzzle, const void *solution, cx_buffer *out,
                          cx_context *context);

#endif
