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

/* Goes back to a line that has been taken from `lines`. */
static inline cx_lines cx_lines_from(cx_line line, cx_lines lines)
{
    return (cx_lines){cx_span_between(line.text.data, cx_span_end(lines.rest)), line.number,
                      lines.ran_dry};
}

/* Takes lines for as long as they pass the test, and returns whether another follows them. */
bool cx_lines_skip(cx_lines *lines, bool (*test)(cx_span line));

/* Takes the next line if it passes the test. */
bool cx_lines_take(cx_lines *lines, bool (*test)(cx_span line));

/* Takes the few empty rows that a spreadsheet may have around its contents. */
void cx_skip_empty_rows(cx_lines *lines);

#endif
