#include <stdio.h>

#include "kinds/kakuro/kakuro.h"

cx_square_string cx_square_text(const cx_square *square)
{
    unsigned down = square->sums[CX_RUN_DOWN], across = square->sums[CX_RUN_ACROSS];
    cx_square_string string = {"#"};
    if (square->is_white)
        string.text[0] = (char)(square->given ? '0' + square->given : '.');
    else if (down || across) /* with a precision of 0, the number 0 has no digits */
        (void)snprintf(string.text, sizeof string.text, "%.0u\\%.0u", down, across);
    return string;
}

void cx_kakuro_write(const cx_puzzle *puzzle, cx_buffer *out)
{
    const cx_squares *grid = &cx_kakuro_of(puzzle)->grid;
    size_t widths[CX_KAKURO_MAX_SIDE] = {0};
    for (int square = 0; square < grid->width * grid->height; square++) {
        size_t width = strlen(cx_square_text(&grid->items[square]).text);
        widths[square % grid->width] = CX_MAX(widths[square % grid->width], width);
    }
    for (int square = 0; square < grid->width * grid->height; square++) {
        cx_square_string string = cx_square_text(&grid->items[square]);
        cx_buffer_text(out, string.text);
        if ((square + 1) % grid->width == 0)
            cx_buffer_char(out, '\n');
        else
            cx_buffer_repeat(out, " ", 1 + widths[square % grid->width] - strlen(string.text));
    }
}

/* The slash between its rows is what tells that the line is a whole puzzle. */
bool cx_kakuro_write_line(const cx_puzzle *puzzle, cx_buffer *out)
{
    const cx_squares *grid = &cx_kakuro_of(puzzle)->grid;
    for (int square = 0; square < grid->width * grid->height; square++) {
        cx_buffer_text(out, square == 0 ? "" : square % grid->width == 0 ? " / " : " ");
        cx_buffer_text(out, cx_square_text(&grid->items[square]).text);
    }
    cx_buffer_text(out, grid->height == 1 ? " /" : "");
    return true;
}

void cx_kakuro_write_solution(const cx_puzzle *puzzle, const void *solution, cx_buffer *out)
{
    const cx_squares *grid = &cx_kakuro_of(puzzle)->grid;
    const cx_square *square = grid->items;
    const uint8_t *values = solution;
    for (int row = 0; row < grid->height; row++) {
        cx_buffer_text(out, row > 0 ? "/" : "");
        for (int column = 0; column < grid->width; column++, square++)
            cx_buffer_char(out, (char)(square->is_white ? '0' + values[square->cell] : '#'));
    }
}
