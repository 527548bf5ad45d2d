/* The widths of a caller's fonts, as a table, for a caller that cannot be called back to measure.
 */
#ifndef CX_DRAW_WIDTHS_H
#define CX_DRAW_WIDTHS_H

#include <cruxel/cruxel.h>

#include "base/arena.h"
#include "base/error.h"

typedef struct cx_widths {
    struct cx_width *entries; /* sorted by their texts */
    size_t count;
} cx_widths;

/*
 * A line has a width for each cruxel_font, in thousandths of an em and each followed by a space,
 * and then a character or a longer text. The table points into `text`.
 */
bool cx_widths_read(cx_widths *widths, cx_span text, cx_arena *arena, cx_error *error);

/* In ems. Adds up the longest entries that spell the text, and estimates what they leave. */
double cx_widths_measure(const cx_widths *widths, cx_span text, cruxel_font font);

#endif
