#include "render/terminal.h"

#include "base/unicode.h"

enum {
    ALIGNED_COLUMNS = 128, /* any further ones are merely spaced */
    WIDEST_LETTERS = 12,   /* a longer rebus pushes its own row out of line, and no other */
    COUNT_WIDTH = 2,
    GUTTER = 6,
};

void cx_write_inked(const cx_output *output, cx_ink ink, const char *text)
{
    cx_set_ink(output, ink);
    cx_buffer_text(output->out, text);
    cx_set_ink(output, CX_INK_PLAIN);
}

static size_t width_of(const cx_diagram_cell *cell)
{
    bool is_one_byte = cell->text[0] >= ' ' && cell->text[1] == '\0';
    return is_one_byte ? 1 : cx_text_width(cx_span_of(cell->text));
}

/* ---- Rows of cells ---- */

/* A column is as wide as the widest of its cells that are no wider than `widest`. */
static void write_columns(const cx_output *output, const cx_diagram *diagram, size_t widest,
                          size_t gap)
{
    int count = diagram->width * diagram->height;
    size_t widths[ALIGNED_COLUMNS] = {0};
    for (int index = 0; index < count; index++) {
        int column = index % diagram->width;
        size_t width = width_of(&diagram->cells[index]);
        if (column < ALIGNED_COLUMNS && width <= widest)
            widths[column] = CX_MAX(widths[column], width);
    }
    for (int index = 0; index < count; index++) {
        const cx_diagram_cell *cell = &diagram->cells[index];
        int column = index % diagram->width;
        size_t width = width_of(cell), room = column < ALIGNED_COLUMNS ? widths[column] : 0;
        cx_write_inked(output, cell->ink, cell->text);
        if (column + 1 == diagram->width)
            cx_buffer_char(output->out, '\n');
        else
            cx_buffer_repeat(output->out, " ", CX_MAX(room, width) - width + gap);
    }
}

/* Round brackets take the place of the spaces around each run of shaded cells. */
static void write_bracketed(cx_buffer *out, const cx_diagram *diagram)
{
    const cx_diagram_cell *cell = diagram->cells;
    for (int row = 0; row < diagram->height; row++) {
        int shaded = 0;
        for (int column = 0; column < diagram->width; column++, shaded = cell++->region) {
            cx_buffer_char(out, cell->region == shaded ? ' ' : shaded ? ')' : '(');
            cx_buffer_text(out, cell->text);
        }
        cx_buffer_text(out, shaded ? ")\n" : "\n");
    }
}

static void write_counts(const cx_output *output, const cx_diagram *diagram)
{
    for (int index = 0; index < diagram->width * diagram->height; index++) {
        const cx_diagram_cell *cell = &diagram->cells[index];
        cx_buffer_repeat(output->out, " ", 1 + COUNT_WIDTH - CX_MIN(width_of(cell), COUNT_WIDTH));
        cx_write_inked(output, cell->ink, cell->text);
        if ((index + 1) % diagram->width == 0)
            cx_buffer_char(output->out, '\n');
    }
}

/* ---- Regions with walls ---- */

/* The region at a row and column, or -1 outside the grid. */
static int region_at(const cx_diagram *diagram, int row, int column)
{
    bool inside = row >= 0 && row < diagram->height && column >= 0 && column < diagram->width;
    return inside ? diagram->cells[row * diagram->width + column].region : -1;
}

static bool wall_left_of(const cx_diagram *diagram, int row, int column)
{
    return region_at(diagram, row, column - 1) != region_at(diagram, row, column);
}

static bool wall_above(const cx_diagram *diagram, int row, int column)
{
    return region_at(diagram, row - 1, column) != region_at(diagram, row, column);
}

/* What is drawn at the top left corner of a cell. */
static const char *junction(const cx_diagram *diagram, int row, int column)
{
    /* By the walls that meet there: 1 up, 2 down, 4 left and 8 right. */
    static const char shapes[16][4] = {" ", "│", "│", "│", "─", "┘", "┐", "┤",
                                       "─", "└", "┌", "├", "─", "┴", "┬", "┼"};
    return shapes[wall_left_of(diagram, row - 1, column) + 2 * wall_left_of(diagram, row, column) +
                  4 * wall_above(diagram, row, column - 1) + 8 * wall_above(diagram, row, column)];
}

static size_t text_width_in(const cx_diagram *diagram, int column)
{
    size_t width = diagram->text_width;
    for (int row = 0; diagram->text_width == CX_FIT_EACH_COLUMN && row < diagram->height; row++)
        width = CX_MAX(width, width_of(&diagram->cells[row * diagram->width + column]));
    return width;
}

static void write_walls_above(const cx_output *output, const cx_diagram *diagram, int row)
{
    cx_set_ink(output, CX_INK_FAINT);
    for (int column = 0; column <= diagram->width; column++) {
        if (column % diagram->box_width == 0)
            cx_buffer_text(output->out, junction(diagram, row, column));
        if (column < diagram->width)
            cx_buffer_repeat(output->out, wall_above(diagram, row, column) ? "─" : " ",
                             text_width_in(diagram, column) + 2);
    }
    cx_set_ink(output, CX_INK_PLAIN);
    cx_buffer_char(output->out, '\n');
}

/* Bad cells are in round brackets, and given ones in square brackets for want of colour. */
static void write_framed(const cx_output *output, const cx_diagram_cell *cell, size_t text_width)
{
    const char *frame = cell->ink == CX_INK_BAD                       ? "()"
                        : cell->ink == CX_INK_GIVEN && !output->color ? "[]"
                                                                      : "  ";
    cx_set_ink(output, cell->ink);
    if (text_width > 1)
        cx_buffer_repeat(output->out, " ", text_width - CX_MIN(width_of(cell), text_width));
    cx_buffer_char(output->out, frame[0]);
    cx_buffer_text(output->out, cell->text);
    cx_buffer_char(output->out, frame[1]);
}

static void write_walled_row(const cx_output *output, const cx_diagram *diagram, int row)
{
    for (int column = 0; column <= diagram->width; column++) {
        if (column % diagram->box_width == 0) {
            cx_set_ink(output, CX_INK_FAINT);
            cx_buffer_text(output->out, wall_left_of(diagram, row, column) ? "│" : " ");
        }
        if (column < diagram->width)
            write_framed(output, &diagram->cells[row * diagram->width + column],
                         text_width_in(diagram, column));
    }
    cx_set_ink(output, CX_INK_PLAIN);
    cx_buffer_char(output->out, '\n');
}

static void write_regions(const cx_output *output, const cx_diagram *diagram)
{
    for (int row = 0; row <= diagram->height; row++) {
        if (row % diagram->box_height == 0)
            write_walls_above(output, diagram, row);
        if (row < diagram->height)
            write_walled_row(output, diagram, row);
    }
}

void cx_write_diagram(const cx_output *output, const cx_diagram *diagram)
{
    if (!diagram || (diagram->needs_color && !output->color))
        return;
    if (diagram->style == CX_DIAGRAM_REGIONS)
        write_regions(output, diagram);
    else if (diagram->style == CX_DIAGRAM_COUNTS)
        write_counts(output, diagram);
    else if (diagram->style == CX_DIAGRAM_PANELS)
        write_columns(output, diagram, SIZE_MAX, GUTTER);
    else if (diagram->style == CX_DIAGRAM_SHADING && !output->color)
        write_bracketed(output->out, diagram);
    else
        write_columns(output, diagram, diagram->style == CX_DIAGRAM_MARKS ? 0 : WIDEST_LETTERS, 1);
}
