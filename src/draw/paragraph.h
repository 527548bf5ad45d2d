/*
 * Text that is measured once and can then be broken into lines of any width. Widths here are in
 * ems: multiples of the size of the type.
 */
#ifndef CX_DRAW_PARAGRAPH_H
#define CX_DRAW_PARAGRAPH_H

#include "base/rich_text.h"
#include "draw/drawing.h"

/* From one baseline to the next, in ems. */
#define CX_LEADING 1.16

typedef struct cx_paragraph {
    const cruxel_printer *printer;
    cruxel_font font;
    bool right_to_left;
    cruxel_align align; /* for cx_paragraph_place; left is the side at which the script starts */
    double leading;     /* CX_LEADING, or more for a script that stacks marks */
    const char *text;
    const uint8_t *styles;              /* as in a cx_rich_text */
    const struct cx_text_piece *pieces; /* the stretches between the places where a line may end */
    size_t piece_count;
    double width; /* if all were on one line */
} cx_paragraph;

/* Where the next line starts. Zero it to begin. */
typedef struct cx_text_cursor {
    size_t piece;
    size_t offset; /* within a piece that was too wide for a line */
} cx_text_cursor;

/* `text` may be NULL. If memory runs out, the paragraph is empty and the arena is marked. */
cx_paragraph cx_paragraph_make(const char *text, cruxel_font font, const cruxel_printer *printer,
                               cx_arena *arena);

/* The same with styles, which replace the font. Text of mixed directions may be made plain. */
cx_paragraph cx_paragraph_make_rich(cx_rich_text rich, cruxel_font font,
                                    const cruxel_printer *printer, cx_arena *arena);

static inline bool cx_paragraph_ended(const cx_paragraph *paragraph, cx_text_cursor cursor)
{
    return cursor.piece == paragraph->piece_count;
}

/* A narrower line would split it. */
double cx_paragraph_widest_word(const cx_paragraph *paragraph);

/* Takes the next line, which has at least one character unless the paragraph has ended. */
cx_span cx_paragraph_next_line(const cx_paragraph *paragraph, cx_text_cursor *cursor, double width);

/* How many lines there are from the cursor on, counting no further than `most`. */
int cx_paragraph_count_lines(const cx_paragraph *paragraph, cx_text_cursor cursor, double width,
                             int most);

/* Draws one of the paragraph's lines, against the side of the area at which its script starts. */
void cx_paragraph_draw_line(const cx_paragraph *paragraph, cx_span line, cx_rectangle area,
                            double size, cx_drawing *drawing);

/*
 * Cuts room for up to `most` lines off the top of `area`, and draws them there unless `drawing` is
 * NULL. An ellipsis stands for any that are left over. The paragraph must have no styles.
 */
void cx_paragraph_place(const cx_paragraph *paragraph, cx_rectangle *area, double size, int most,
                        cx_drawing *drawing);

#endif
