/* A word grid in a reply, for the kinds that have one. `letters` is as in grid/grid.h. */
#ifndef CX_KINDS_GRID_REPLY_H
#define CX_KINDS_GRID_REPLY_H

#include "grid/grid.h"
#include "kinds/reply.h"

/*
 * Draws the rows for people, spaced so that cells look square, in a way that reads back as a grid.
 * `inks` may be NULL; a cell's ink there replaces the usual one unless it is CX_INK_PLAIN.
 */
void cx_reply_grid(cx_reply *reply, const cx_grid *grid, const cx_char *letters,
                   const cx_ink *inks);

/* Adds the JSON members "width", "height", "cells" and "slots". */
void cx_reply_grid_json(cx_reply *reply, const cx_grid *grid, const cx_char *letters);

#endif
