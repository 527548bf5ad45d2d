/* What all puzzles have. A kind's own struct begins with a cx_puzzle, and never changes once made.
 */
#ifndef CX_KINDS_PUZZLE_H
#define CX_KINDS_PUZZLE_H

#include "base/arena.h"
#include "base/buffer.h"
#include "base/lines.h"

/* The version of JSON's "puzzle" object: {"version": 1, "text": cx_puzzle_write's text}. */
#define CX_PUZZLE_VERSION 1

/* The lines that any puzzle may carry. Each is NULL when absent; only a note has line feeds. */
typedef struct cx_labels {
    const char *title, *author, *copyright, *note, *level, *rating;
    const char *language; /* its code */
    const char *ipuz;     /* a JSON object of the keys of an .ipuz file that have no other place */
    int base;             /* or 0 */
    const struct cx_part *part; /* of its search, if it came from a part file; never written */
} cx_labels;

typedef struct cx_puzzle {
    const struct cx_kind *kind;
    const cx_labels *labels; /* never NULL */
} cx_puzzle;

extern const cx_labels cx_no_labels;

/* Gathers the label lines in `lines`. A `title` that is not empty serves if they name none. */
const cx_labels *cx_labels_read(cx_lines lines, cx_span title, cx_arena *arena, cx_error *error);

/* Sets the base from `value`, which is part of `line`. */
bool cx_labels_read_base(cx_line line, cx_span value, cx_labels *labels, cx_error *error);

/* The most bytes of a label that are given again in each further result about one puzzle. */
#define CX_LONGEST_REPEATED_LABEL 1000

/* A copy in which longer labels are cut short. NULL if none is longer, or if memory runs out. */
const cx_labels *cx_labels_shorten(const cx_labels *labels, cx_arena *arena);

/* Writes a line for each label. */
void cx_labels_write(const cx_labels *labels, cx_buffer *out);

/* Writes the text that reads back as the same puzzle: its kind, its labels and its notation. */
void cx_puzzle_write(const cx_puzzle *puzzle, cx_buffer *out);

/* The same with other labels, unless those are NULL. */
void cx_puzzle_write_as(const cx_puzzle *puzzle, const cx_labels *labels, cx_buffer *out);

#endif
