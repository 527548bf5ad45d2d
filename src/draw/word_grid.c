#include "draw/word_grid.h"

#define OUTLINE_PEN 0.045
#define BAR_PEN 0.11

typedef struct grid_painter {
    cx_figure *figure;
    const cx_grid *grid;
    bool freeform; /* blocks are left white, as around a kriss-kross */
} grid_painter;

/* A newspaper's grid is at most about a third blocks. Many more would be a sea of ink. */
static bool is_freeform(const cx_grid *grid)
{
    int blocks = 0;
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        blocks += grid->cells[cell].type == CX_CELL_BLOCK;
    return blocks * 100 > cx_grid_size(grid) * 42;
}

static bool is_open_at(const cx_grid *grid, int row, int column)
{
    return row >= 0 && row < grid->height && column >= 0 && column < grid->width &&
           cx_grid_is_open(grid, row * grid->width + column);
}

/* Whether the blocks from here on, a step at a time, run between open cells up to an open cell. */
static bool is_dead_end(const cx_grid *grid, int row, int column, int down, int right)
{
    for (; !is_open_at(grid, row, column); row += down, column += right)
        if (!is_open_at(grid, row + right, column + down) ||
            !is_open_at(grid, row - right, column - down))
            return false;
    return true;
}

/* A strip of blocks with open cells all round: left white, it would pass for a cell or a slot. */
static bool is_hole(const cx_grid *grid, int row, int column)
{
    return (is_dead_end(grid, row, column, 0, 1) && is_dead_end(grid, row, column, 0, -1)) ||
           (is_dead_end(grid, row, column, 1, 0) && is_dead_end(grid, row, column, -1, 0));
}

/* The cell at a place, or NULL if nothing is drawn there. */
static const cx_cell *cell_at(const grid_painter *painter, int row, int column)
{
    const cx_grid *grid = painter->grid;
    if (row < 0 || row >= grid->height || column < 0 || column >= grid->width)
        return NULL;
    const cx_cell *cell = &grid->cells[row * grid->width + column];
    if (cell->type == CX_CELL_BLOCK && painter->freeform && !is_hole(grid, row, column))
        return NULL;
    return cell->type == CX_CELL_OUTSIDE ? NULL : cell;
}

static void draw_background(const grid_painter *painter, int row, int column)
{
    const cx_cell *cell = cell_at(painter, row, column);
    cx_drawing *picture = &painter->figure->picture;
    cx_rectangle square = cx_figure_cell(row, column);
    if (!cell)
        return;
    if (cell->type == CX_CELL_BLOCK)
        cx_draw_rectangle(picture, square, CX_FILL, CX_BLACK);
    else if (cell->shaded)
        cx_draw_rectangle(picture, square, CX_FILL, CX_SHADE);
    if (cell->circled)
        cx_draw_circle(picture, cx_inset(square, 0.02), CX_THIN_PEN, 0.3);
}

/* The pen of the edge that a step in `direction` crosses to enter a cell, or 0 for no line. */
static double edge_pen(const grid_painter *painter, int row, int column, cx_direction direction)
{
    const cx_cell *after = cell_at(painter, row, column);
    const cx_cell *before = direction == CX_ACROSS ? cell_at(painter, row, column - 1)
                                                   : cell_at(painter, row - 1, column);
    if (before && after)
        return before->bar[direction] ? BAR_PEN : CX_THIN_PEN;
    return before || after ? OUTLINE_PEN : 0;
}

/* Edges in a row that are alike make one line, which keeps files small and corners clean. */
static void draw_edges(const grid_painter *painter, cx_direction crossed_by)
{
    bool upright = crossed_by == CX_ACROSS;
    int lines = upright ? painter->grid->width : painter->grid->height;
    int length = upright ? painter->grid->height : painter->grid->width;
    for (int line = 0; line <= lines; line++) {
        int start = 0;
        double pen = 0;
        for (int along = 0; along <= length; along++) {
            double next = upright ? edge_pen(painter, along, line, crossed_by)
                                  : edge_pen(painter, line, along, crossed_by);
            if (next == pen)
                continue;
            cx_rectangle run = upright ? (cx_rectangle){line, start, 0, along - start}
                                       : (cx_rectangle){start, line, along - start, 0};
            if (pen > 0)
                cx_draw_line(&painter->figure->picture, run, pen, CX_BLACK);
            start = along;
            pen = next;
        }
    }
}

static void draw_contents(cx_figure *figure, const cx_grid *grid, int index, cx_grid_look look)
{
    const cx_cell *cell = &grid->cells[index];
    cx_rectangle square = cx_figure_cell(index / grid->width, index % grid->width);
    if (look.numbers && cell->number) {
        /* The number must clear a circle and a bar. */
        cx_rectangle corner = square;
        if (cell->circled) {
            cx_rectangle backing = {square.x + 0.03, square.y + 0.03,
                                    CX_MIN(0.06 + 0.19 * (double)strlen(cell->number), 0.9),
                                    CX_LABEL_SIZE};
            cx_draw_rectangle(&figure->picture, backing, CX_FILL, cell->shaded ? CX_SHADE : 1);
        }
        if (index % grid->width > 0 && cell[-1].bar[CX_ACROSS])
            corner.x += 0.03;
        if (index >= grid->width && cell[-grid->width].bar[CX_DOWN])
            corner.y += 0.03;
        cx_figure_label(figure, corner, cell->number);
    }

    cx_char letter = cx_grid_letter(grid, look.letters, index);
    if (letter == 0 || (look.blank && !cell->revealed))
        return;
    if (look.numbers)
        square = (cx_rectangle){square.x, square.y + 0.22, 1, 0.82};
    cx_figure_write(figure, square, CX_CELL_TEXT(cell, letter), CRUXEL_FONT_REGULAR);
}

void cx_draw_word_grid(cx_figure *figure, const cx_grid *grid, cx_grid_look look)
{
    grid_painter painter = {figure, grid, is_freeform(grid)};
    figure->width = grid->width;
    figure->height = grid->height;
    figure->least_cell = 14;
    figure->most_cell = CX_MAX(30, 56 - 2 * CX_MAX(grid->width, grid->height));

    for (int cell = 0; cell < cx_grid_size(grid); cell++) {
        draw_background(&painter, cell / grid->width, cell % grid->width);
        if (cx_grid_is_open(grid, cell))
            draw_contents(figure, grid, cell, look);
    }
    draw_edges(&painter, CX_ACROSS);
    draw_edges(&painter, CX_DOWN);
}
