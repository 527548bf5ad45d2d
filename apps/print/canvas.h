/* Pages as PDF and PNG files, drawn with cairo and written to a sink. */
#ifndef APPS_PRINT_CANVAS_H
#define APPS_PRINT_CANVAS_H

#include "typesetter.h"

/* The functions that return a string return NULL, or else what went wrong. */

typedef struct pdf_file pdf_file;

/* `title` may be NULL. The sink must outlive the file. */
pdf_file *pdf_start(const char *title, const cruxel_sink *sink);
const char *pdf_add_page(pdf_file *pdf, const cruxel_page *page, typesetter *setter);

/* After all of the book's pages have been added. */
void pdf_add_bookmarks(pdf_file *pdf, const cruxel_book *book);

/* Writes the fonts and the index, and frees the file. */
const char *pdf_finish(pdf_file *pdf);

const char *png_write(const cruxel_page *page, int dpi, typesetter *setter,
                      const cruxel_sink *sink);

#endif
