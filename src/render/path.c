#include "render/path.h"

#include <inttypes.h>

void cx_path_name(cx_path path, cx_buffer *out)
{
    for (size_t i = 0; i < path.count; i++)
        cx_buffer_printf(out, "%s%" PRIu32 "/%" PRIu32, i > 0 ? " > " : "", path.pieces[i].number,
                         path.pieces[i].of);
}

size_t cx_json_open_part(cx_json *json, cx_path path)
{
    cx_json_open_object(json, "part");
    size_t start = json->out->size - 1;
    cx_json_integer(json, "version", CX_PART_VERSION);
    cx_json_open_array(json, "path");
    for (const cx_piece *piece = path.pieces; piece < path.pieces + path.count; piece++) {
        cx_json_open_object(json, NULL);
        cx_json_integer(json, "number", piece->number);
        cx_json_integer(json, "of", piece->of);
        cx_json_hash(json, "cut", piece->cut);
        cx_json_close_object(json);
    }
    cx_json_close_array(json);
    return start;
}
