/*
 * A fill-in's words, in the layouts that people use: one a line, or many between commas,
 * semicolons, tabs or spaces; numbered; under headings such as "5 letters"; or with a score or clue
 * after each. Whether ICE CREAM is one word or two is settled by which suits the slots.
 */
#ifndef CX_KINDS_FILLIN_NOTATION_LIST_H
#define CX_KINDS_FILLIN_NOTATION_LIST_H

#include "kinds/context.h"
#include "kinds/fillin/model/model.h"

/* The most slots that a grid can have, and so the most words. */
#define CX_FILLIN_MAX_WORDS (CX_GRID_MAX_SIDE * CX_GRID_MAX_SIDE)
#define CX_FILLIN_MAX_LINES (2 * CX_FILLIN_MAX_WORDS) /* of a list, with its headings */

/* How many slots have each length. Those of unknown length are counted under 0. */
typedef struct cx_slot_lengths {
    int slots[CX_MAX_WORD_LENGTH + 1];
} cx_slot_lengths;

/* Lines of one text, in their order. */
typedef struct cx_fillin_lines {
    const cx_line *items;
    size_t count;
} cx_fillin_lines;

static inline cx_fillin_lines cx_fillin_lines_in(const cx_buffer *lines)
{
    return (cx_fillin_lines){CX_BUFFER_ITEMS(lines, cx_line), CX_BUFFER_COUNT(lines, cx_line)};
}

/* How well a list suits the slots. */
typedef struct cx_fillin_fit {
    size_t reading; /* the way to read it that suits best */
    int64_t words, matched;
    int64_t titles; /* lines that it leaves out, though they could have been words */
    int64_t misfit; /* words with no slot of their length, and slots with no word */
} cx_fillin_fit;

cx_fillin_fit cx_fillin_list_fit(cx_fillin_lines lines, const cx_slot_lengths *lengths);

/* Sets the fill-in's words, which are copied. */
bool cx_fillin_read_list(cx_fillin *fillin, cx_fillin_lines lines, const cx_slot_lengths *lengths,
                         cx_context *context);

/* ---- Headings, bullets and clues among the words ---- */

/* The line without the headings and the list mark that it starts with. */
cx_span cx_fillin_without_preamble(cx_span line);

/* Whether the line is a heading and nothing else. */
bool cx_fillin_is_heading(cx_span line);

/* Whether it starts with a column's name, such as "word" or "Word,Clue". */
bool cx_fillin_is_header(cx_span line);

/* Whether the line could be a heading or some words, unlike a clue, a sum or most rows of grids. */
bool cx_fillin_is_list_line(cx_span line);

#endif
