/*
 * Deals panels out onto pages, and hands each page to the printer when it is full. Only one page is
 * held at a time, however long the book.
 */
#ifndef CX_DRAW_PAGES_H
#define CX_DRAW_PAGES_H

#include "base/json.h"
#include "draw/panel.h"
#include "draw/paper.h"

/* Between two places, in points. */
#define CX_PLACE_GAP 22.0

/* A run of pages that are alike. */
typedef struct cx_section {
    const char *name;         /* heads each page, or in a bound book the first; or NULL */
    const char *running_head; /* of a bound book's right-hand pages, or NULL */
    int per_page;             /* 1, 2, 4, 6 or 12 */
    bool name_line;
} cx_section;

typedef enum cx_page_style {
    CX_PAGE_BARE,    /* has not even a number */
    CX_PAGE_OPENING, /* has a number */
    CX_PAGE_RUNNING, /* also has a running head */
} cx_page_style;

/* Set the members above `error` and zero the rest. Functions that return false have set it. */
typedef struct cx_pages {
    const cruxel_printer *printer;
    cx_paper paper;
    const char *title; /* or NULL */
    cx_language language;
    bool large_print;
    bool numbered; /* even the first page has its number printed */
    bool bound;    /* the title has a page of its own, and the others have running heads */
    bool trial;    /* pages are only counted, and the printer gets none */

    cx_error error;
    cx_section section;
    size_t section_start; /* the number of its first page */
    size_t number;        /* of the latest page */
    bool open;            /* that page is still being filled */
    int rows, columns;    /* of its places */
    int next_place;       /* on it, in reading order */
    cx_rectangle body;    /* what its head and foot leave */
    size_t panel_start;   /* the page on which the latest panel began */

    /* The pages with type that a press may refuse, because not even a whole page had room. */
    size_t illegible_count, first_illegible;
    double smallest_type;

    cx_drawing drawing;
    cx_arena arena, prose_arena;
    cx_arena
        headings; /* for the caller's texts that outlast a page; a failure stops the next one */
} cx_pages;

/* What follows starts on a new page. */
bool cx_pages_start_section(cx_pages *pages, cx_section section);

/*
 * Gives the panel one place, or a row or more if it needs them, or a page with fewer places, or
 * else pages of its own.
 */
bool cx_pages_add(cx_pages *pages, cx_panel *panel);

/* Starts a new page for the caller to fill. */
bool cx_pages_turn(cx_pages *pages, cx_page_style style);

/* Ends the page in hand, and leaves one blank if the next would not be a right-hand page. */
bool cx_pages_reach_recto(cx_pages *pages);

/* Hands over the page in hand, if there is one. */
bool cx_pages_flush(cx_pages *pages);

void cx_pages_free(cx_pages *pages);

/* A page as an SVG file, or as JSON that holds its shapes or that file. The font may be NULL. */
void cx_svg_write(const cruxel_page *page, const char *font_family, cx_buffer *out);
void cx_page_write_json(const cruxel_page *page, bool as_shapes, const char *font_family,
                        cx_json *json);

#endif
