/* The inputs that a command's arguments stand for: files, standard input, or puzzles as typed. */
#ifndef APPS_COMMON_INPUTS_H
#define APPS_COMMON_INPUTS_H

#include <cruxel/cruxel.h>

#include "common/paths.h"

/* With `text` NULL, it is a stream: pass `read_input` and the input itself to the library. */
typedef struct input {
    const char *name;
    const char *text;
    const char *path; /* opened on first use, so that there may be thousands; NULL for stdin */
    int descriptor;
    bool may_stall;
} input;

typedef struct input_list {
    input *items;
    size_t count;
    path_list matches; /* of wildcards, where the shell leaves them to us */
} input_list;

/* No argument means standard input. Complains of a missing file. Free the list either way. */
bool inputs_find(input_list *inputs, const char *const *arguments, size_t count);
void inputs_free(input_list *inputs);

cruxel_read_fn read_input;

/* Adds them all to a job, or complains. */
bool inputs_add_to(const input_list *inputs, cruxel_job *job);

/* Whether one of the inputs is the file at `path`. */
bool inputs_include(const input_list *inputs, const char *path);

#endif
