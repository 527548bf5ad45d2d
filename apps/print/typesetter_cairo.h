/* What only the canvas asks of the typesetter. */
#ifndef APPS_PRINT_TYPESETTER_CAIRO_H
#define APPS_PRINT_TYPESETTER_CAIRO_H

#include <cairo.h>

#include "typesetter.h"

void typesetter_draw(typesetter *setter, cairo_t *cairo, const cruxel_shape *text);

/* A copy of valid UTF-8, for g_free, with U+FFFD for U+FFFE and the like, which cairo refuses. */
char *without_noncharacters(const char *text);

#endif
