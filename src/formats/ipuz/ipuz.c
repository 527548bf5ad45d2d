#include "formats/ipuz/ipuz.h"

#include "base/decode.h"
#include "base/json.h"
#include "base/language.h"
#include "formats/fpuzzles/fpuzzles.h"

cx_span cx_ipuz_text(const json_t *value, cx_arena *arena)
{
    const char *text = json_string_value(value);
    if (json_is_integer(value))
        text = cx_arena_printf(arena, "%lld", (long long)json_integer_value(value));
    return cx_span_trim(cx_span_of(text ? text : ""));
}

int64_t cx_ipuz_number(const json_t *value)
{
    uint64_t number;
    if (json_is_string(value) &&
        cx_span_to_number(cx_span_trim(cx_span_of(json_string_value(value))), &number))
        return (int64_t)CX_MIN(number, INT32_MAX);
    if (!json_is_number(value) || json_number_value(value) < 0)
        return -1;
    return (int64_t)CX_MIN(json_number_value(value), INT32_MAX);
}

const json_t *cx_ipuz_inner(const json_t *value, const char *key)
{
    return json_is_object(value) ? json_object_get(value, key) : value;
}

bool cx_ipuz_check_rows(const json_t *rows, const char *key, int width, int height, cx_error *error)
{
    if (json_array_size(rows) != (size_t)height)
        return cx_fail(error, CX_NOWHERE, "\"%s\" has %zu row%s, but the grid has %d", key,
                       json_array_size(rows), cx_plural(json_array_size(rows)), height);
    for (size_t row = 0; row < (size_t)height; row++) {
        size_t size = json_array_size(json_array_get(rows, row));
        if (size != (size_t)width)
            return cx_fail(error, CX_NOWHERE,
                           "row %zu of \"%s\" has %zu cell%s, but the grid is %d wide", row + 1,
                           key, size, cx_plural(size), width);
    }
    return true;
}

static const char *read_label(const json_t *root, const char *key, cx_losses *losses,
                              cx_arena *arena)
{
    return cx_label_of_html(cx_ipuz_text(json_object_get(root, key), arena), losses, arena);
}

static const char *read_language(const json_t *root)
{
    const char *code = json_string_value(json_object_get(root, "cruxel:language"));
    cx_language language = cx_language_find(cx_span_of(code ? code : ""));
    return language == CX_NO_LANGUAGE ? NULL : cx_language_code(language);
}

cx_labels cx_ipuz_read_labels(const json_t *root, cx_losses *losses, cx_arena *arena)
{
    if (json_array_size(json_object_get(root, "saved")) > 0)
        cx_lose(losses, CX_LOST_PROGRESS " (\"saved\")");
    return (cx_labels){
        .title = read_label(root, "title", losses, arena),
        .author = read_label(root, "author", losses, arena),
        .copyright = read_label(root, "copyright", losses, arena),
        .note = cx_join_notes(read_label(root, "intro", losses, arena),
                              read_label(root, "notes", losses, arena), arena),
        .level = read_label(root, "difficulty", losses, arena),
        .rating = read_label(root, "cruxel:rating", losses, arena),
        .language = read_language(root),
    };
}

/* ---- Writing ---- */

static json_t *unless_failed(json_t *container, int status)
{
    if (status != 0)
        json_decref(container);
    return status == 0 ? container : NULL;
}

json_t *cx_ipuz_append(json_t *array, json_t *item)
{
    return unless_failed(array, json_array_append_new(array, item));
}

json_t *cx_ipuz_set(json_t *object, const char *key, json_t *value)
{
    return unless_failed(object, json_object_set_new(object, key, value));
}

json_t *cx_ipuz_append_cell(json_t *rows, int width, int cell, json_t *value)
{
    rows = cell % width == 0 ? cx_ipuz_append(rows, json_array()) : rows;
    json_t *row = json_array_get(rows, (size_t)(cell / width));
    return unless_failed(rows, json_array_append_new(row, value));
}

json_t *cx_ipuz_append_place(json_t *places, int width, int cell)
{
    return cx_ipuz_append(places, json_pack("[ii]", cell % width + 1, cell / width + 1));
}

json_t *cx_ipuz_begin(json_t *kinds, const cx_labels *labels, cx_arena *arena)
{
    const char *const members[][2] = {
        {"title", labels->title},
        {"author", labels->author},
        {"copyright", labels->copyright},
        {"notes", labels->note},
        {"difficulty", labels->level},
        {"cruxel:rating", labels->rating},
        {"cruxel:language", labels->language},
    };
    json_t *root = json_pack("{ss so}", "version", "http://ipuz.org/v2", "kind", kinds);
    for (size_t index = 0; index < CX_COUNT_OF(members); index++)
        if (members[index][1])
            root = cx_ipuz_set(root, members[index][0],
                               json_string(cx_escape_html(members[index][1], arena)));
    return root;
}

