/* A page as a JSON object, for a program that draws it or shows it. */
#include "draw/pages.h"

#include "base/compiler.h"

static void write_real(cx_json *json, const char *key, double number)
{
    cx_json_decimal(json, key, cx_rounded(number * 100), 2);
}

static void write_shape(cx_json *json, const cruxel_shape *shape)
{
    static const char *const types[] = {"rectangle", "circle", "line", "dashes", "text"};
    static const char *const fonts[] = {"regular", "bold", "italic", "bold-italic"};
    static const char *const alignments[] = {"left", "center", "right"};
    cx_json_open_object(json, NULL);
    cx_json_string(json, "type", types[shape->type]);
    write_real(json, "x", shape->x);
    write_real(json, "y", shape->y);
    write_real(json, "width", shape->width);
    write_real(json, "height", shape->height);
    write_real(json, "pen", shape->pen);
    write_real(json, "gray", shape->gray);
    if (shape->type == CRUXEL_SHAPE_TEXT) {
        cx_json_string(json, "text", shape->text);
        cx_json_string(json, "font", fonts[shape->font]);
        cx_json_string(json, "align", alignments[shape->align]);
    }
    cx_json_close_object(json);
}

void cx_page_write_json(const cruxel_page *page, bool as_shapes, const char *font_family,
                        cx_json *json)
{
    cx_json_open_object(json, NULL);
    cx_json_integer(json, "number", (int64_t)page->number);
    write_real(json, "width", page->width);
    write_real(json, "height", page->height);
    if (as_shapes) {
        cx_json_open_array(json, "shapes");
        for (size_t i = 0; i < page->shape_count; i++)
            write_shape(json, &page->shapes[i]);
        cx_json_close_array(json);
    } else {
        cx_buffer svg = {0};
        cx_svg_write(page, font_family, &svg);
        cx_json_span(json, "svg", cx_buffer_view(&svg));
        json->out->failed |= svg.failed;
        cx_buffer_free(&svg);
    }
    cx_json_close_object(json);
}
