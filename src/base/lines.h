/*
 * Reading a puzzle's text line by line, with the place of each for messages. A reader never sees
 * past a line of `===`, nor the label lines (`title:` and so on) that any puzzle may carry.
 * Copy the struct to look ahead.
 */
#ifndef CX_BASE_LINES_H
#define CX_BASE_LINES_H

#include "base/error.h"
#include "base/span.h"

typedef struct cx_lines {
    cx_span rest;
    uint64_t number; /* of the first line in `rest` */
    bool *ran_dry;   /* if not NULL, is set on reading past `rest`: more text may change things */
} cx_lines;

typedef struct cx_line {
    cx_span text; /* untrimmed, without its line feed */
    uint64_t number;
} cx_line;

static inline cx_lines cx_lines_of(cx_span text)
{
    return (cx_lines){text, 1, NULL};
}

/* Takes the next line, blank or not. */
bool cx_lines_next(cx_lines *lines, cx_line *line);

/* Takes the next line that is not blank. */
bool cx_lines_next_filled(cx_lines *lines, cx_line *line);

/* Takes the next line even if it is a label or `===`. */
bool cx_lines_next_raw(cx_lines *lines, cx_line *line);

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

/* The place of the byte `at`, which is within the line or just past it. */
cx_place cx_place_in(cx_line line, const char *at);

static inline cx_place cx_line_start(cx_line line)
{
    return (cx_place){line.number, 1};
}

/* Whether the line is `key: value`, in any letter case. `value` is trimmed, and may be NULL. */
bool cx_line_has_key(cx_span line, const char *key, cx_span *value);

/* Drops "12. ", "(3) ", "b) ", "[x] " or a bullet from the start of a line, if more follows it. */
cx_span cx_without_list_mark(cx_span line);

bool cx_line_is_divider(cx_span line);

/* Whether it is a kind:, title:, author:, copyright:, note:, level:, rating:, base: or ipuz: line.
 */
bool cx_line_is_label(cx_span line);

/* Reads a cell's name, such as "r2c11" or "R2C11", and gives its row and column from 0. */
bool cx_parse_cell_name(cx_span name, int *row, int *column);

typedef struct cx_cell_string {
    char text[24];
} cx_cell_string;

/* The name of the cell at a row and column from 0: printf("%s", cx_cell_name(0, 0).text). */
cx_cell_string cx_cell_name(int row, int column);

#endif
