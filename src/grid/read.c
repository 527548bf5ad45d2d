#include "grid/notation.h"
#include "grid/rows.h"

static bool read_brackets(cx_cell *cell, cx_span text, cx_arena *arena)
{
    char *plain = cx_arena_alloc(arena, text.size);
    if (!plain)
        return false;
    size_t size = 0;
    for (size_t at = 1; at + 1 < text.size; at++) {
        at += text.data[at] == '\\';
        plain[size++] = text.data[at];
    }
    return cx_cell_set_text(cell, (cx_span){plain, size}, arena);
}

static bool refuse_glyph(const cx_row *row, const cx_glyph *glyph, cx_error *error)
{
    cx_place place = cx_place_in(row->line, glyph->text.data);
    if (glyph->first == '[')
        return cx_fail(error, place, "this '[' is never closed; a rebus cell is written [ABC]");
    cx_char_string symbol = cx_char_text(glyph->first);
    (void)cx_fail(error, place,
                  "'%s' is not a letter, an empty cell or a block; if it marks a block, add "
                  "--block '%s', and if it is an answer, write [%s]",
                  symbol.text, symbol.text, symbol.text);
    cx_error_tag(error, CRUXEL_CODE_BAD_INPUT, "block");
    return false;
}

static bool read_row(cx_cell *cell, const cx_rows *rows, const cx_row *row, cx_arena *arena,
                     cx_error *error)
{
    cx_span rest = cx_span_after(row->text, (size_t)rows->indent);
    cx_glyph glyph;
    while (cx_next_glyph(&rest, row->separator, rows->block, &glyph)) {
        if (glyph.type == CX_GLYPH_SPACE && rows->spacing != CX_SPACING_BLOCKS) {
            cell += rows->spacing == CX_SPACING_CELLS;
            continue;
        }
        if (glyph.type == CX_GLYPH_STRANGE)
            return refuse_glyph(row, &glyph, error);
        if (glyph.type == CX_GLYPH_BRACKETS && !read_brackets(cell, glyph.text, arena))
            return cx_fail_memory(error);

        if (glyph.type == CX_GLYPH_LETTER)
            cell->letter = cx_char_upper(glyph.first);
        else if (glyph.type == CX_GLYPH_OUTSIDE)
            cell->type = CX_CELL_OUTSIDE;
        else if (glyph.type == CX_GLYPH_BLOCK || glyph.type == CX_GLYPH_SPACE ||
                 (glyph.type == CX_GLYPH_DOT && rows->uses_dashes))
            cell->type = CX_CELL_BLOCK;
        cell++;
    }
    return true;
}

static cx_place place_of(const cx_row *row)
{
    return cx_place_in(row->line, row->text.data);
}

static bool refuse_ragged_row(const cx_rows *rows, int index, cx_error *error)
{
    int width = cx_rows_width(rows, index), first = cx_rows_width(rows, 0);
    if (index == 1 && rows->count > 2 && cx_rows_width(rows, 2) == width)
        return cx_fail(error, place_of(&rows->items[0]),
                       "row 1 has %d cell%s, but the rows below it have %d", first,
                       cx_plural((uint64_t)first), width);
    return cx_fail(error, place_of(&rows->items[index]),
                   "row %d has %d cell%s, but the row%s above it ha%s %d%s", index + 1, width,
                   cx_plural((uint64_t)width), cx_plural((uint64_t)index), index == 1 ? "s" : "ve",
                   first,
                   rows->uses_dashes && cx_span_find_any(rows->items[index].line.text, "#")
                       ? "; where '-' is an empty cell, '#' starts a comment, unless --block '#'"
                       : "");
}

static bool measure(const cx_rows *rows, int *width, cx_error *error)
{
    if (rows->count > CX_GRID_MAX_SIDE)
        return cx_fail_limit(error, place_of(&rows->items[CX_GRID_MAX_SIDE]),
                             "the grid has more rows than the limit of %d", CX_GRID_MAX_SIDE);
    *width = 0;
    for (int index = 0; index < rows->count; index++) {
        int own = cx_rows_width(rows, index);
        if (own > CX_GRID_MAX_SIDE)
            return cx_fail_limit(error, place_of(&rows->items[index]),
                                 "row %d has %d cells, but the limit is %d", index + 1, own,
                                 CX_GRID_MAX_SIDE);
        if (index > 0 && own != *width && rows->spacing != CX_SPACING_BLOCKS)
            return refuse_ragged_row(rows, index, error);
        *width = CX_MAX(*width, own);
    }
    return true;
}

