/* The lines that follow a grid's rows. */
#include <stdlib.h>

#include "grid/notation.h"

static const char *const keys[] = {"bars", "circles", "shaded", "revealed", "numbers"};

/* As much of a wrong name as a message quotes. */
#define QUOTED(name) CX_SPAN_ARGS(cx_text_clip(name, 40))

static cx_grid_mark mark_of(cx_span line, cx_span *value)
{
    cx_grid_mark found = CX_MARK_BARS;
    while (found < CX_NO_MARK && !cx_line_has_key(line, keys[found], value))
        found++;
    return found;
}

bool cx_grid_is_marks(cx_span line)
{
    return mark_of(line, NULL) != CX_NO_MARK;
}

static bool read_cell(const cx_grid *grid, cx_line line, cx_span name, int *cell, cx_error *error)
{
    int row, column;
    *cell = cx_grid_find_cell(grid, name);
    if (*cell >= 0)
        return true;
    if (!cx_parse_cell_name(name, &row, &column))
        return cx_fail(error, cx_place_in(line, name.data),
                       "'%.*s' is not a cell; write r2c5 for row 2, column 5", QUOTED(name));
    return cx_fail(error, cx_place_in(line, name.data),
                   "there is no cell %.*s: the grid ends at %s", QUOTED(name),
                   cx_grid_cell_name(grid, cx_grid_size(grid) - 1).text);
}

bool cx_grid_read_cells(const cx_grid *grid, cx_line line, cx_span name, cx_buffer *cells,
                        cx_error *error)
{
    const char *dash = cx_span_find_any(name, "-");
    cx_span from = dash ? cx_span_between(name.data, dash) : name;
    cx_span to = dash ? cx_span_between(dash + 1, cx_span_end(name)) : name;
    int first, last;
    if (!read_cell(grid, line, from, &first, error) || !read_cell(grid, line, to, &last, error))
        return false;

    int rows = last / grid->width - first / grid->width;
    int columns = last % grid->width - first % grid->width;
    if (rows != 0 && columns != 0 && abs(rows) != abs(columns))
        return cx_fail(error, cx_place_in(line, name.data),
                       "the ends of %.*s are not in one row, column or diagonal", QUOTED(name));
    int steps = CX_MAX(abs(rows), abs(columns));
    for (int step = 0; step <= steps; step++) {
        int cell = step == 0 ? first : first + (last - first) / steps * step;
        cx_buffer_add(cells, &cell, sizeof cell);
    }
    return !cells->failed || cx_fail_memory(error);
}

static bool read_bar(cx_grid *grid, cx_line line, cx_span name, cx_error *error)
{
    char side = cx_ascii_upper(name.data[name.size - 1]);
    if (!cx_is_one_of(side, "RBLT") || name.size == 1)
        return cx_fail(error, cx_place_in(line, name.data),
                       "'%.*s' is not a bar; write a cell and then R, B, L or T for its right, "
                       "bottom, left or top, as in r2c5R",
                       QUOTED(name));
    int cell;
    if (!read_cell(grid, line, (cx_span){name.data, name.size - 1}, &cell, error))
        return false;
    cx_grid_add_bar(grid, cell, side);
    return true;
}

static bool read_number(cx_grid *grid, cx_line line, cx_span item, cx_arena *arena, cx_error *error)
{
    const char *colon = cx_span_find_any(item, ":");
    cx_span number = cx_span_between(colon ? colon + 1 : cx_span_end(item), cx_span_end(item));
    if (number.size == 0 || number.size > CX_NUMBER_MAX_SIZE)
        return cx_fail(error, cx_place_in(line, item.data),
                       "'%.*s' is not a cell and its number, such as r2c5:17", QUOTED(item));
    int cell;
    if (!read_cell(grid, line, cx_span_between(item.data, colon), &cell, error))
        return false;
    grid->cells[cell].number = cx_arena_string(arena, number);
    return grid->cells[cell].number || cx_fail_memory(error);
}

