#include "draw/drawing.h"

#include "base/unicode.h"

static void add(cx_drawing *drawing, cruxel_shape_type type, cx_rectangle area, cruxel_shape shape)
{
    shape.type = type;
    shape.x = area.x;
    shape.y = area.y;
    shape.width = area.width;
    shape.height = area.height;
    cx_buffer_add(&drawing->shapes, &shape, sizeof shape);
}

void cx_draw_rectangle(cx_drawing *drawing, cx_rectangle area, double pen, double gray)
{
    add(drawing, CRUXEL_SHAPE_RECTANGLE, area, (cruxel_shape){.pen = pen, .gray = gray});
}

void cx_draw_circle(cx_drawing *drawing, cx_rectangle square, double pen, double gray)
{
    add(drawing, CRUXEL_SHAPE_CIRCLE, square, (cruxel_shape){.pen = pen, .gray = gray});
}

void cx_draw_line(cx_drawing *drawing, cx_rectangle run, double pen, double gray)
{
    add(drawing, CRUXEL_SHAPE_LINE, run, (cruxel_shape){.pen = pen, .gray = gray});
}

void cx_draw_dashes(cx_drawing *drawing, cx_rectangle run, double pen)
{
    add(drawing, CRUXEL_SHAPE_DASHES, run, (cruxel_shape){.pen = pen, .gray = CX_BLACK});
}

void cx_draw_chevron(cx_drawing *drawing, cx_rectangle run, double pen, double gray)
{
    for (int side = -1; side <= 1; side += 2)
        cx_draw_line(drawing,
                     (cx_rectangle){run.x + run.width, run.y + run.height,
                                    side * run.height - run.width, -side * run.width - run.height},
                     pen, gray);
}

void cx_draw_text(cx_drawing *drawing, cx_rectangle area, cx_span text, cx_type type)
{
    cx_rectangle anchor = {area.x + area.width * type.align / CRUXEL_ALIGN_RIGHT,
                           area.y + (area.height + CX_CAPITAL_HEIGHT * type.size) / 2, area.width,
                           type.size};
    cruxel_shape shape = {.gray = type.gray, .font = type.font, .align = type.align};
    if (text.size > 0 && area.width > 0 && (shape.text = cx_arena_string(drawing->arena, text)))
        add(drawing, CRUXEL_SHAPE_TEXT, anchor, shape);
}

void cx_drawing_mirror(cx_drawing *drawing, double width)
{
    cruxel_shape *shapes = CX_BUFFER_ITEMS(&drawing->shapes, cruxel_shape);
    for (size_t i = 0; i < CX_BUFFER_COUNT(&drawing->shapes, cruxel_shape); i++) {
        cruxel_shape *shape = &shapes[i];
        shape->x = width - shape->x;
        if (shape->type == CRUXEL_SHAPE_TEXT)
            shape->align = CRUXEL_ALIGN_RIGHT - shape->align;
        else if (shape->type == CRUXEL_SHAPE_LINE || shape->type == CRUXEL_SHAPE_DASHES)
            shape->width = -shape->width;
        else
            shape->x -= shape->width;
    }
}

void cx_draw_picture(cx_drawing *drawing, const cx_drawing *picture, double x, double y,
                     double scale)
{
    /* All lines gain what the ruling must, so that heavy ones still stand out from it. */
    double gain = CX_MAX(CX_LEAST_PEN - CX_THIN_PEN * scale, 0);
    for (size_t i = 0; i < CX_BUFFER_COUNT(&picture->shapes, cruxel_shape); i++) {
        cruxel_shape shape = CX_BUFFER_ITEMS(&picture->shapes, cruxel_shape)[i];
        cx_rectangle area = {x + shape.x * scale, y + shape.y * scale, shape.width * scale,
                             shape.height * scale};
        if (shape.pen > 0)
            shape.pen = CX_MAX(shape.pen * scale + gain, CX_LEAST_PEN);
        if (!shape.text || (shape.text = cx_arena_string(drawing->arena, cx_span_of(shape.text))))
            add(drawing, shape.type, area, shape);
    }
}

void cx_drawing_fit_text(cx_drawing *drawing, const cruxel_printer *printer)
{
    for (size_t i = 0; i < CX_BUFFER_COUNT(&drawing->shapes, cruxel_shape); i++) {
        cruxel_shape *shape = &CX_BUFFER_ITEMS(&drawing->shapes, cruxel_shape)[i];
        if (!shape->text)
            continue;
        double width = shape->height * cx_measure(printer, cx_span_of(shape->text), shape->font);
        if (width <= shape->width) {
            shape->width = width;
        } else {
            double loss = shape->height * (1 - shape->width / width);
            shape->height -= loss;
            shape->y -= loss * CX_CAPITAL_HEIGHT / 2;
        }
    }
}

double cx_drawing_smallest_type(const cx_drawing *drawing, const cruxel_printer *printer)
{
    double smallest = 0;
    for (size_t i = 0; i < CX_BUFFER_COUNT(&drawing->shapes, cruxel_shape); i++) {
        const cruxel_shape *shape = &CX_BUFFER_ITEMS(&drawing->shapes, cruxel_shape)[i];
        if (!shape->text)
            continue;
        double width = cx_measure(printer, cx_span_of(shape->text), shape->font);
        double size = shape->height * width > shape->width ? shape->width / width : shape->height;
        if (smallest == 0 || size < smallest)
            smallest = size;
    }
    return smallest;
}

double cx_estimate_width(cx_span text, cruxel_font font)
{
    double width = 0.58 * (double)cx_text_width(text);
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        if (cx_is_one_of(c, " .,:;'!()Ifijlt"))
            width -= 0.24;
        else if (cx_is_one_of(c, "MWmw@%"))
            width += 0.34;
        else if (c >= 'A' && c <= 'Z')
            width += 0.16;
    }
    return font == CRUXEL_FONT_BOLD || font == CRUXEL_FONT_BOLD_ITALIC ? width * 1.06 : width;
}

double cx_measure(const cruxel_printer *printer, cx_span text, cruxel_font font)
{
    if (printer->measure)
        return printer->measure(printer->user, text.data, text.size, font);
    return cx_estimate_width(text, font);
}
