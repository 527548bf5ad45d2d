#include "api/input/results.h"

#include "api/input/source.h"
#include "base/json.h"

/* Takes `expected` off the front of `text`, allowing white space around its punctuation. */
static bool skip(cx_span *text, const char *expected)
{
    cx_span rest = *text;
    for (; *expected != '\0'; expected++) {
        cx_span_skip(&rest, " \t\n");
        if (rest.size == 0 || rest.data[0] != *expected)
            return false;
        rest = cx_span_after(rest, 1);
    }
    *text = rest;
    return true;
}

bool cx_results_signature(cx_span text)
{
    skip(&text, "[");
    if (!skip(&text, "{"))
        return false;
    if (skip(&text, "\"index\":") || skip(&text, "\"results\":"))
        return true;
    /* Another tool may have sorted or dropped keys. In an ipuz file, "puzzle" is an array. */
    for (; text.size > 0; text = cx_span_after(text, 1))
        if (text.data[0] == '"' && skip(&text, "\"puzzle\":{"))
            return true;
    return false;
}

/*
 * The size of the object that starts `text`, or 0 if it has not ended. A broken one ends with the
 * line that shows it, so that the rest of a batch goes on.
 */
static size_t object_size(cx_span text)
{
    int depth = 0;
    bool in_string = false;
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        bool next_starts = c == '\n' && i + 1 < text.size && text.data[i + 1] == '{';
        if (next_starts || (c == '\n' && (in_string || depth == 0)))
            return i + 1;
        if (in_string && c == '\\')
            i++;
        else if (c == '"')
            in_string = !in_string;
        else if (!in_string && (c == '{' || c == '['))
            depth++;
        else if (!in_string && (c == '}' || c == ']') && --depth <= 0)
            return i + 1;
    }
    return 0;
}

static void advance(cx_lines *lines, const char *to)
{
    for (const char *at = lines->rest.data; at < to; at++)
        lines->number += *at == '\n';
    lines->rest = cx_span_between(to, cx_span_end(lines->rest));
}

bool cx_results_cut(cx_lines *lines, bool ended, const char *origin, cx_record *record)
{
    cx_span text = lines->rest;
    do
        cx_span_skip(&text, " \t\n,[]}");
    while (skip(&text, "{\"results\":"));
    advance(lines, text.data);

    size_t size = object_size(text);
    if (size == 0 && ended)
        size = text.size;
    if (size == 0)
        return false;
    cx_extent body = cx_extent_of((cx_span){text.data, size}, origin);
    *record = (cx_record){.form = CX_RECORD_JSON, .line = lines->number, .body = body};
    advance(lines, text.data + size);
    return true;
}

static bool copy_string(const json_t *string, cx_arena *arena, cx_span *copy, cx_error *error)
{
    *copy = (cx_span){json_string_value(string), json_string_length(string)};
    copy->data = cx_arena_string(arena, *copy);
    return copy->data || cx_fail_memory(error);
}

json_t *cx_results_load(cx_span result, cx_error *error)
{
    if (result.size > CX_LARGEST_PUZZLE) {
        (void)cx_fail_too_large(error, 0);
        return NULL;
    }
    if (!cx_json_check_size(result, error))
        return NULL;
    json_error_t problem;
    json_t *root = json_loadb(result.data, result.size, 0, &problem);
    /* Where jansson runs out of memory, it gives no text. */
    if (!root && (problem.text[0] == '\0' || json_error_code(&problem) == json_error_out_of_memory))
        (void)cx_fail_memory(error);
    else if (!root)
        cx_error_format(error, CRUXEL_INVALID, CX_NOWHERE, "bad JSON: %s", problem.text);
    return root;
}

bool cx_results_puzzle(const json_t *result, cx_arena *arena, cx_span *text, cx_error *error)
{
    const json_t *puzzle = json_object_get(result, "puzzle");
    const json_t *version = json_object_get(puzzle, "version");
    const char *reason = json_string_value(json_object_get(result, "reason"));
    if (json_integer_value(version) > CX_PUZZLE_VERSION)
        return cx_fail_as(error, CRUXEL_CODE_LATER_VERSION, CX_NOWHERE,
                          "this puzzle was written by a later cruxel; upgrade to read it");
    if (json_integer_value(version) < 1 || !json_is_string(json_object_get(puzzle, "text")))
        return cx_fail(error, CX_NOWHERE, "this JSON object holds no puzzle%s%s",
                       reason ? ": " : "", reason ? reason : "");
    return copy_string(json_object_get(puzzle, "text"), arena, text, error);
}

bool cx_results_unpack(cx_span result, cx_arena *arena, cx_span *puzzle, cx_span *solution,
                       cx_error *error)
{
    json_t *root = cx_results_load(result, error);
    bool unpacked = root && cx_results_puzzle(root, arena, puzzle, error) &&
                    copy_string(json_object_get(root, "solution"), arena, solution, error);
    json_decref(root);
    return unpacked;
}