static bool mark_cells(cx_grid *grid, cx_grid_mark kind, cx_line line, cx_span name,
                       cx_error *error)
{
    cx_buffer cells = {0};
    bool ok = cx_grid_read_cells(grid, line, name, &cells, error);
    for (size_t index = 0; ok && index < CX_BUFFER_COUNT(&cells, int); index++) {
        int cell = CX_BUFFER_ITEMS(&cells, int)[index];
        if (!cx_grid_is_open(grid, cell))
            ok = cx_fail(error, cx_place_in(line, name.data),
                         "%s is a block, and only a cell for a letter can be in %s:",
                         cx_grid_cell_name(grid, cell).text, keys[kind]);
        else if (kind == CX_MARK_CIRCLES)
            grid->cells[cell].circled = true;
        else if (kind == CX_MARK_REVEALED)
            grid->cells[cell].revealed = true;
        else
            cx_grid_shade(grid, cell);
    }
    cx_buffer_free(&cells);
    return ok;
}

bool cx_grid_read_marks(cx_grid *grid, cx_line line, cx_arena *arena, cx_error *error)
{
    cx_span rest, item;
    cx_grid_mark kind = mark_of(line.text, &rest);
    if (kind == CX_MARK_NUMBERS && !grid->own_numbers) {
        grid->own_numbers = true;
        for (int cell = 0; cell < cx_grid_size(grid); cell++)
            grid->cells[cell].number = NULL;
    }
    bool ok = true;
    while (ok && kind != CX_NO_MARK &&
           cx_next_token(&rest, kind == CX_MARK_NUMBERS ? " \t" : " \t,;", &item)) {
        if (kind == CX_MARK_BARS)
            ok = read_bar(grid, line, item, error);
        else if (kind == CX_MARK_NUMBERS)
            ok = read_number(grid, line, item, arena, error);
        else
            ok = mark_cells(grid, kind, line, item, error);
    }
    return ok;
}

/* ---- Writing ---- */

static bool has_mark(const cx_cell *cell, cx_grid_mark kind)
{
    switch (kind) {
    case CX_MARK_BARS:
        return cell->bar[CX_ACROSS] || cell->bar[CX_DOWN];
    case CX_MARK_CIRCLES:
        return cell->circled;
    case CX_MARK_SHADED:
        return cell->shaded;
    case CX_MARK_REVEALED:
        return cell->revealed;
    default:
        return cell->number != NULL;
    }
}

bool cx_grid_uses_mark(const cx_grid *grid, cx_grid_mark kind)
{
    if (kind == CX_MARK_NUMBERS)
        return grid->own_numbers;
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        if (has_mark(&grid->cells[cell], kind))
            return true;
    return false;
}

bool cx_grid_has_marks(const cx_grid *grid)
{
    for (cx_grid_mark kind = CX_MARK_BARS; kind < CX_NO_MARK; kind++)
        if (cx_grid_uses_mark(grid, kind))
            return true;
    return false;
}

static void write_mark(const cx_grid *grid, int index, cx_grid_mark kind, cx_buffer *out)
{
    const cx_cell *cell = &grid->cells[index];
    cx_cell_string name = cx_grid_cell_name(grid, index);
    if (kind == CX_MARK_NUMBERS)
        cx_buffer_printf(out, " %s:%s", name.text, cell->number);
    else if (kind != CX_MARK_BARS)
        cx_buffer_printf(out, " %s", name.text);
    for (int direction = CX_ACROSS; kind == CX_MARK_BARS && direction <= CX_DOWN; direction++)
        if (cell->bar[direction])
            cx_buffer_printf(out, " %s%c", name.text, "RB"[direction]);
}

void cx_grid_write_marks(const cx_grid *grid, cx_buffer *out)
{
    for (cx_grid_mark kind = CX_MARK_BARS; kind < CX_NO_MARK; kind++) {
        if (!cx_grid_uses_mark(grid, kind))
            continue;
        cx_buffer_printf(out, "%s:", keys[kind]);
        int count = kind == CX_MARK_SHADED ? grid->shaded_count : cx_grid_size(grid);
        for (int index = 0; index < count; index++) {
            int cell = kind == CX_MARK_SHADED ? grid->shaded[index] : index;
            if (has_mark(&grid->cells[cell], kind))
                write_mark(grid, cell, kind, out);
        }
        cx_buffer_char(out, '\n');
    }
}
