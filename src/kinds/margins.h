/* The lines that people put around their puzzles, which mean the same beside every kind. */
#ifndef CX_KINDS_MARGINS_H
#define CX_KINDS_MARGINS_H

#include "base/lines.h"

/* Tabs alone are not empty: they may be the first row of a range from a spreadsheet. */
bool cx_is_empty_line(cx_span line);

bool cx_is_blank_or_comment(cx_span line);

/* A line that says nothing: also a ruled line, a code fence or an empty row of a spreadsheet. */
bool cx_is_decoration(cx_span line);

/* Whether the line goes on with a paragraph: it is neither blank nor a code fence. */
bool cx_is_in_paragraph(cx_span line);

/* A spreadsheet's `sep=;`, or its empty row in a list, which would pass for a sum and a grid. */
bool cx_is_sheet_debris(cx_span line, bool in_list);

/* Whether a line is a heading even in the middle of a list of puzzles: "Puzzle 2", "Hard:". */
bool cx_is_surely_heading(cx_span line);

/* The title that a heading gives. Above a puzzle of one line, names of columns give none. */
cx_span cx_title_in(cx_span heading, bool above_one_line);

#endif
