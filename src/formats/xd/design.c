/* A Design section: a style sheet of one-letter rules, and a grid of those letters. */
#include "formats/xd/xd.h"

enum {
    CIRCLE = 1 << 0,
    SHADE = 1 << 1,
    BAR_LEFT = 1 << 2,
    BAR_TOP = 1 << 3,
    STYLE_COUNT = 1 << 4,
};

static unsigned style_of_rule(cx_span body)
{
    unsigned style = 0;
    for (cx_span item, value; cx_next_token(&body, ";\n", &item);) {
        if (cx_line_has_key(item, "background", &value))
            style |= cx_span_is(value, "circle") ? CIRCLE : SHADE;
        else if (cx_line_has_key(item, "background-light", &value))
            style |= SHADE;
        else if (cx_line_has_key(item, "bar-left", &value) && cx_span_is(value, "true"))
            style |= BAR_LEFT;
        else if (cx_line_has_key(item, "bar-top", &value) && cx_span_is(value, "true"))
            style |= BAR_TOP;
    }
    return style;
}

static void apply_style(cx_grid *grid, int cell, unsigned style)
{
    grid->cells[cell].circled |= (style & CIRCLE) != 0;
    if (style & SHADE)
        cx_grid_shade(grid, cell);
    if (style & BAR_LEFT)
        cx_grid_add_bar(grid, cell, 'L');
    if (style & BAR_TOP)
        cx_grid_add_bar(grid, cell, 'T');
}

bool cx_xd_read_design(cx_grid *grid, cx_span section)
{
    const char *start = cx_find_text(section, "<style>"), *end = cx_find_text(section, "</style>");
    if (!start || !end || end < start)
        return !start;
    uint8_t styles[128] = {0};
    cx_span sheet = cx_span_between(start + strlen("<style>"), end);
    for (cx_span rule, names; cx_next_token(&sheet, "}", &rule);) {
        if (!cx_next_token(&rule, "{", &names) || rule.size == 0)
            continue;
        unsigned style = style_of_rule(rule.data[0] == '{' ? cx_span_after(rule, 1) : rule);
        for (cx_span name; cx_next_token(&names, " \t\n,", &name);)
            if (name.size == 1)
                styles[name.data[0] & 127] |= (uint8_t)style;
    }

    cx_span rest = cx_span_between(end + strlen("</style>"), cx_span_end(section)), line;
    int count = 0;
    for (int row = 0; row < grid->height && cx_next_token(&rest, " \t\n", &line); row++) {
        for (int column = 0; column < grid->width && line.size > 0; column++, count++) {
            cx_char name = cx_next_char(&line);
            apply_style(grid, row * grid->width + column, name < 128 ? styles[name] : 0);
        }
    }
    return count == cx_grid_size(grid);
}

static unsigned style_of_cell(const cx_grid *grid, int cell)
{
    return (grid->cells[cell].circled ? CIRCLE : 0) | (grid->cells[cell].shaded ? SHADE : 0) |
           (cx_grid_has_bar(grid, cell, 'L') ? BAR_LEFT : 0) |
           (cx_grid_has_bar(grid, cell, 'T') ? BAR_TOP : 0);
}

void cx_xd_write_design(const cx_grid *grid, cx_buffer *out)
{
    static const char names[STYLE_COUNT + 1] = ".OSALBCDTEFGHIJK";
    static const char *const properties[] = {"background: circle",
                                             "background-light: #c0c0c0; background-dark: #404040",
                                             "bar-left: true", "bar-top: true"};
    unsigned used = 0;
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        used |= 1U << style_of_cell(grid, cell);
    if (used <= 1)
        return;

    cx_buffer_text(out, "\n## Design\n\n<style>\n");
    for (unsigned style = 1; style < STYLE_COUNT; style++) {
        if (!(used >> style & 1))
            continue;
        cx_buffer_printf(out, "%c {", names[style]);
        for (unsigned bit = 0; bit < CX_COUNT_OF(properties); bit++)
            if (style >> bit & 1)
                cx_buffer_printf(out, " %s%s", properties[bit], style >> bit > 1 ? ";" : " }\n");
    }
    cx_buffer_text(out, "</style>\n\n");
    for (int cell = 0; cell < cx_grid_size(grid); cell++) {
        unsigned style = style_of_cell(grid, cell);
        cx_buffer_char(out, style == 0 && !cx_grid_is_open(grid, cell) ? '#' : names[style]);
        if ((cell + 1) % grid->width == 0)
            cx_buffer_char(out, '\n');
    }
}
