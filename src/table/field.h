/*
 * The fields of one row. A separator is a character, but a few stand for more:
 *
 *     '-'  any dash with a space on each side     '_'  two spaces or more
 *     '#'  the space before a number at the end   ' '  one space or more
 */
#ifndef CX_TABLE_FIELD_H
#define CX_TABLE_FIELD_H

#include "base/buffer.h"

/* How far a quoted field may run on past its line, in bytes. */
#define CX_LONGEST_QUOTE 2000

typedef struct cx_field {
    cx_span text;   /* trimmed, and without its quotes */
    bool is_quoted; /* so a quote in it is doubled */
} cx_field;

/* Fields may be empty: "a,," has three. Sets rest->data to NULL on taking the last. */
cx_field cx_take_field(cx_span *rest, char separator);

static inline bool cx_next_field(cx_span *rest, char separator, cx_span *text)
{
    if (!rest->data)
        return false;
    *text = cx_take_field(rest, separator).text;
    return true;
}

/* Counts from 0. A field that the row lacks is empty. */
cx_field cx_field_at(cx_span row, char separator, int column);

/* The one of `separators` that comes first in the row, outside a leading quotation; or 0. */
char cx_first_separator(cx_span row, const char *separators);

/* Extends the row over the lines of `rest` that a quoted field runs on to, and counts them. */
size_t cx_join_quoted_lines(cx_span *row, cx_span *rest, char separator);

/* The field on one line, with its quotes single again. It has no data if memory runs out. */
cx_span cx_field_text(cx_field field, cx_arena *arena);

/*
 * Whether a spreadsheet would run the text as a formula, were it not written after an apostrophe.
 * Such text with apostrophes of its own gets one too, so that taking one off always undoes it.
 */
bool cx_needs_apostrophe(cx_span text);

/* Writes one line of text as a field of CSV. */
void cx_write_field(cx_span text, cx_buffer *out);

/* Reads a number as a spreadsheet may write it ("50", "-3", "49,5", "5.0e+01"), rounded. */
bool cx_field_number(cx_span text, int *number);

static inline bool cx_is_number(cx_span text)
{
    return cx_field_number(text, &(int){0});
}

#endif
