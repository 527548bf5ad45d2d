/* The `clue` lines of a crossword's text. */
#include "grid/notation.h"
#include "kinds/crossword/notation/notation.h"

static const char keyword[] = "clue ";

/* What stands between the keyword and the colon. */
typedef struct heading {
    cx_buffer cells;
    const char *number;
    bool has_direction, is_html;
} heading;

bool cx_line_is_clue(cx_span line)
{
    return cx_span_starts_with(cx_span_trim(line), keyword) && cx_span_find_any(line, ":");
}

/* Takes text that runs from an opening mark to `close`, and in which a backslash escapes. */
static bool take_enclosed(cx_span *rest, char close, const char **text, cx_line line,
                          cx_arena *arena, cx_error *error)
{
    size_t end = 1;
    while (end < rest->size && rest->data[end] != close)
        end += rest->data[end] == '\\' ? 2 : 1;
    if (end >= rest->size)
        return cx_fail(error, cx_place_in(line, rest->data), "this %c is never closed",
                       rest->data[0]);
    char *plain = cx_arena_alloc(arena, end);
    if (!plain)
        return cx_fail_memory(error);
    *text = plain;
    for (size_t at = 1; at < end; at++) {
        at += rest->data[at] == '\\';
        *plain++ = rest->data[at];
    }
    *plain = '\0';
    *rest = cx_span_after(*rest, end + 1);
    return true;
}

static bool read_place(heading *head, const cx_grid *grid, cx_line line, cx_span name,
                       cx_error *error)
{
    if (cx_span_starts_with(name, "r") && cx_is_digit(name.data[name.size - 1]))
        return cx_grid_read_cells(grid, line, name, &head->cells, error);
    int index = cx_grid_find_slot(grid, name);
    if (index == CX_NO_SLOT)
        return cx_fail(error, cx_place_in(line, name.data),
                       "the grid has no entry '%.*s'; a clue is written 'clue 17A: its text'",
                       CX_SPAN_ARGS(cx_text_clip(name, 40)));
    for (int position = 0; position < grid->slots[index].length; position++) {
        int cell = cx_slot_cell(&grid->slots[index], position);
        cx_buffer_add(&head->cells, &cell, sizeof cell);
    }
    return true;
}

static bool read_heading_item(cx_clue *clue, heading *head, const cx_grid *grid, cx_line line,
                              cx_span *rest, cx_arena *arena, cx_error *error)
{
    if (rest->data[0] == '"')
        return take_enclosed(rest, '"', &head->number, line, arena, error);
    if (rest->data[0] == '(')
        return take_enclosed(rest, ')', &clue->enumeration, line, arena, error);

    const char *end = cx_span_find_any(*rest, " \t,/:(");
    cx_span word = cx_span_between(rest->data, end ? end : cx_span_end(*rest));
    *rest = cx_span_after(*rest, CX_MAX(word.size, 1));
    if (cx_span_is(word, "across") || cx_span_is(word, "down")) {
        head->has_direction = true;
        clue->direction = cx_span_is(word, "down") ? CX_DOWN : CX_ACROSS;
        return true;
    }
    head->is_html |= cx_span_is(word, "html");
    return word.size == 0 || cx_span_is(word, "html") || read_place(head, grid, line, word, error);
}

static bool place_clue(cx_clue *clue, const heading *head, const cx_grid *grid, cx_line line,
                       cx_arena *arena, cx_error *error)
{
    const int *cells = CX_BUFFER_ITEMS(&head->cells, int);
    int count = (int)CX_BUFFER_COUNT(&head->cells, int);
    if (count == 0 && !head->has_direction)
        return cx_fail(error, cx_line_start(line),
                       "this clue names no entry; write 'clue 17A: its text'");
    for (int index = 0; index < count; index++)
        if (!cx_grid_is_open(grid, cells[index]))
            return cx_fail(error, cx_line_start(line),
                           "this clue's answer runs through the block %s",
                           cx_grid_cell_name(grid, cells[index]).text);

    cx_direction direction = clue->direction;
    if (head->cells.failed || !cx_clue_set_cells(clue, grid, cells, count, arena))
        return cx_fail_memory(error);
    if (head->has_direction)
        clue->direction = direction;
    else if (clue->slot_count == 0 && count > 1 && cells[1] - cells[0] == grid->width)
        clue->direction = CX_DOWN;
    if (head->number)
        clue->number = head->number;
    return true;
}

