/* Making sense of the lines that people put around their puzzles. */
#ifndef CX_API_INPUT_HEADINGS_H
#define CX_API_INPUT_HEADINGS_H

#include "base/span.h"

bool cx_is_comment(cx_span line);

/* A line that says nothing of any puzzle: a comment, a rule, a code fence or an empty row. */
bool cx_is_decoration(cx_span line);

/* A spreadsheet's `sep=;`, or its empty row in a list, which would pass for a sum and a grid. */
bool cx_is_sheet_debris(cx_span line, bool in_list);

/* Whether a line is a heading even in the middle of a list of puzzles: "Puzzle 2", "Hard:". */
bool cx_is_surely_heading(cx_span line);

/* The title that a heading gives. Above a puzzle of one line, names of columns give none. */
cx_span cx_title_in(cx_span heading, bool above_one_line);

#endif
