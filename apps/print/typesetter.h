/* Measures and draws lines of text with pango, which shapes any script and finds fonts for it. */
#ifndef APPS_PRINT_TYPESETTER_H
#define APPS_PRINT_TYPESETTER_H

#include <cruxel/cruxel.h>

typedef struct typesetter typesetter;

/* `family` may be NULL. Gives NULL in a build without pango. */
typesetter *typesetter_new(const char *family);
void typesetter_free(typesetter *setter);

/* Whether the family that was asked for, if any, is installed. */
bool typesetter_has_family(const typesetter *setter);

/* The width in type of size 1. */
double typesetter_measure(typesetter *setter, const char *text, size_t size, cruxel_font font);

/* The first text drawn that had a character which no font has, or NULL. */
const char *typesetter_unprintable(const typesetter *setter);

#endif
