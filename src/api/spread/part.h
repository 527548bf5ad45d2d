/* A part of a search, as `split` writes it. docs/long-searches.md describes the file. */
#ifndef CX_API_SPREAD_PART_H
#define CX_API_SPREAD_PART_H

#include "api/spread/terms.h"
#include "render/path.h"

#define CX_MOST_PARTS 10000
#define CX_MOST_CUTS 64

typedef struct cx_part {
    cx_path path;
    cx_terms terms;
    cx_positions positions;
} cx_part;

/* A part has its own options and positions, so it is searched alone. */
static inline bool cx_can_share_batch(const cx_puzzle *a, const cx_puzzle *b)
{
    return a->kind == b->kind && !a->labels->part && !b->labels->part;
}

/* Writes a part file's one line. */
void cx_part_write(const cx_part *part, const cx_puzzle *puzzle, cx_buffer *out);

/* Reads the part in a JSON object. Sets `part` to NULL if the object is no part file. */
bool cx_part_read(const json_t *file, const cx_part **part, cx_arena *arena, cx_error *error);

/* The "part" member of a result, which says only which part it is the result of. */
bool cx_path_read(const json_t *member, cx_path *path, cx_arena *arena, cx_error *error);

#endif
