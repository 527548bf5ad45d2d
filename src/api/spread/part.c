#include "api/spread/part.h"

#include "base/random.h"
#include "render/render.h"

static bool fail_damaged(cx_arena *arena, cx_error *error)
{
    if (arena->failed)
        return cx_fail_memory(error);
    return cx_fail(error, CX_NOWHERE, "this part has been damaged or edited; cut the search again");
}

/* ---- Paths ---- */

static bool read_piece(const json_t *value, cx_piece *piece)
{
    json_int_t number = json_integer_value(json_object_get(value, "number"));
    json_int_t of = json_integer_value(json_object_get(value, "of"));
    *piece = (cx_piece){(uint32_t)number, (uint32_t)of, 0};
    return number >= 1 && number <= of && of <= CX_MOST_PARTS &&
           cx_load_hash(json_object_get(value, "cut"), &piece->cut);
}

bool cx_path_read(const json_t *member, cx_path *path, cx_arena *arena, cx_error *error)
{
    json_int_t version = json_integer_value(json_object_get(member, "version"));
    if (version > CX_PART_VERSION)
        return cx_fail_as(error, CRUXEL_CODE_LATER_VERSION, CX_NOWHERE,
                          "this part was written by a later cruxel; upgrade to read it");
    const json_t *pieces = json_object_get(member, "path");
    path->count = json_array_size(pieces);
    bool sound = version >= 1 && path->count >= 1 && path->count <= CX_MOST_CUTS;
    path->pieces = sound ? CX_NEW(arena, cx_piece, path->count) : NULL;
    for (size_t i = 0; path->pieces && sound && i < path->count; i++)
        sound = read_piece(json_array_get(pieces, i), &path->pieces[i]);
    return (path->pieces && sound) || fail_damaged(arena, error);
}

/* ---- Part files ---- */

void cx_part_write(const cx_part *part, const cx_puzzle *puzzle, cx_buffer *out)
{
    cx_buffer text = {0};
    cx_puzzle_write(puzzle, &text);
    cx_json json = {.out = out};
    cx_json_open_object(&json, NULL);
    cx_json_integer(&json, "index", part->path.pieces[part->path.count - 1].number);
    cx_json_string(&json, "kind", puzzle->kind->name);
    size_t start = cx_json_open_part(&json, part->path);
    cx_store_terms(&json, &part->terms);
    cx_store_positions(&json, part->positions);
    cx_close_sealed(&json, start, cx_hash(cx_buffer_view(&text)));
    cx_json_string(&json, "status", "ok");
    cx_json_puzzle(&json, puzzle, NULL);
    cx_buffer_text(out, "}\n");
    out->failed |= text.failed;
    cx_buffer_free(&text);
}

bool cx_part_read(const json_t *file, const cx_part **part, cx_arena *arena, cx_error *error)
{
    const json_t *member = json_object_get(file, "part");
    const json_t *positions = json_object_get(member, "positions");
    *part = NULL;
    if (!positions && !json_object_get(member, "check"))
        return true;
    cx_part *read = CX_NEW(arena, cx_part, 1);
    if (!read)
        return cx_fail_memory(error);
    if (!cx_path_read(member, &read->path, arena, error))
        return false;
    const json_t *text = json_object_get(json_object_get(file, "puzzle"), "text");
    if (!cx_load_terms(member, &read->terms, arena) ||
        !cx_load_positions(positions, arena, &read->positions) ||
        !cx_is_sealed(member, cx_hash_of_json(text)))
        return fail_damaged(arena, error);
    *part = read;
    return true;
}
