/*
 * Deals panels out onto pages, and hands each page to the printer when it is full. Only one page is
 * held at a time, however long the book.
 */
#ifndef CX_DRAW_PAGES_H
#define CX_DRAW_PAGES_H

#include "base/json.h"
#include "draw/panel.h"
#include "draw/paper.h"

/* A run of pages that are alike. */
typedef struct cx_section {
    const char *name; /* printed at the head of each page, or NULL */
    int per_page;     /* 1, 2, 4, 6 or 12 */
    bool name_line;
} cx_section;

/* Set the first five members and zero the rest. Functions that return false have set `error`. */
typedef struct cx_pages {
    const cruxel_printer *printer;
    cx_paper paper;
    const char *title; /* or NULL */
    bool large_print;
    bool numbered; /* even the first page has its number printed */

    cx_error error;
    cx_section section;
    int rows, columns;
    size_t number;     /* of the latest page */
    bool open;         /* that page is still being filled */
    int next_place;    /* on it, in reading order */
    cx_rectangle body; /* what its head and foot leave */
    cx_drawing drawing;
    cx_arena arena;
} cx_pages;

/* What follows starts on a new page. */
bool cx_pages_start_section(cx_pages *pages, cx_section section);

/* Gives the panel one place, or a row or more if it needs them, or else pages of its own. */
bool cx_pages_add(cx_pages *pages, cx_panel *panel);

/* Hands over the page in hand, if there is one. */
bool cx_pages_flush(cx_pages *pages);

void cx_pages_free(cx_pages *pages);

/* A page as an SVG file, or as JSON that holds its shapes or that file. The font may be NULL. */
void cx_svg_write(const cruxel_page *page, const char *font_family, cx_buffer *out);
void cx_page_write_json(const cruxel_page *page, bool as_shapes, const char *font_family,
                        cx_json *json);

#endif
