/*
 * A display list. Running out of memory drops the shape and marks the buffer or the arena, so the
 * owner checks once at the end.
 */
#ifndef CX_DRAW_DRAWING_H
#define CX_DRAW_DRAWING_H

#include <cruxel/cruxel.h>

#include "base/arena.h"
#include "base/buffer.h"

#define CX_BLACK 0.0
#define CX_SHADE 0.82

/* The pen that fills a shape. */
#define CX_FILL 0.0

/* In points: the smallest type and the finest line that print-on-demand services accept. */
#define CX_LEAST_TYPE 7.0
#define CX_LEAST_PEN 0.75

/* The pen that rules a picture, in cells. */
#define CX_THIN_PEN 0.018

/* As a share of the size of the type. */
#define CX_CAPITAL_HEIGHT 0.7

typedef struct cx_rectangle {
    double x, y, width, height;
} cx_rectangle;

typedef struct cx_type {
    double size;
    cruxel_font font;
    cruxel_align align;
    double gray;
} cx_type;

typedef struct cx_drawing {
    cx_buffer shapes;
    cx_arena *arena; /* holds a copy of each text */
} cx_drawing;

void cx_draw_rectangle(cx_drawing *drawing, cx_rectangle area, double pen, double gray);
void cx_draw_circle(cx_drawing *drawing, cx_rectangle square, double pen, double gray);

/* A line runs from the corner of `run` by its width and height, which may be negative. */
void cx_draw_line(cx_drawing *drawing, cx_rectangle run, double pen, double gray);
void cx_draw_dashes(cx_drawing *drawing, cx_rectangle run, double pen);

/* An arrowhead of two strokes. `run` goes from the middle of its open end to its tip. */
void cx_draw_chevron(cx_drawing *drawing, cx_rectangle run, double pen, double gray);

/* One line of text, in the middle of the area's height. cx_drawing_fit_text keeps it within. */
void cx_draw_text(cx_drawing *drawing, cx_rectangle area, cx_span text, cx_type type);

/* Adds the shapes of `picture`, enlarged and with their origin at (x, y). No line is too fine. */
void cx_draw_picture(cx_drawing *drawing, const cx_drawing *picture, double x, double y,
                     double scale);

/* Shrinks each text that is wider than its area, and records its true width. */
void cx_drawing_fit_text(cx_drawing *drawing, const cruxel_printer *printer);

/* The size of the smallest text once it has been fitted, or 0 if there is none. */
double cx_drawing_smallest_type(const cx_drawing *drawing, const cruxel_printer *printer);

/* The width of a text in type of size 1. */
double cx_measure(const cruxel_printer *printer, cx_span text, cruxel_font font);

/* A little more than a sans-serif face takes, so that estimated lines do not collide. */
double cx_estimate_width(cx_span text, cruxel_font font);

/* Swaps left and right between 0 and `width`. Texts move, but still read as they did. */
void cx_drawing_mirror(cx_drawing *drawing, double width);

static inline bool cx_drawing_failed(const cx_drawing *drawing)
{
    return drawing->shapes.failed || drawing->arena->failed;
}

static inline cx_rectangle cx_square_around(double x, double y, double side)
{
    return (cx_rectangle){x - side / 2, y - side / 2, side, side};
}

static inline cx_rectangle cx_inset(cx_rectangle area, double by)
{
    return (cx_rectangle){area.x + by, area.y + by, area.width - 2 * by, area.height - 2 * by};
}

/* Takes a strip off the top of an area. */
static inline cx_rectangle cx_cut_top(cx_rectangle *area, double height)
{
    cx_rectangle strip = {area->x, area->y, area->width, height};
    area->y += height;
    area->height -= height;
    return strip;
}

static inline cx_rectangle cx_cut_bottom(cx_rectangle *area, double height)
{
    area->height -= height;
    return (cx_rectangle){area->x, area->y + area->height, area->width, height};
}

#endif
