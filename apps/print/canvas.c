#include "canvas.h"

#include <math.h>

#include <cairo-pdf.h>
#include <glib.h>

#include "common/print_command.h"
#include "typesetter_cairo.h"

#define POINTS_PER_INCH 72.0

/* A sheet of A4 at 600 dpi, with a little to spare: 160 MB while it is drawn. */
#define MOST_PIXELS 40e6

struct pdf_file {
    cairo_surface_t *surface;
};

static void draw_shape(cairo_t *cairo, const cruxel_shape *shape, typesetter *setter)
{
    double dash = 3 * shape->pen, radius = shape->width / 2;
    bool dashed = shape->type == CRUXEL_SHAPE_DASHES;
    cairo_set_source_rgb(cairo, shape->gray, shape->gray, shape->gray);
    switch (shape->type) {
    case CRUXEL_SHAPE_TEXT:
        typesetter_draw(setter, cairo, shape);
        return;
    case CRUXEL_SHAPE_RECTANGLE:
        cairo_rectangle(cairo, shape->x, shape->y, shape->width, shape->height);
        break;
    case CRUXEL_SHAPE_CIRCLE:
        cairo_arc(cairo, shape->x + radius, shape->y + radius, radius, 0, 2 * M_PI);
        cairo_close_path(cairo);
        break;
    case CRUXEL_SHAPE_LINE:
    case CRUXEL_SHAPE_DASHES:
        cairo_move_to(cairo, shape->x, shape->y);
        cairo_rel_line_to(cairo, shape->width, shape->height);
        break;
    }
    if (shape->pen == 0) {
        cairo_fill(cairo);
        return;
    }
    cairo_set_line_width(cairo, shape->pen);
    cairo_set_line_cap(cairo, dashed ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_SQUARE);
    cairo_set_dash(cairo, &dash, dashed, 0);
    cairo_stroke(cairo);
}

static const char *fault_of(cairo_status_t status)
{
    return status == CAIRO_STATUS_SUCCESS ? NULL : cairo_status_to_string(status);
}

/* Takes over the context. */
static const char *draw_page(cairo_t *cairo, const cruxel_page *page, typesetter *setter)
{
    for (size_t i = 0; i < page->shape_count; i++)
        draw_shape(cairo, &page->shapes[i], setter);
    cairo_show_page(cairo);
    cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    return fault_of(status);
}

static cairo_status_t write_to_sink(void *closure, const unsigned char *data, unsigned int size)
{
    const cruxel_sink *sink = closure;
    return sink->write(sink->user, (const char *)data, size) ? CAIRO_STATUS_SUCCESS
                                                             : CAIRO_STATUS_WRITE_ERROR;
}

const char *canvas_fault(void)
{
    return NULL;
}

pdf_file *pdf_start(const char *title, const cruxel_sink *sink)
{
    pdf_file *pdf = g_new(pdf_file, 1);
    pdf->surface = cairo_pdf_surface_create_for_stream(write_to_sink, (void *)sink, 1, 1);
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATOR, "cruxel");
    if (title && g_utf8_validate(title, -1, NULL)) {
        char *printable = without_noncharacters(title);
        cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_TITLE, printable);
        g_free(printable);
    }
    return pdf;
}

const char *pdf_add_page(pdf_file *pdf, const cruxel_page *page, typesetter *setter)
{
    cairo_pdf_surface_set_size(pdf->surface, page->width, page->height);
    return draw_page(cairo_create(pdf->surface), page, setter);
}

void pdf_add_bookmarks(pdf_file *pdf, const cruxel_book *book)
{
    int parent = CAIRO_PDF_OUTLINE_ROOT;
    const cruxel_bookmark *bookmark;
    for (size_t i = 0; (bookmark = cruxel_book_bookmark(book, i)); i++) {
        char *title = without_noncharacters(bookmark->title);
        char *link = g_strdup_printf("page=%zu pos=[0 0]", bookmark->page);
        int added = cairo_pdf_surface_add_outline(
            pdf->surface, bookmark->depth > 0 ? parent : CAIRO_PDF_OUTLINE_ROOT, title, link, 0);
        parent = bookmark->depth > 0 ? parent : added;
        g_free(link);
        g_free(title);
    }
}

const char *pdf_finish(pdf_file *pdf)
{
    cairo_surface_finish(pdf->surface);
    cairo_status_t status = cairo_surface_status(pdf->surface);
    cairo_surface_destroy(pdf->surface);
    g_free(pdf);
    return fault_of(status);
}

const char *png_write(const cruxel_page *page, int dpi, typesetter *setter, const cruxel_sink *sink)
{
    double scale = dpi / POINTS_PER_INCH;
    double width = round(page->width * scale), height = round(page->height * scale);
    if (width * height > MOST_PIXELS)
        return "the page would have over 40 million pixels; use a lower --dpi, or write a PDF";
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)width, (int)height);
    cairo_t *cairo = cairo_create(image);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_paint(cairo);
    cairo_scale(cairo, scale, scale);
    const char *fault = draw_page(cairo, page, setter);
    if (!fault)
        fault = fault_of(cairo_surface_write_to_png_stream(image, write_to_sink, (void *)sink));
    cairo_surface_destroy(image);
    return fault;
}
