/* Whether some finished parts make up one whole search, each piece of it exactly once. */
#include "api/spread/gather.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    MOST_NAMED = 20
};

typedef struct cover_check {
    cx_buffer names;
    uint64_t missing;
    cx_error *error;
} cover_check;

/* A part comes just before its own pieces. */
static int compare_parts(const void *left, const void *right)
{
    cx_path a = ((const cx_finished_part *)left)->path;
    cx_path b = ((const cx_finished_part *)right)->path;
    for (size_t i = 0; i < a.count && i < b.count; i++)
        if (a.pieces[i].number != b.pieces[i].number)
            return a.pieces[i].number < b.pieces[i].number ? -1 : 1;
    return (a.count > b.count) - (a.count < b.count);
}

static void name_result(const char *link, const cx_finished_part *part, cx_buffer *out)
{
    cx_buffer_printf(out, "%spart ", link);
    cx_path_name(part->path, out);
    cx_buffer_printf(out, " (%s:%" PRIu64 ")", part->source_name, part->line);
}

static bool fail_pair(cover_check *state, const cx_finished_part *a, const cx_finished_part *b,
                      const char *fault)
{
    state->names.size = 0;
    name_result("", a, &state->names);
    name_result(" and ", b, &state->names);
    return cx_fail_usage(state->error, "%.300s %s", cx_buffer_string(&state->names), fault);
}

static void note_missing(cover_check *state, cx_path sibling, size_t depth, uint32_t number)
{
    if (++state->missing > MOST_NAMED)
        return;
    cx_buffer_text(&state->names, state->missing > 1 ? ", " : "");
    cx_path_name((cx_path){sibling.pieces, depth}, &state->names);
    cx_buffer_printf(&state->names, "%s%" PRIu32 "/%" PRIu32, depth > 0 ? " > " : "", number,
                     sibling.pieces[depth].of);
}

/* The parts agree in their first `depth` pieces, and should cover what those lead to. */
static bool check_within(cover_check *state, const cx_finished_part *parts, size_t count,
                         size_t depth)
{
    if (parts->path.count == depth)
        return count == 1 || fail_pair(state, parts, parts + 1,
                                       parts[1].path.count == depth
                                           ? "are the same part, repeated; leave one out"
                                           : "overlap; give the part or its pieces, not both");
    cx_piece first = parts->path.pieces[depth];
    for (size_t i = 1; i < count; i++)
        if (parts[i].path.pieces[depth].cut != first.cut ||
            parts[i].path.pieces[depth].of != first.of)
            return fail_pair(state, parts, parts + i, "come from different splits");

    size_t start = 0;
    for (uint32_t number = 1; number <= first.of; number++) {
        size_t end = start;
        while (end < count && parts[end].path.pieces[depth].number == number)
            end++;
        if (end == start)
            note_missing(state, parts->path, depth, number);
        else if (!check_within(state, parts + start, end - start, depth + 1))
            return false;
        start = end;
    }
    return true;
}

bool cx_check_cover(cx_finished_part *parts, size_t count, const char **missing,
                    cx_context *context)
{
    *missing = count == 0 ? "missing or unfinished: every part" : NULL;
    if (count == 0)
        return true;
    qsort(parts, count, sizeof *parts, compare_parts);
    cover_check state = {.error = &context->error};
    bool sound = check_within(&state, parts, count, 0);
    if (state.missing > MOST_NAMED)
        cx_buffer_printf(&state.names, " and %" PRIu64 " more", state.missing - MOST_NAMED);
    const char *names = cx_buffer_keep(&state.names, context->arena);
    if (names && state.missing > 0)
        *missing = cx_arena_printf(context->arena, "missing or unfinished: part%s %s",
                                   cx_plural(state.missing), names);
    return sound && !context->arena->failed;
}
