/* What stands among a fill-in's words without being one: headings, bullets and clues. */
#ifndef CX_KINDS_FILLIN_NOTATION_HEADING_H
#define CX_KINDS_FILLIN_NOTATION_HEADING_H

#include "base/lines.h"

/* The line without the headings and the list mark that it starts with. */
cx_span cx_fillin_without_preamble(cx_span line);

/* Whether the line is a heading and nothing else. */
bool cx_fillin_is_heading(cx_span line);

/* Whether it starts with a column's name, such as "word" or "Word,Clue". */
bool cx_fillin_is_header(cx_span line);

/* Where the dash of "word - clue" starts, or NULL. */
const char *cx_fillin_clue_dash(cx_span line);

/* Whether the line could be a heading or some words, unlike a clue, a sum or most rows of grids. */
bool cx_fillin_is_list_line(cx_span line);

#endif
