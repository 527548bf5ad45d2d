/* The size of a page and its margins, in points. */
#ifndef CX_DRAW_PAPER_H
#define CX_DRAW_PAPER_H

#include "base/error.h"
#include "draw/drawing.h"
#include "options/options.h"

typedef struct cx_paper {
    double width, height;
    double margin;
    double gutter; /* more margin, on the side of the binding */
} cx_paper;

/* Reads --paper, --margin and --gutter. */
bool cx_paper_read(cx_paper *paper, const cx_options *options, cx_error *error);

/* What the margins leave of the page of that number. */
cx_rectangle cx_paper_area(const cx_paper *paper, size_t page_number);

#endif
