#include "grid/typed_grid.h"

#include "grid/row.h"

bool cx_take_own_line(cx_lines *lines, bool (*test)(cx_span line))
{
    cx_line line;
    for (cx_lines ahead = *lines; cx_lines_next_raw(&ahead, &line) && cx_line_is_label(line.text);)
        if (cx_line_has_key(line.text, "kind", NULL))
            return false;
    return cx_lines_take(lines, test);
}

void cx_skip_own_lines(cx_lines *lines, bool (*test)(cx_span line))
{
    while (cx_take_own_line(lines, test))
        continue;
}

void cx_typed_grid_add(cx_typed_grid *grid, cx_passage line, const char *joiners)
{
    if (grid->height > 0 && cx_span_is_blank(line.line.text))
        grid->blank = cx_line_start(line.line);
    for (cx_passage row = line; cx_next_token(&line.text, joiners, &row.text);) {
        if (cx_span_only(row.text, " \t_`") || cx_is_ruling(row.text) ||
            grid->height > grid->longest_side)
            continue;
        (void)CX_APPEND(grid->arena, grid->rows, grid->height, row);
        if (grid->blank.line) {
            grid->gaps++;
            grid->last_gap = grid->blank;
            grid->blank = CX_NOWHERE;
        }
    }
}

/* A space, or one of CX_CELL_SEPARATORS. */
static bool ends_cell(char c)
{
    return c == ' ' || c == ',' || c == ';' || c == '\t' || c == '|';
}

/* Takes a separator off the start of every row, if each has one: it is a margin or a frame. */
static bool drop_margin(cx_typed_grid *grid)
{
    for (cx_passage *row = grid->rows; row < grid->rows + grid->height; row++) {
        cx_span_skip(&row->text, " ");
        if (row->text.size == 0 || !ends_cell(row->text.data[0]))
            return false;
    }
    for (int row = 0; row < grid->height; row++)
        grid->rows[row].text = cx_span_after(grid->rows[row].text, 1);
    return true;
}

/*
 * Counts a row's cells, and writes them unless `cells` is NULL. Separators at its end may be empty
 * cells or mere slips, so those are counted apart, in `spare`.
 */
static int cut_row(const cx_typed_grid *grid, cx_passage row, cx_passage *cells, int *spare)
{
    cx_span rest = cx_span_strip_end(row.text, " " CX_CELL_SEPARATORS);
    *spare = 0;
    for (const char *at = cx_span_end(rest); at < cx_span_end(row.text); at++)
        *spare += *at != ' ' && (*at != '|' || at + 1 < cx_span_end(row.text));
    int count = 0;
    for (bool is_due = true; rest.size > 0;) {
        while (rest.data[0] == ' ')
            rest = cx_span_after(rest, 1);
        cx_span cell = {rest.data, 0};
        while (cell.size < rest.size && !ends_cell(rest.data[cell.size]))
            cell.size++;
        if (cell.size > 0 && grid->first_cell)
            cell = grid->first_cell(grid->owner, cell);
        if (cell.size > 0 || is_due) {
            if (cells)
                cells[count] = (cx_passage){row.line, cell};
            if (++count > grid->longest_side)
                break;
        }
        is_due = cell.size == 0;
        rest = cx_span_between(cx_span_end(cell) + is_due, cx_span_end(rest));
    }
    return count;
}

static bool measure(cx_typed_grid *grid, cx_error *error)
{
    for (int row = 0, most = INT32_MAX, spare; row < grid->height; row++) {
        int count = cut_row(grid, grid->rows[row], NULL, &spare);
        if (CX_MAX(count, row + 1) > grid->longest_side)
            return cx_fail_limit(error, cx_passage_place(grid->rows[row]),
                                 "the grid is past the limit of %d by %d %ss", grid->longest_side,
                                 grid->longest_side, grid->noun);
        if (count > most || count + spare < grid->width)
            return cx_fail(error, cx_passage_place(grid->rows[row]),
                           "row %d has %d %s%s, but the rows above it have %d%s", row + 1, count,
                           grid->noun, cx_plural((uint64_t)count), grid->width,
                           grid->advice ? grid->advice : "");
        grid->width = CX_MAX(grid->width, count);
        most = CX_MIN(most, count + spare);
    }
    /* Rows that are pasted from a page may each have a gap, and parts of a square are one grid. */
    if (grid->gaps > 0 && grid->gaps < grid->height - 1 && grid->height != grid->width)
        return cx_fail(error, grid->last_gap,
                       "a blank line parts the rows: remove it, or put === between two puzzles");
    return grid->width > 0 || cx_fail(error, CX_NOWHERE, "there are no rows of %ss", grid->noun);
}

bool cx_typed_grid_cut(cx_typed_grid *grid, cx_error *error)
{
    while (grid->height > 0 && drop_margin(grid))
        continue;
    if (grid->arena->failed || !measure(grid, error))
        return grid->arena->failed && cx_fail_memory(error);
    cx_passage *cells = grid->cells = CX_NEW(grid->arena, cx_passage, grid->width * grid->height);
    for (int row = 0, spare; cells && row < grid->height; row++, cells += grid->width) {
        cx_passage whole = grid->rows[row];
        for (int column = cut_row(grid, whole, cells, &spare); column < grid->width; column++)
            cells[column] = (cx_passage){whole.line, {cx_span_end(whole.text), 0}};
    }
    return cells || cx_fail_memory(error);
}
