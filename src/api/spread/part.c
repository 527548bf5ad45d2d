#include "api/spread/part.h"

#include "api/input/results.h"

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

static json_t *store_path(cx_path path, cx_error *error)
{
    cx_buffer text = {0};
    cx_path_write(path, &(cx_json){.out = &text}, NULL);
    json_t *member = text.failed ? NULL : cx_results_load(cx_buffer_view(&text), error);
    cx_buffer_free(&text);
    return member;
}

static json_t *store_part(const cx_part *part, uint64_t salt)
{
    json_t *member = store_path(part->path, NULL);
    if (member && cx_store_terms(&part->terms, member) &&
        json_object_set_new(member, "positions", cx_store_positions(part->positions)) == 0 &&
        cx_seal(member, salt))
        return member;
    json_decref(member);
    return NULL;
}

void cx_part_write(const cx_part *part, const cx_puzzle *puzzle, cx_buffer *out)
{
    cx_buffer text = {0};
    cx_puzzle_write(puzzle, &text);
    cx_span view = cx_buffer_view(&text);
    json_t *member = text.failed ? NULL : store_part(part, cx_hash(view));
    json_t *file = json_pack("{si ss sO ss s{si ss%}}", "index",
                             (int)part->path.pieces[part->path.count - 1].number, "kind",
                             puzzle->kind->name, "part", member, "status", "ok", "puzzle",
                             "version", CX_PUZZLE_VERSION, "text", view.data, view.size);
    cx_write_json_line(file, out);
    json_decref(file);
    json_decref(member);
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
