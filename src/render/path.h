/* Which part of a search a result is about. */
#ifndef CX_RENDER_PATH_H
#define CX_RENDER_PATH_H

#include "base/json.h"

#define CX_PART_VERSION 1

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

/* For people: "3/8", or "3/8 > 1/4" for a piece of that. */
void cx_path_name(cx_path path, cx_buffer *out);

/* Leaves the member "part" open for more. Returns where its object starts in the output. */
size_t cx_json_open_part(cx_json *json, cx_path path);

#endif
