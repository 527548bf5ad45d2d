/* Going through a clue file, whose rows each pair an entry's name or its answer with a clue. */
#ifndef CX_KINDS_CROSSWORD_NOTATION_CLUE_ROWS_H
#define CX_KINDS_CROSSWORD_NOTATION_CLUE_ROWS_H

#include "base/arena.h"
#include "lexicon/dialect.h"

typedef struct cx_clue_rows {
    cx_span rest;
    size_t lines_read;
    cx_dialect dialect; /* it has columns if a header names those of the answers and the clues */
} cx_clue_rows;

typedef struct cx_clue_row {
    size_t line;
    cx_span key; /* empty if the row could not be taken apart */
    cx_list_row fields;
    bool is_csv;
} cx_clue_row;

cx_clue_rows cx_clue_rows_of(cx_span text);

/* Passes over blank lines, comments and headers. False at the end. */
bool cx_clue_rows_next(cx_clue_rows *rows, cx_clue_row *row);

/* The clue on one line, without a spreadsheet's quotes. NULL if memory runs out. */
const char *cx_clue_row_text(const cx_clue_row *row, cx_arena *arena);

/* Whether the text has the form of "17A" or "17-Across", whatever the grid. */
bool cx_looks_like_slot(cx_span name);

#endif
