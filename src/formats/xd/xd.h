/*
 * The .xd text format: metadata, grid, clues and notes, either under `## Name` headings or in that
 * order with two blank lines between. The sections Design and Start are Puzzmo's additions.
 */
#ifndef CX_FORMATS_XD_XD_H
#define CX_FORMATS_XD_XD_H

#include "formats/crossword_builder.h"
#include "formats/fit.h"

/* Reads the bars, circles and shading of a Design section into the grid, if it is whole. */
bool cx_xd_read_design(cx_grid *grid, cx_span section);

/* Writes that section, if the grid needs one. */
void cx_xd_write_design(const cx_grid *grid, cx_buffer *out);

bool cx_xd_write(const cx_crossword *crossword, cx_buffer *out, cx_context *context);

#endif
