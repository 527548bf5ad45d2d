/* A part of a search, as `split` writes it. docs/long-searches.md describes the file. */
#ifndef CX_API_SPREAD_PART_H
#define CX_API_SPREAD_PART_H

#include "api/spread/terms.h"

#define CX_PART_VERSION 1
#define CX_MOST_PARTS 10000
#define CX_MOST_CUTS 64

/* Which piece of a cut a part is. Every piece has the same hash, and no other cut has it. */
typedef struct cx_piece {
    uint32_t number, of;
    uint64_t cut;
} cx_piece;

/* The pieces that lead from the whole search to a part. */
typedef struct cx_path {
    cx_piece *pieces;
    size_t count;
} cx_path;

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
void cx_path_write(cx_path path, cx_json *json);
bool cx_path_read(const json_t *member, cx_path *path, cx_arena *arena, cx_error *error);

/* For people: "3/8", or "3/8 > 1/4" for a piece of that. */
void cx_path_name(cx_path path, cx_buffer *out);

#endif
