/* Measures and draws lines of text with pango, which shapes any script and finds fonts for it. */
#ifndef APPS_PRINT_TYPESETTER_H
#define APPS_PRINT_TYPESETTER_H

#include <cairo.h>

#include <cruxel/cruxel.h>

typedef struct typesetter typesetter;

/* `family` may be NULL. */
typesetter *typesetter_new(const char *family);
void typesetter_free(typesetter *setter);

/* Whether the family that was asked for, if any, is installed. */
bool typesetter_has_family(const typesetter *setter);

/* The width in type of size 1. */
double typesetter_measure(typesetter *setter, const char *text, size_t size, cruxel_font font);

void typesetter_draw(typesetter *setter, cairo_t *cairo, const cruxel_shape *text);

/* The first text drawn that had a character which no font has, or NULL. */
const char *typesetter_unprintable(const typesetter *setter);

/* A copy of valid UTF-8, for g_free, with U+FFFD for U+FFFE and the like, which cairo refuses. */
char *without_noncharacters(const char *text);

#endif
