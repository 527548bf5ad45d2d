#include "draw/svg.h"

#include <math.h>

#include "base/unicode.h"

/* The first three have the same widths, and nearly every system has one of them. */
#define USUAL_FAMILIES "'Liberation Sans', Arial, Helvetica, sans-serif"

static void add_escaped(cx_buffer *out, const char *text)
{
    for (cx_span rest = cx_span_of(text); rest.size > 0;) {
        cx_char c = cx_next_char(&rest);
        if (c < ' ' || c == 0xFFFE || c == 0xFFFF) /* XML cannot hold these in any form */
            cx_buffer_unicode(out, CX_REPLACEMENT_CHAR);
        else if (c < 0x80 && cx_is_one_of((char)c, "<>&\""))
            cx_buffer_printf(out, "&#%u;", c);
        else
            cx_buffer_unicode(out, c);
    }
}

static void add_number(cx_buffer *out, double number)
{
    cx_buffer_decimal(out, llround(number * 100), 2);
}

static void add_length(cx_buffer *out, const char *name, double length)
{
    cx_buffer_printf(out, " %s=\"", name);
    add_number(out, length);
    cx_buffer_char(out, '"');
}

static void add_paint(cx_buffer *out, const cruxel_shape *shape)
{
    unsigned level = (unsigned)lround(shape->gray * 255);
    if (shape->pen > 0) {
        cx_buffer_printf(out, " fill=\"none\" stroke=\"#%02x%02x%02x\"", level, level, level);
        add_length(out, "stroke-width", shape->pen);
    } else if (level > 0) {
        cx_buffer_printf(out, " fill=\"#%02x%02x%02x\"", level, level, level);
    }
}

static void add_text(cx_buffer *out, const cruxel_shape *shape)
{
    static const char *const fonts[] = {"", " font-weight=\"bold\"", " font-style=\"italic\""};
    static const char *const anchors[] = {"", " text-anchor=\"middle\"", " text-anchor=\"end\""};
    cx_buffer_text(out, "<text");
    add_length(out, "x", shape->x);
    add_length(out, "y", shape->y);
    add_length(out, "font-size", shape->height);
    add_paint(out, shape);
    cx_buffer_printf(out, "%s%s>", fonts[shape->font], anchors[shape->align]);
    add_escaped(out, shape->text);
    cx_buffer_text(out, "</text>\n");
}

static void add_shape(cx_buffer *out, const cruxel_shape *shape)
{
    switch (shape->type) {
    case CRUXEL_SHAPE_TEXT:
        add_text(out, shape);
        return;
    case CRUXEL_SHAPE_RECTANGLE:
        cx_buffer_text(out, "<rect");
        add_length(out, "x", shape->x);
        add_length(out, "y", shape->y);
        add_length(out, "width", shape->width);
        add_length(out, "height", shape->height);
        break;
    case CRUXEL_SHAPE_CIRCLE:
        cx_buffer_text(out, "<circle");
        add_length(out, "cx", shape->x + shape->width / 2);
        add_length(out, "cy", shape->y + shape->height / 2);
        add_length(out, "r", shape->width / 2);
        break;
    case CRUXEL_SHAPE_LINE:
    case CRUXEL_SHAPE_DASHES:
        cx_buffer_text(out, "<line");
        add_length(out, "x1", shape->x);
        add_length(out, "y1", shape->y);
        add_length(out, "x2", shape->x + shape->width);
        add_length(out, "y2", shape->y + shape->height);
        if (shape->type == CRUXEL_SHAPE_DASHES)
            add_length(out, "stroke-dasharray", 3 * shape->pen);
        else
            cx_buffer_text(out, " stroke-linecap=\"square\"");
        break;
    }
    add_paint(out, shape);
    cx_buffer_text(out, "/>\n");
}

void cx_svg_write(const cruxel_page *page, const char *font_family, cx_buffer *out)
{
    cx_buffer_text(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"");
    add_number(out, page->width);
    cx_buffer_text(out, "pt\" height=\"");
    add_number(out, page->height);
    cx_buffer_text(out, "pt\" viewBox=\"0 0 ");
    add_number(out, page->width);
    cx_buffer_char(out, ' ');
    add_number(out, page->height);
    cx_buffer_text(out, "\" font-family=\"");
    if (font_family) {
        cx_buffer_char(out, '\'');
        add_escaped(out, font_family);
        cx_buffer_text(out, "', ");
    }
    cx_buffer_text(out, USUAL_FAMILIES "\">\n");
    cx_buffer_text(out, "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
    for (size_t i = 0; i < page->shape_count; i++)
        add_shape(out, &page->shapes[i]);
    cx_buffer_text(out, "</svg>\n");
}
