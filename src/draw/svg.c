/* A page as an SVG file. Its text stays text, so that it can be searched and edited. */
#include "draw/pages.h"

#include "base/compiler.h"

/* The first three have the same widths, and nearly every system has one of them. */
#define USUAL_FAMILIES "'Liberation Sans', Arial, Helvetica, sans-serif"

/* Adds the text with the next of the numbers, to two decimals, in place of each '$'. */
static void add_numbers(cx_buffer *out, const char *text, const double *numbers)
{
    for (; *text; text++) {
        if (*text == '$')
            cx_buffer_decimal(out, cx_rounded(*numbers++ * 100), 2);
        else
            cx_buffer_char(out, *text);
    }
}

#define ADD(out, text, ...) add_numbers(out, text, (double[]){__VA_ARGS__})

static void add_shape(cx_buffer *out, const cruxel_shape *shape)
{
    static const char *const fonts[] = {"", " font-weight=\"bold\"", " font-style=\"italic\"",
                                        " font-weight=\"bold\" font-style=\"italic\""};
    static const char *const anchors[] = {"", " text-anchor=\"middle\"", " text-anchor=\"end\""};
    double x = shape->x, y = shape->y, width = shape->width, height = shape->height;
    if (shape->type == CRUXEL_SHAPE_TEXT)
        ADD(out, "<text x=\"$\" y=\"$\" font-size=\"$\"", x, y, height);
    else if (shape->type == CRUXEL_SHAPE_RECTANGLE)
        ADD(out, "<rect x=\"$\" y=\"$\" width=\"$\" height=\"$\"", x, y, width, height);
    else if (shape->type == CRUXEL_SHAPE_CIRCLE)
        ADD(out, "<circle cx=\"$\" cy=\"$\" r=\"$\"", x + width / 2, y + height / 2, width / 2);
    else
        ADD(out, "<line x1=\"$\" y1=\"$\" x2=\"$\" y2=\"$\"", x, y, x + width, y + height);
    if (shape->type == CRUXEL_SHAPE_DASHES)
        ADD(out, " stroke-dasharray=\"$\"", 3 * shape->pen);
    else if (shape->type == CRUXEL_SHAPE_LINE)
        cx_buffer_text(out, " stroke-linecap=\"square\"");

    unsigned level = (unsigned)cx_rounded(shape->gray * 255);
    if (shape->pen > 0) {
        cx_buffer_printf(out, " fill=\"none\" stroke=\"#%02x%02x%02x\"", level, level, level);
        ADD(out, " stroke-width=\"$\"", shape->pen);
    } else if (level > 0) {
        cx_buffer_printf(out, " fill=\"#%02x%02x%02x\"", level, level, level);
    }
    if (shape->type == CRUXEL_SHAPE_TEXT) {
        cx_buffer_printf(out, "%s%s>", fonts[shape->font], anchors[shape->align]);
        cx_buffer_xml(out, cx_span_of(shape->text), CX_XML_SPECIAL);
    }
    cx_buffer_text(out, shape->type == CRUXEL_SHAPE_TEXT ? "</text>\n" : "/>\n");
}

void cx_svg_write(const cruxel_page *page, const char *font_family, cx_buffer *out)
{
    ADD(out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"$pt\" height=\"$pt\" "
        "viewBox=\"0 0 $ $\" font-family=\"",
        page->width, page->height, page->width, page->height);
    if (font_family) {
        cx_buffer_char(out, '\'');
        cx_buffer_xml(out, cx_span_of(font_family), CX_XML_SPECIAL);
        cx_buffer_text(out, "', ");
    }
    cx_buffer_text(out, USUAL_FAMILIES "\">\n");
    cx_buffer_text(out, "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
    for (size_t i = 0; i < page->shape_count; i++)
        add_shape(out, &page->shapes[i]);
    cx_buffer_text(out, "</svg>\n");
}
