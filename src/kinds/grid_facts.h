/* A word grid in a result, for the kinds that have one. `letters` is as in grid/grid.h. */
#ifndef CX_KINDS_GRID_FACTS_H
#define CX_KINDS_GRID_FACTS_H

#include "grid/grid.h"
#include "kinds/facts.h"

/* The cells in their usual inks. NULL if memory runs out, or if no display is wanted. */
cx_diagram *cx_grid_diagram(const cx_grid *grid, const cx_char *letters, cx_diagram_style style,
                            cx_context *context);

/* Adds the details "cells" and "slots". */
void cx_add_grid(cx_facts *facts, const cx_grid *grid, const cx_char *letters);

/* Adds a slot's letters: "Q?ZK?". */
cx_facts *cx_add_entry(cx_facts *parent, const char *key, const cx_grid *grid, const cx_slot *slot,
                       const cx_char *letters);

#endif
