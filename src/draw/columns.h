/* Lists of clues or words, flowed down one column after another. */
#ifndef CX_DRAW_COLUMNS_H
#define CX_DRAW_COLUMNS_H

#include "draw/figure.h"
#include "draw/paragraph.h"

#define CX_MOST_COLUMNS 8

/* Shorter columns than this look like a mistake. */
#define CX_FEWEST_LINES 6

/* In ems. */
#define CX_COLUMN_GAP 1.3

/* A list whose texts have been measured. Widths are in ems. */
typedef struct cx_item_list {
    struct cx_measured_item *items;
    size_t count;
    double label_width;  /* with the space after it; 0 if there are no labels */
    double column_width; /* the least that reads well */
    bool has_answers;
    bool right_to_left; /* the first column is at the right */
} cx_item_list;

typedef struct cx_columns {
    cx_rectangle area;
    int count;
    int first_lowered;   /* this column and those after it start below a picture... */
    double lowered_by;   /* ...by this much */
    double size;         /* of the type */
    bool whole_sections; /* one that would run on starts a column; a short one must fit it */
} cx_columns;

/* How far a list has flowed. Zero it to begin. */
typedef struct cx_list_cursor {
    size_t item;
    cx_text_cursor text, answer;
} cx_list_cursor;

/* `preface`, unless it is NULL, comes before the items. Running out of memory marks the arena. */
cx_item_list cx_list_make(const char *preface, const cx_list_item *items, size_t count,
                          bool short_items, const cruxel_printer *printer, cx_arena *arena);

/* From the left of one column to the left of the next. */
static inline double cx_columns_pitch(const cx_columns *columns)
{
    return (columns->area.width + CX_COLUMN_GAP * columns->size) / columns->count;
}

/* Moves the cursor past what fits, which it draws unless `drawing` is NULL. True at the end. */
bool cx_list_flow(const cx_item_list *list, const cx_columns *columns, cx_list_cursor *cursor,
                  cx_drawing *drawing);

bool cx_list_fits(const cx_item_list *list, const cx_columns *columns, cx_list_cursor from);

/* Shortens columns in which the rest of the list fits, so that they end about level. */
void cx_columns_balance(cx_columns *columns, const cx_item_list *list, cx_list_cursor from);

#endif
