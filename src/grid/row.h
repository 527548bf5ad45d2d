/* One row of a grid's text, before it is known how the grid as a whole is spelt. */
#ifndef CX_GRID_ROW_H
#define CX_GRID_ROW_H

#include "base/lines.h"
#include "base/unicode.h"

typedef enum cx_glyph_type {
    CX_GLYPH_LETTER, /* or a digit */
    CX_GLYPH_BRACKETS,
    CX_GLYPH_EMPTY,
    CX_GLYPH_DOT, /* empty, or a block where dashes are empty */
    CX_GLYPH_BLOCK,
    CX_GLYPH_OUTSIDE,
    CX_GLYPH_SPACE,
    CX_GLYPH_STRANGE,
} cx_glyph_type;

/* What stands for one cell. */
typedef struct cx_glyph {
    cx_glyph_type type;
    cx_char first;
    cx_span text;
} cx_glyph;

typedef struct cx_row {
    cx_line line;
    cx_span text;   /* with its indentation, but no comment and no spaces at the end */
    char separator; /* of a spreadsheet's fields, or '|' for any upright ruling, or 0 */
    bool is_ruled;  /* it has upright ruling between its cells or around them */
    int indent, trailing_spaces;

    /* Counts of its glyphs. Cells are all but spaces; gaps are empty cells and blocks. */
    int cells, spaces, gaps, strange, upper, lower, digits, dashes;
    bool is_packed; /* two cells stand side by side */
} cx_row;

/* `text` is the part of `line` to look at, and `block` is the character of --block, or 0. */
cx_row cx_row_of(cx_line line, cx_span text, cx_char block);

/* Takes a glyph or a field off `rest`, which starts as a row's text. */
bool cx_next_glyph(cx_span *rest, char separator, cx_char block, cx_glyph *glyph);

/* Whether the line could be the ruling between two rows, such as +---+---+ or |---|---|. */
bool cx_is_ruling(cx_span line);

/* The text up to its comment: a `#` that starts a word and is followed by words. */
cx_span cx_without_comment(cx_span text);

#endif
