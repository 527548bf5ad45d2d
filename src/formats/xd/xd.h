/*
 * The .xd text format: metadata, grid, clues and notes, either under `## Name` headings or in that
 * order with two blank lines between. The sections Design and Start are Puzzmo's additions.
 */
#ifndef CX_FORMATS_XD_XD_H
#define CX_FORMATS_XD_XD_H

#include "formats/crossword_builder.h"

/* Reads the bars, circles and shading of a Design section into the grid, if it is whole. */
bool cx_xd_read_design(cx_grid *grid, cx_span section);

/* Writes that section, if the grid needs one. */
void cx_xd_write_design(const cx_grid *grid, cx_buffer *out);

/* Finds what a character of the grid stands for in the value of a Rebus header. */
bool cx_xd_find_rebus(cx_span rebuses, cx_char key, cx_span *letters);

extern const cx_markup cx_xd_markup;

/* Translates the text of a clue. Running out of memory marks the arena. */
cx_span cx_xd_to_html(cx_span clue, cx_arena *arena);

bool cx_xd_write(const cx_crossword *crossword, cx_buffer *out, cx_context *context);

#endif
