/* Standard output, or a file that appears whole or not at all. These complain of any failure. */
#ifndef APPS_COMMON_OUTPUT_H
#define APPS_COMMON_OUTPUT_H

#include "common/bytes.h"

typedef struct output {
    int descriptor;
    const char *name;
    char *target;    /* the file's real path; NULL when writing straight to the descriptor */
    char *temporary; /* beside it, until it is complete */
    size_t written;
    int failure; /* the errno of a failed write, or 0 */
} output;

/* A NULL path, or "-", is standard output. */
bool output_open(output *out, const char *path);

/* Fits a cruxel_sink whose user is the output. A closed pipe fails without a complaint. */
bool output_write(void *out, const char *data, size_t size);

/* End an open output with exactly one of these. The last keeps it as NAME.partial, if not empty. */
bool output_commit(output *out);
void output_abandon(output *out);
void output_set_aside(output *out);

/* Opens, writes and commits. */
bool output_whole(const char *path, const bytes *contents);

#endif