static int add_to_buffer(const char *text, size_t size, void *out)
{
    cx_buffer_add(out, text, size);
    return 0;
}

bool cx_ipuz_dump(const json_t *value, size_t flags, cx_buffer *out)
{
    return json_dump_callback(value, add_to_buffer, out, JSON_COMPACT | flags) == 0;
}

bool cx_ipuz_end(json_t *root, cx_buffer *out, cx_error *error)
{
    bool ok = cx_ipuz_dump(root, 0, out);
    cx_buffer_char(out, '\n');
    json_decref(root);
    return ok || cx_fail_memory(error);
}

/* ---- The file ---- */

json_t *cx_ipuz_parse(cx_span text, cx_error *error)
{
    const char *start = cx_span_find_any(text, "{");
    cx_span object = start ? cx_span_between(start, cx_span_end(text)) : text;
    if (!cx_json_check_size(object, error))
        return NULL;
    json_error_t fault;
    json_t *root = json_loadb(object.data, object.size, JSON_DISABLE_EOF_CHECK, &fault);
    if (root && cx_span_only(cx_span_after(object, (size_t)fault.position), " \t\r\n);\x1A"))
        return root;

    cx_place place = {(uint64_t)CX_MAX(fault.line, 1), (uint64_t)CX_MAX(fault.column, 1)};
    for (const char *at = text.data; at < object.data; at++)
        place.line += *at == '\n';
    if (root)
        (void)cx_fail(error, CX_NOWHERE,
                      "more follows the puzzle, but an .ipuz file holds only one");
    else if (fault.text[0] == '\0' || json_error_code(&fault) == json_error_out_of_memory)
        (void)cx_fail_memory(error);
    else if (json_error_code(&fault) == json_error_premature_end_of_input)
        (void)cx_fail(error, place, "this JSON file is cut short; get a whole copy of it");
    else
        (void)cx_fail(error, place, "this JSON file is damaged: %s", fault.text);
    json_decref(root);
    return NULL;
}

static const cx_puzzle *read_by_kind(const json_t *root, cx_context *context)
{
    if (cx_is_fpuzzles(root))
        return cx_fpuzzles_puzzle(root, context);
    const json_t *kinds = json_object_get(root, "kind");
    cx_span kind = cx_span_of("");
    for (size_t index = 0; index < CX_MAX(json_array_size(kinds), 1); index++) {
        kind = cx_ipuz_text(json_is_array(kinds) ? json_array_get(kinds, index) : kinds,
                            context->arena);
        if (cx_find_text(kind, "ipuz.org/crossword"))
            return cx_ipuz_read_crossword(root, context);
        if (cx_find_text(kind, "ipuz.org/sudoku"))
            return cx_ipuz_read_sudoku(root, context);
    }
    if (!cx_find_text(kind, "/"))
        (void)cx_fail(&context->error, CX_NOWHERE,
                      "this JSON is neither a result that cruxel wrote, nor f-puzzles' with a "
                      "\"size\" and a \"grid\", nor an .ipuz file, which has a \"kind\" such as "
                      "http://ipuz.org/crossword#1");
    else
        (void)cx_fail_as(
            &context->error, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE,
            "this .ipuz file is of the kind %.*s, but only crosswords and sudoku are read",
            CX_SPAN_ARGS(cx_text_clip(kind, 80)));
    return NULL;
}

static const cx_puzzle *read_file(cx_format_file *file, cx_context *context)
{
    /* Decoding is the second try, as it would turn a string's U+2028 into a line feed. */
    cx_span decoded;
    cx_error first;
    json_t *root = cx_ipuz_parse(file->bytes, &first);
    if (!root && cx_decode_all(file->bytes, context->arena, &decoded, &context->error))
        root = cx_ipuz_parse(decoded, &context->error);
    const cx_puzzle *puzzle = root ? read_by_kind(root, context) : NULL;
    json_decref(root);
    return puzzle;
}

/* Its keys come in any order, so the one that proves it may be far from the start. */
static bool has_signature(cx_span bytes, cx_span text)
{
    (void)bytes;
    if (cx_span_starts_with(text, "ipuz") &&
        cx_span_starts_with(cx_span_trim(cx_span_after(text, strlen("ipuz"))), "("))
        return true;
    return cx_span_starts_with(text, "{") &&
           cx_span_starts_with(cx_span_trim(cx_span_after(text, 1)), "\"");
}

const cx_format cx_ipuz_format = {
    .name = "ipuz",
    .signature = has_signature,
    .read = read_file,
    .write_crossword = cx_ipuz_write_crossword,
    .holds = CX_HOLDS_ALL,
    .write = cx_ipuz_write_sudoku,
};