bool cx_clue_read(cx_clue *clue, const cx_grid *grid, cx_line line, cx_arena *arena,
                  cx_error *error)
{
    *clue = (cx_clue){0};
    heading head = {0};
    cx_span rest = cx_span_after(cx_span_trim(line.text), strlen(keyword));
    bool ok = true;
    while (ok && rest.size > 0 && rest.data[0] != ':') {
        ok = read_heading_item(clue, &head, grid, line, &rest, arena, error);
        if (CX_BUFFER_COUNT(&head.cells, int) > CX_MAX_CLUE_CELLS)
            ok = cx_fail_limit(error, cx_line_start(line),
                               "the answer is past the limit of %d cells", CX_MAX_CLUE_CELLS);
    }
    if (ok && rest.size == 0)
        ok = cx_fail(error, cx_place_in(line, rest.data), "a ':' must come before the clue's text");
    ok = ok && place_clue(clue, &head, grid, line, arena, error);
    cx_buffer_free(&head.cells);
    if (!ok)
        return false;
    rest = cx_span_trim(cx_span_after(rest, 1));
    if (head.is_html)
        cx_clue_set_text(clue, cx_html_read(rest, arena).rich, arena);
    else
        clue->text = cx_arena_string(arena, rest);
    return !arena->failed || cx_fail_memory(error);
}

/* ---- Writing ---- */

static void write_enclosed(const char *text, char open, char close, cx_buffer *out)
{
    cx_buffer_printf(out, " %c", open);
    for (; *text; text++) {
        if (*text == close || *text == '\\')
            cx_buffer_char(out, '\\');
        cx_buffer_char(out, *text);
    }
    cx_buffer_char(out, close);
}

/* Runs of cells to the right or downwards are written as ranges. */
static void write_cells(const cx_clue *clue, const cx_grid *grid, cx_buffer *out)
{
    const int *cells = clue->cells;
    for (int first = 0, last = 0; first < clue->cell_count; first = ++last) {
        bool down = first + 1 < clue->cell_count && cells[first + 1] == cells[first] + grid->width;
        while (last + 1 < clue->cell_count &&
               cells[last + 1] == cells[last] + (down ? grid->width : 1) &&
               (down || cells[last + 1] % grid->width != 0))
            last++;
        cx_buffer_printf(out, " %s", cx_grid_cell_name(grid, cells[first]).text);
        if (last > first)
            cx_buffer_printf(out, "-%s", cx_grid_cell_name(grid, cells[last]).text);
    }
}

void cx_clue_write(const cx_clue *clue, const cx_grid *grid, cx_buffer *out)
{
    cx_buffer_text(out, "clue");
    if (clue->slot_count == 0 || grid->slots[clue->slots[0]].direction != clue->direction)
        cx_buffer_printf(out, " %s", cx_direction_name(clue->direction));

    cx_arena arena = {0};
    const char *usual = cx_clue_usual_number(clue, grid, &arena);
    out->failed |= !usual;
    if (usual && strcmp(usual, clue->number) != 0)
        write_enclosed(clue->number, '"', '"', out);
    cx_arena_free(&arena);

    for (int index = 0; index < clue->slot_count; index++)
        cx_buffer_printf(out, " %s", grid->slots[clue->slots[index]].name);
    if (clue->slot_count == 0)
        write_cells(clue, grid, out);
    if (clue->enumeration)
        write_enclosed(clue->enumeration, '(', ')', out);
    if (clue->html)
        cx_buffer_printf(out, " html: %s\n", clue->html);
    else
        cx_buffer_printf(out, ":%s%s\n", clue->text[0] ? " " : "", clue->text);
}
