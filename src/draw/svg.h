/* A page as an SVG file. Its text stays text, so that it can be searched and edited. */
#ifndef CX_DRAW_SVG_H
#define CX_DRAW_SVG_H

#include "draw/drawing.h"

/* `font_family` may be NULL. */
void cx_svg_write(const cruxel_page *page, const char *font_family, cx_buffer *out);

#endif
