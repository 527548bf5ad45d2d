/* A grid to show to people: what each cell says and what part it plays, but not how it is drawn. */
#ifndef CX_KINDS_DIAGRAM_H
#define CX_KINDS_DIAGRAM_H

#include <stdbool.h>
#include <stddef.h>

typedef enum cx_ink {
    CX_INK_PLAIN,
    CX_INK_GIVEN, /* what the puzzle states */
    CX_INK_FOUND, /* what the solver adds */
    CX_INK_FAINT, /* ruling, blocks and blanks */
    CX_INK_SHADED,
    CX_INK_GOOD,
    CX_INK_BAD,
} cx_ink;

typedef enum cx_diagram_style {
    CX_DIAGRAM_LETTERS, /* in aligned columns, so that it reads back as a word grid */
    CX_DIAGRAM_SHADING, /* the same, and the shaded cells stand out even without colour */
    CX_DIAGRAM_MARKS,   /* a map of marks, in which a wide cell moves only its own row */
    CX_DIAGRAM_COUNTS,  /* small numbers */
    CX_DIAGRAM_REGIONS, /* with walls; given and bad cells stand out even without colour */
    CX_DIAGRAM_PANELS,  /* passages side by side: a column is a passage, and a cell one line */
} cx_diagram_style;

typedef struct cx_diagram_cell {
    const char *text;
    cx_ink ink;
    int region; /* from 0. For CX_DIAGRAM_SHADING, 1 if the cell is shaded */
} cx_diagram_cell;

#define CX_FIT_EACH_COLUMN 0

typedef struct cx_diagram {
    cx_diagram_style style;
    int width, height;
    bool needs_color; /* it says nothing but by its inks */

    /* For CX_DIAGRAM_REGIONS: a wall may stand every so many cells; the widest possible text. */
    int box_width, box_height;
    size_t text_width; /* or CX_FIT_EACH_COLUMN */

    cx_diagram_cell cells[]; /* row by row */
} cx_diagram;

#endif
