/* Reading back the JSON that cruxel writes: an object a line, indented, or in the server's list. */
#ifndef CX_API_INPUT_RESULTS_H
#define CX_API_INPUT_RESULTS_H

#include <jansson.h>

#include "api/input/record.h"

bool cx_results_signature(cx_span text);

/* Cuts the next result off `lines`. Returns false when there is none, or none yet. */
bool cx_results_cut(cx_lines *lines, bool ended, const char *origin, cx_record *record);

/* Parses a result, or any other JSON within the limit on nesting. NULL on an error. */
json_t *cx_results_load(cx_span result, cx_error *error);

/* Copies a result's puzzle text into the arena. */
bool cx_results_puzzle(const json_t *result, cx_arena *arena, cx_span *text, cx_error *error);

/* Copies a result's puzzle text and its solution, which is empty if there is none. */
bool cx_results_unpack(cx_span result, cx_arena *arena, cx_span *puzzle, cx_span *solution,
                       cx_error *error);

#endif
