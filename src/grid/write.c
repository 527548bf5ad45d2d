#include "grid/notation.h"

static void write_bracketed(const char *text, cx_buffer *out)
{
    cx_buffer_char(out, '[');
    for (; *text; text++) {
        /* After a space, a bare '#' could start a comment. */
        if (cx_is_one_of(*text, "[]\\#"))
            cx_buffer_char(out, '\\');
        cx_buffer_char(out, *text);
    }
    cx_buffer_char(out, ']');
}

void cx_grid_write_cell(const cx_grid *grid, int cell, const cx_char *letters, cx_buffer *out)
{
    cx_char letter = cx_grid_letter(grid, letters, cell);
    if (!cx_grid_is_open(grid, cell))
        cx_buffer_char(out, grid->cells[cell].type == CX_CELL_BLOCK ? '#' : '~');
    else if (letter == 0)
        cx_buffer_char(out, '.');
    else if ((letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9'))
        cx_buffer_char(out, (char)letter);
    else if (letter == CX_REBUS)
        write_bracketed(grid->cells[cell].rebus, out);
    else if (cx_char_is_letter(letter))
        cx_buffer_unicode(out, letter);
    else
        write_bracketed(cx_char_text(letter).text, out);
}

void cx_grid_write_rows(const cx_grid *grid, const char *row_end, cx_buffer *out)
{
    for (int cell = 0; cell < cx_grid_size(grid); cell++) {
        cx_grid_write_cell(grid, cell, NULL, out);
        if ((cell + 1) % grid->width == 0)
            cx_buffer_text(out, row_end);
    }
}

static bool looks_like_a_comment(const cx_grid *grid)
{
    return grid->height == 1 && grid->cells[0].type == CX_CELL_BLOCK;
}

void cx_grid_write_line(const cx_grid *grid, cx_buffer *out)
{
    cx_grid_write_rows(grid, "/", out);
    if (!out->failed && !looks_like_a_comment(grid))
        out->size--; /* the last row needs no slash */
}

void cx_grid_write(const cx_grid *grid, cx_buffer *out)
{
    cx_grid_write_rows(grid, looks_like_a_comment(grid) ? "/\n" : "\n", out);
    cx_grid_write_marks(grid, out);
}

void cx_grid_write_solution(const cx_grid *grid, const cx_char *letters, cx_buffer *out)
{
    for (int row = 0, cell = 0; row < grid->height; row++) {
        if (row > 0)
            cx_buffer_char(out, '/');
        for (int column = 0; column < grid->width; column++, cell++) {
            if (cx_grid_is_open(grid, cell))
                cx_grid_write_cell(grid, cell, letters, out);
            else
                cx_buffer_char(out, '#');
        }
    }
}
