/*
 * How lines are drawn and named. Print has no colours, so kinds of line differ in stroke, width,
 * tone and ends. Nothing is painted white, so lines that cross do not hide each other.
 */
#ifndef CX_DIGITS_LOOKS_H
#define CX_DIGITS_LOOKS_H

#include "digits/draw.h"

typedef enum cx_stroke {
    CX_STROKE_SOLID,
    CX_STROKE_HOLLOW,
    CX_STROKE_DASHED,
    CX_STROKE_DOTTED,
    CX_STROKE_ZIGZAG,
    CX_STROKE_TOOTHED,
    CX_STROKE_CHEVRONS,
    CX_STROKE_STUDDED, /* a square between each cell and the next */
} cx_stroke;

typedef enum cx_line_mark {
    CX_END_PLAIN,
    CX_END_CIRCLE = 1 << 0,
    CX_END_DIAMOND = 1 << 1,
    CX_END_ARROWHEAD = 1 << 2, /* alone, or pointing at one of the others */
    CX_END_HIDDEN = 1 << 3,    /* it stops where a circle would be */
} cx_line_mark;

typedef struct cx_look {
    cx_stroke stroke;
    double width, gray;
    unsigned start, end; /* of cx_line_mark */
} cx_look;

/* The look of arrows, and of other lines that are known by their ends. */
#define CX_THIN_LOOK(start, end) ((cx_look){CX_STROKE_SOLID, 0.045, 0.52, start, end})

#define CX_CIRCLE_WIDTH 0.8

/* A line through the middles of some cells. It bends round any that it skips. */
void cx_draw_look(cx_figure *figure, const cx_board *board, const uint16_t *cells, int count,
                  cx_look look);

/* If those cells of a line skip any, it is also listed beside the picture. */
void cx_list_if_skipping(cx_figure *figure, const cx_board *board, const cx_constraint *line,
                         const uint16_t *cells, int count);

/* Does both for each line. */
void cx_draw_looks(cx_constraints lines, const cx_board *board, cx_figure *figure, cx_look look);

/* ---- Tags, which tell apart the lines of one type that have different rules ---- */

typedef struct cx_tag {
    char text[16];
} cx_tag;

/* From 0: a to z, and then aa. */
cx_tag cx_letter_tag(int number);

/* Writes small in a cell, clear of a line that leaves it for `next`. That may be the cell itself.
 */
void cx_draw_tag(cx_figure *figure, const cx_board *board, int cell, int next, const char *text);

/* A line's number, or the usual one if it has none. */
typedef int cx_number_fn(const cx_constraint *line, const cx_board *board);

/* Tags each line with its number, unless they all have the same. */
void cx_draw_numbers(cx_constraints lines, const cx_board *board, cx_figure *figure,
                     cx_number_fn *number_of);

/* Has `say` write a sentence for each number. `tagged` is " marked 4", or else empty. */
void cx_describe_numbers(cx_constraints lines, const cx_board *board, cx_prose *out,
                         cx_number_fn *number_of,
                         void (*say)(int number, const char *tagged, cx_prose *out));

#endif
