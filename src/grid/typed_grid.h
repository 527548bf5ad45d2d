/*
 * The rows of a grid that has something typed in each cell, as a kakuro, a codeword and a word
 * search do. Spaces part the cells, and so do a spreadsheet's separators and upright ruling,
 * between two of which a cell may be empty. What a cell means is for the kind to say.
 */
#ifndef CX_GRID_TYPED_GRID_H
#define CX_GRID_TYPED_GRID_H

#include "base/arena.h"
#include "base/lines.h"

#define CX_CELL_SEPARATORS ",;\t|"

/* A part of a line. */
typedef struct cx_passage {
    cx_line line;
    cx_span text;
} cx_passage;

static inline cx_place cx_passage_place(cx_passage passage)
{
    return cx_place_in(passage.line, passage.text.data);
}

/* Set the first members, and zero the rest. */
typedef struct cx_typed_grid {
    cx_arena *arena;
    int longest_side;
    const char *noun;   /* for a cell, in messages */
    const char *advice; /* optional: ends the message about rows that differ */

    /* Optional, where cells may stand side by side. The first of a text with no spaces. */
    cx_span (*first_cell)(const void *owner, cx_span word);
    const void *owner;

    int width, height;
    cx_passage *rows, *cells; /* the cells are in reading order */
    int gaps;                 /* how many rows have a blank line between them and the one above */
    cx_place last_gap, blank; /* `blank` is of a blank line since the last row, if any */
} cx_typed_grid;

/* As cx_lines_take, but not past a `kind:` line, which starts another puzzle. */
bool cx_take_own_line(cx_lines *lines, bool (*test)(cx_span line));
void cx_skip_own_lines(cx_lines *lines, bool (*test)(cx_span line));

/* Adds the rows that any of `joiners` part a line into, but for ruling and blank ones. */
void cx_typed_grid_add(cx_typed_grid *grid, cx_passage line, const char *joiners);

/*
 * Finds the width and the cells. Fails if there are none, too many, or rows that differ; or if
 * blank lines that were added leave it in doubt whether the rows make one grid.
 */
bool cx_typed_grid_cut(cx_typed_grid *grid, cx_error *error);

#endif
