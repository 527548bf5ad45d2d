/* How one word list is written, judged from its first lines, and how its lines come apart. */
#ifndef CX_LEXICON_DIALECT_H
#define CX_LEXICON_DIALECT_H

#include "base/span.h"

#define CX_NO_COLUMN (-1)

typedef struct cx_dialect {
    char separator;
    const char *link;     /* what stands after the word instead, as in "CAT - a pet"; or NULL */
    bool has_stray_links; /* a line may have a link of its own */
    bool rows_of_words;   /* every field is a word: "cat, dog, emu" */

    /* If no header names them, `columns` is 0, and a line may leave its score out. */
    int columns;
    int word_column, score_column, clue_column;

    const char *body; /* the lines above this are titles */
    cx_span header;   /* the line that names the columns, if there is one */
} cx_dialect;

cx_dialect cx_dialect_of(cx_span text);

/* A line's fields, trimmed and without their quotes. Any may be empty. */
typedef struct cx_list_row {
    cx_span word, score, clue;
    bool clue_was_quoted; /* so a quote in it is doubled */
} cx_list_row;

cx_list_row cx_row_split(const cx_dialect *dialect, cx_span line);

/* Whether a trimmed line plainly holds no entry: blank, a comment, a rule, a label or a heading. */
bool cx_row_is_aside(cx_span line);

/* Reads what follows the word into the row: a score, a clue, or both. */
void cx_row_split_tail(cx_span tail, char separator, cx_list_row *row);

/*
 * A spreadsheet writes a cell of several lines as one quoted field. Extends the line over those
 * that follow it in `rest`, and returns how many it took.
 */
size_t cx_row_join_quoted(cx_span *line, cx_span *rest, char separator);

/* Reads a number as a spreadsheet may write it ("50", "-3", "49,5", "5.0e+01"), rounded. */
bool cx_row_number(cx_span field, int *number);

#endif
