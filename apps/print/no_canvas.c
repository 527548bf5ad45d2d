/* Takes the place of canvas.c and typesetter.c where there is no cairo. SVG needs neither. */
#include "common/print_command.h"
#include "print/canvas.h"

const char *canvas_fault(void)
{
    return "this build of cruxel makes no PDF or PNG; print to .svg, or use " THE_SITE;
}

pdf_file *pdf_start(const char *title, const cruxel_sink *sink)
{
    (void)title, (void)sink;
    return NULL;
}

const char *pdf_add_page(pdf_file *pdf, const cruxel_page *page, typesetter *setter)
{
    (void)pdf, (void)page, (void)setter;
    return canvas_fault();
}

void pdf_add_bookmarks(pdf_file *pdf, const cruxel_book *book)
{
    (void)pdf, (void)book;
}

const char *pdf_finish(pdf_file *pdf)
{
    (void)pdf;
    return canvas_fault();
}

const char *png_write(const cruxel_page *page, int dpi, typesetter *setter, const cruxel_sink *sink)
{
    (void)page, (void)dpi, (void)setter, (void)sink;
    return canvas_fault();
}

typesetter *typesetter_new(const char *family)
{
    (void)family;
    return NULL;
}

void typesetter_free(typesetter *setter)
{
    (void)setter;
}

bool typesetter_has_family(const typesetter *setter)
{
    (void)setter;
    return true;
}

double typesetter_measure(typesetter *setter, const char *text, size_t size, cruxel_font font)
{
    (void)setter, (void)text, (void)size, (void)font;
    return 0;
}

const char *typesetter_unprintable(const typesetter *setter)
{
    (void)setter;
    return NULL;
}
