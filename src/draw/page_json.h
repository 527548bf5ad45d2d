/* A page as a JSON object, for a program that draws it or shows it. */
#ifndef CX_DRAW_PAGE_JSON_H
#define CX_DRAW_PAGE_JSON_H

#include "base/json.h"
#include "draw/drawing.h"

/* It holds the shapes, or else an SVG file. `font_family` may be NULL. */
void cx_page_write_json(const cruxel_page *page, bool as_shapes, const char *font_family,
                        cx_json *json);

#endif
