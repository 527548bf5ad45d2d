/*
 * What a kind says of a puzzle for print: a picture, and the lists that go with it. The page layout
 * chooses their sizes and places. A book enlarges a picture until its smallest text can be read, so
 * keep texts at 0.3 of a cell or more, and leave out of an answer those that it does not need.
 */
#ifndef CX_DRAW_FIGURE_H
#define CX_DRAW_FIGURE_H

#include "base/language.h"
#include "draw/drawing.h"

/* The size of a number in the corner of a cell, in cells. */
#define CX_LABEL_SIZE 0.34

typedef enum cx_view {
    CX_VIEW_PUZZLE,
    CX_VIEW_ANSWER,     /* only the picture is printed, and it may be small */
    CX_VIEW_SUBMISSION, /* the answer, and the lists with an answer beside each clue */
} cx_view;

typedef struct cx_list_item {
    bool heading;
    const char *label; /* a clue's number, or NULL */
    const char *text;
    const uint8_t *styles; /* of the text, as in a cx_rich_text */
    const char *answer;    /* or NULL */
} cx_list_item;

/* Texts are constants, the puzzle's own, or in the picture's arena. */
typedef struct cx_figure {
    cx_view view; /* set by the caller; a crossword holds its own answer, and gets no solution */
    cx_language language; /* set by the caller: all the figure's own words are in it */
    bool bare; /* set by the caller: an answer among many, which has no room for small clues */

    const char *name;         /* the title of a puzzle that has none */
    const char *instructions; /* how to play, for a newcomer: a book's page of rules has them */
    const char *rules;        /* what even a practised solver must be told, or NULL */
    bool unanswered;          /* a grid that is still being made, and so has no answer to show */

    cx_drawing picture; /* in cells, from the top left corner */
    double width, height;
    double least_cell, most_cell; /* in points: room to write in, and the most that looks well */

    cx_buffer items;    /* of cx_list_item */
    bool short_items;   /* single words, which suit many narrow columns */
    bool right_to_left; /* see cx_figure_mirror */
} cx_figure;

static inline cx_rectangle cx_figure_cell(int row, int column)
{
    return (cx_rectangle){column, row, 1, 1};
}

/* A printed text in the figure's language, as by cx_say and cx_sayf. */
static inline const char *cx_figure_say(cx_figure *figure, const char *english)
{
    return cx_say(figure->picture.arena, figure->language, english);
}

#define CX_FIGURE_SAYF(figure, ...) \
    cx_sayf((figure)->picture.arena, (figure)->language, __VA_ARGS__)

static inline void cx_figure_add_item(cx_figure *figure, cx_list_item item)
{
    if (item.text)
        cx_buffer_add(&figure->items, &item, sizeof item);
}

static inline void cx_figure_add_heading(cx_figure *figure, const char *text)
{
    cx_figure_add_item(figure, (cx_list_item){.heading = true, .text = text});
}

/* Frees the buffer, and returns a copy of its text that lasts as long as the figure; or NULL. */
static inline const char *cx_figure_keep(cx_figure *figure, cx_buffer *text)
{
    return cx_buffer_keep(text, figure->picture.arena);
}

/* Writes a digit or a letter in the middle of a cell. */
static inline void cx_figure_write(cx_figure *figure, cx_rectangle cell, const char *text,
                                   cruxel_font font)
{
    cx_type type = {.size = 0.64 * cell.height, .font = font, .align = CRUXEL_ALIGN_CENTER};
    cx_draw_text(&figure->picture, cx_inset(cell, 0.08 * cell.height), cx_span_of(text), type);
}

/* Writes a small label in the top left corner of a cell. */
static inline void cx_figure_label(cx_figure *figure, cx_rectangle cell, const char *text)
{
    cx_rectangle corner = {cell.x + 0.06, cell.y + 0.03, cell.width - 0.12, CX_LABEL_SIZE};
    cx_draw_text(&figure->picture, corner, cx_span_of(text), (cx_type){.size = CX_LABEL_SIZE});
}

/* Takes in what has been drawn this far outside the picture, on each side. */
static inline void cx_figure_add_margin(cx_figure *figure, double margin)
{
    cruxel_shape *shapes = CX_BUFFER_ITEMS(&figure->picture.shapes, cruxel_shape);
    for (size_t i = 0; i < CX_BUFFER_COUNT(&figure->picture.shapes, cruxel_shape); i++) {
        shapes[i].x += margin;
        shapes[i].y += margin;
    }
    figure->width += 2 * margin;
    figure->height += 2 * margin;
}

/* For Hebrew and Arabic: turns the finished picture over, and starts the lists at the right. */
static inline void cx_figure_mirror(cx_figure *figure)
{
    cx_drawing_mirror(&figure->picture, figure->width);
    figure->right_to_left = true;
}

static inline bool cx_figure_failed(const cx_figure *figure)
{
    return cx_drawing_failed(&figure->picture) || figure->items.failed;
}

static inline void cx_figure_free(cx_figure *figure)
{
    cx_buffer_free(&figure->picture.shapes);
    cx_buffer_free(&figure->items);
}

#endif
