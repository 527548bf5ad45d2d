/* One puzzle within a rectangle: its heading, its picture, and its lists in columns around that. */
#ifndef CX_DRAW_PANEL_H
#define CX_DRAW_PANEL_H

#include "draw/columns.h"

/* The words around a figure. Any may be NULL, but for the title. */
typedef struct cx_heading {
    const char *title, *level, *author, *note, *copyright;
    const char *reference; /* where the answer is, or the puzzle. Its text never moves anything */
} cx_heading;

typedef struct cx_panel {
    const cx_figure *figure;
    bool large_print;
    double least_type;    /* in the picture, in points; the caller may raise it */
    double smallest_text; /* in the picture, in cells; or 0 */
    cx_paragraph title, level, author, note, rules, copyright, reference;
    cx_item_list list;
    cx_list_cursor cursor; /* how much of the list has been drawn */
} cx_panel;

/* Measures the texts. Running out of memory marks the arena. */
cx_panel cx_panel_make(const cx_figure *figure, const cx_heading *heading, bool large_print,
                       const cruxel_printer *printer, cx_arena *arena);

/* Draws all of the panel if it fits the area legibly, and otherwise nothing. */
bool cx_panel_draw_whole(cx_panel *panel, cx_rectangle area, cx_drawing *drawing);

/*
 * For a panel that a page cannot hold: the picture and the start of the lists, and then more of the
 * lists. They return false if the area is too small for anything.
 */
bool cx_panel_draw_start(cx_panel *panel, cx_rectangle area, cx_drawing *drawing);
bool cx_panel_draw_more(cx_panel *panel, cx_rectangle area, cx_drawing *drawing);

static inline bool cx_panel_finished(const cx_panel *panel)
{
    return panel->cursor.item == panel->list.count;
}

#endif
