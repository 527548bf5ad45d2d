/* Whether some finished parts make up one whole search, each piece of it exactly once. */
#ifndef CX_API_SPREAD_COVER_H
#define CX_API_SPREAD_COVER_H

#include "api/spread/part.h"

typedef struct cx_finished_part {
    cx_path path;
    const char *source_name;
    uint64_t line;
} cx_finished_part;

/*
 * Sorts the parts, of which there is at least one, and writes a sentence to `missing` if any are.
 * Fails if two overlap, or come from different cuts.
 */
bool cx_check_cover(cx_finished_part *parts, size_t count, cx_buffer *missing, cx_error *error);

#endif
