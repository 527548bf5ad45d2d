/*
 * What the two general rules share: a line with a pattern before the colon, which is kept as it was
 * typed. Both kinds of pattern are built of sets of values: 7, A, <12>, [1-3 9], [^5] or a dot.
 */
#ifndef CX_DIGITS_PATTERN_H
#define CX_DIGITS_PATTERN_H

#include "digits/looks.h"
#include "digits/notation.h"

typedef struct cx_pattern_reader {
    const cx_board *board;
    cx_span rest;
    cx_line line;    /* that holds the pattern, for the place of a fault; or zero */
    cx_error *error; /* may be NULL */
} cx_pattern_reader;

/* A reader of a pattern that is already part of a clue. */
static inline cx_pattern_reader cx_pattern_of(const cx_constraint *clue, const cx_board *board,
                                              cx_error *error)
{
    return (cx_pattern_reader){board, cx_span_of(clue->pattern ? clue->pattern : ""),
                               .error = error};
}

/* Skips spaces, and gives the next byte; or NUL at the end. */
char cx_pattern_peek(cx_pattern_reader *reader);

/* Skips spaces, and takes `c` if it is next. */
bool cx_pattern_take(cx_pattern_reader *reader, char c);

cx_place cx_pattern_place(const cx_pattern_reader *reader, const char *at);

/* Takes a run of decimal digits, if there is one. A number above `most` gives `most` + 1. */
bool cx_pattern_take_number(cx_pattern_reader *reader, int most, int *number);

bool cx_pattern_read_set(cx_pattern_reader *reader, uint64_t *values);

/* ---- For the types ---- */

/* `parse` reads the pattern only to name the place of a fault in it. */
bool cx_read_pattern_clue(cx_constraint_reader *reader, const cx_constraint_type *type,
                          cx_span text, bool (*parse)(cx_pattern_reader *reader));
void cx_write_pattern_clue(const cx_constraint *clue, const cx_board *board, cx_buffer *out);

/* Writes "a: PATTERN; b: PATTERN", with a letter for each different one. */
const char *cx_list_patterns(cx_constraints lines, cx_arena *arena);

/* Draws the lines, each with that letter in its first cell. */
void cx_draw_patterns(cx_constraints lines, const cx_board *board, cx_figure *figure, cx_look look);

#endif