static bool read_rows(cx_grid *grid, const cx_rows *rows, cx_arena *arena, cx_error *error)
{
    int width;
    if (!measure(rows, &width, error) || !cx_grid_init(grid, width, rows->count, arena, error))
        return false;
    for (int row = 0; row < rows->count; row++) {
        cx_cell *cells = &grid->cells[row * width];
        if (!read_row(cells, rows, &rows->items[row], arena, error))
            return false;
        for (int column = cx_rows_width(rows, row); column < width; column++)
            cells[column].type = CX_CELL_BLOCK;
    }
    return cx_grid_finish(grid, arena) || cx_fail_memory(error);
}

/* A line of tabs or spaces alone is a row of empty cells, if rows like it follow. */
static bool starts_with_empty_row(cx_lines lines, const char *block)
{
    cx_rows rows;
    if (!cx_rows_take(&rows, &lines, block))
        return false;
    if (rows.spacing == CX_SPACING_CELLS)
        return true;
    for (int index = 1; index < rows.count; index++)
        if (!cx_span_is_blank(rows.items[index].text))
            return rows.items[index].cells == rows.items[0].cells;
    return false;
}

/* Whether cells count along the first row, or down the first column from its first or second. */
static bool may_have_labels(const cx_rows *rows)
{
    const char *end = cx_span_end(rows->items[rows->count - 1].line.text);
    for (int top = 0; top < CX_MIN(rows->count, 2) && rows->axes.columns + rows->axes.rows == 0;
         top++) {
        cx_lines lines = cx_lines_of(cx_span_between(rows->items[top].line.text.data, end));
        cx_axes axes = cx_take_axes(&lines);
        bool is_square_without = rows->items[0].separator && rows->count == axes.columns + 1;
        if ((top == 0 && axes.columns > (is_square_without ? 2 : 3)) ||
            axes.rows > (axes.first == 'A' ? 3 : 2))
            return true;
    }
    return false;
}

/* Whether the next line names the columns again, as at the top of a new page. */
static bool repeats_header(const cx_rows *rows, cx_line header, cx_lines below)
{
    cx_line next;
    return rows->axes.columns > 0 && cx_lines_next(&below, &next) &&
           cx_span_equal(next.text, header.text);
}

bool cx_grid_read(cx_grid *grid, cx_lines *lines, const char *block, cx_arena *arena,
                  const cx_warnings *warnings, cx_error *error)
{
    if (block && cx_text_length(cx_span_of(block)) != 1)
        return cx_fail_option(error, "block", "--block takes one character, not '%.40s'", block);

    cx_line line;
    for (cx_lines ahead = *lines;; *lines = ahead) {
        if (!cx_lines_next(&ahead, &line))
            return cx_fail(error, ((cx_place){lines->number, 1}), "there is no grid here");
        if (cx_span_is_blank(line.text) ? starts_with_empty_row(*lines, block)
                                        : !cx_grid_is_comment(line.text))
            break;
    }
    cx_rows rows;
    if (!cx_rows_take(&rows, lines, block))
        return cx_fail(error, cx_line_start(line),
                       "expected a row of the grid: letters, '.' for an empty cell and '#' for a "
                       "block");
    if (repeats_header(&rows, line, *lines))
        return cx_fail(error, ((cx_place){lines->number, 1}),
                       "this line names the columns again; delete it or, if it starts another "
                       "puzzle, put a blank line before it");
    if (rows.kept_hash_blocks)
        cx_warn_as(
            warnings, CRUXEL_CODE_WARNING, "block", NULL, cx_line_start(line),
            "'#' usually starts a comment where '-' is an empty cell, but is read as a block "
            "here; add --block '#' to say so");
    if (rows.guessed_square)
        cx_warn(warnings, NULL, cx_line_start(line),
                "every row ends with a separator, which is not read as one more column; if it is "
                "one, write '.' in it");
    if (!read_rows(grid, &rows, arena, error))
        return false;
    if (rows.may_have_margin)
        cx_warn(warnings, NULL, cx_line_start(line),
                "an empty row or column at the edge is read as cells, which makes the grid %dx%d; "
                "if it is a margin, delete it",
                grid->width, grid->height);
    if (may_have_labels(&rows))
        cx_warn(warnings, NULL, cx_line_start(line),
                "the first row or column counts 1, 2, 3 or A, B, C and is read as cells; if those "
                "are labels, delete them");
    return true;
}
