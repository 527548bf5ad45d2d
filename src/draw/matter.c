#include "draw/matter.h"

#include "base/phrase.h"

#define PROSE_LEADING 1.35
#define MOST_HEADING_LINES 4
#define MOST_TITLE_LINES 8

/* In ems. */
#define PARAGRAPH_GAP 0.6
#define PAGE_NUMBER_WIDTH 3.0

static double prose_type(const cx_pages *pages)
{
    return pages->large_print ? 16 : pages->paper.width < 500 ? 11 : 12;
}

/* The paragraph lasts until the next one is made, even if the page is turned. */
static cx_paragraph paragraph_of(cx_pages *pages, cx_span text, cruxel_font font)
{
    cx_arena *arena = &pages->prose_arena;
    cx_arena_reset(arena);
    cx_paragraph paragraph =
        cx_paragraph_make(cx_arena_string(arena, text), font, pages->printer, arena);
    pages->arena.failed |= arena->failed;
    return paragraph;
}

/* ---- Title and copyright ---- */

/* The narrowest measure that needs no more lines and splits no more words, so that none is left
 * alone. */
static double balanced_width(const cx_paragraph *paragraph, double width)
{
    cx_text_cursor start = {0};
    int lines = cx_paragraph_count_lines(paragraph, start, width, MOST_TITLE_LINES);
    double least = CX_MAX(cx_paragraph_widest_word(paragraph), 1);
    while (lines > 1 && 0.97 * width > least &&
           cx_paragraph_count_lines(paragraph, start, 0.97 * width, lines + 1) == lines)
        width *= 0.97;
    return width;
}

static void place_centred(cx_pages *pages, const char *text, cruxel_font font, double size)
{
    cx_paragraph paragraph = cx_paragraph_make(text, font, pages->printer, &pages->arena);
    paragraph.align = CRUXEL_ALIGN_CENTER;
    size = CX_MIN(size, 0.99 * pages->body.width / CX_MAX(cx_paragraph_widest_word(&paragraph), 1));
    size = CX_MAX(size, prose_type(pages));
    int room = (int)(pages->body.height / (size * paragraph.leading));
    cx_rectangle column = pages->body;
    column.width = size * balanced_width(&paragraph, column.width / size);
    column.x += (pages->body.width - column.width) / 2;
    cx_paragraph_place(&paragraph, &column, size, CX_MIN(room, MOST_TITLE_LINES), &pages->drawing);
    cx_cut_top(&pages->body, column.y - pages->body.y);
}

bool cx_print_title_page(cx_pages *pages, const char *subtitle, const char *author)
{
    if (!cx_pages_turn(pages, CX_PAGE_BARE))
        return false;
    cx_rectangle *body = &pages->body;
    double size = CX_MIN(body->width, body->height) / 11, height = body->height;
    cx_cut_top(body, 0.2 * height);
    place_centred(pages, pages->title, CRUXEL_FONT_BOLD, size);
    cx_cut_top(body, 0.5 * size);
    cx_rectangle rule = {body->x + 0.35 * body->width, body->y, 0.3 * body->width, 2};
    cx_draw_rectangle(&pages->drawing, rule, CX_FILL, CX_BLACK);
    cx_cut_top(body, 0.7 * size);
    place_centred(pages, subtitle, CRUXEL_FONT_ITALIC, 0.42 * size);
    cx_cut_top(body, 0.4 * body->height);
    place_centred(pages, author, CRUXEL_FONT_REGULAR, 0.46 * size);
    return cx_pages_flush(pages);
}

/* Turns the page unless this much is left of it. */
static bool find_room(cx_pages *pages, double height)
{
    return pages->body.height >= height || cx_pages_turn(pages, CX_PAGE_RUNNING);
}

static bool flow_paragraph(cx_pages *pages, cx_span text, cruxel_font font, double size)
{
    cx_paragraph paragraph = paragraph_of(pages, text, font);
    double leading = size * CX_MAX(paragraph.leading, PROSE_LEADING);
    for (cx_text_cursor cursor = {0}; !cx_paragraph_ended(&paragraph, cursor);) {
        if (!find_room(pages, leading))
            return false;
        cx_span line = cx_paragraph_next_line(&paragraph, &cursor, pages->body.width / size);
        cx_paragraph_draw_line(&paragraph, line, cx_cut_top(&pages->body, leading), size,
                               &pages->drawing);
    }
    cx_cut_top(&pages->body, PARAGRAPH_GAP * size);
    return true;
}

static bool flow_text(cx_pages *pages, const char *text, double size)
{
    cx_span rest = cx_span_of(text ? text : ""), line;
    while (cx_next_token(&rest, "\n", &line))
        if (!flow_paragraph(pages, line, CRUXEL_FONT_REGULAR, size))
            return false;
    return true;
}

static double height_of_text(cx_pages *pages, const char *text, double size)
{
    double ems = 0;
    for (cx_span rest = cx_span_of(text ? text : ""), line; cx_next_token(&rest, "\n", &line);) {
        cx_paragraph paragraph = paragraph_of(pages, line, CRUXEL_FONT_REGULAR);
        int lines = cx_paragraph_count_lines(&paragraph, (cx_text_cursor){0},
                                             pages->body.width / size, INT32_MAX);
        ems += lines * CX_MAX(paragraph.leading, PROSE_LEADING) + PARAGRAPH_GAP;
    }
    return ems * size;
}

bool cx_print_copyright_page(cx_pages *pages, const char *notice)
{
    if (!cx_pages_turn(pages, CX_PAGE_BARE))
        return false;
    double size = pages->large_print ? 16 : 9;
    cx_cut_top(&pages->body, CX_MAX(pages->body.height - height_of_text(pages, notice, size), 0));
    return flow_text(pages, notice, size) && cx_pages_flush(pages);
}

/* ---- Openings ---- */

bool cx_print_opening(cx_pages *pages, const char *heading)
{
    if (!cx_pages_reach_recto(pages) || !cx_pages_turn(pages, CX_PAGE_OPENING))
        return false;
    cx_rectangle *body = &pages->body;
    double size = CX_MAX(CX_MIN(CX_MIN(body->width, body->height) / 14, 34), prose_type(pages));
    cx_cut_top(body, 0.07 * body->height);
    cx_paragraph paragraph = paragraph_of(pages, cx_span_of(heading), CRUXEL_FONT_BOLD);
    cx_paragraph_place(&paragraph, body, size, MOST_HEADING_LINES, &pages->drawing);
    cx_cut_top(body, 0.25 * size);
    cx_draw_rectangle(&pages->drawing, cx_cut_top(body, 2), CX_FILL, CX_BLACK);
    cx_cut_top(body, 0.7 * size);
    return true;
}

bool cx_print_subheading(cx_pages *pages, const char *heading)
{
    double size = 1.2 * prose_type(pages);
    cx_cut_top(&pages->body, PARAGRAPH_GAP * size);
    if (!find_room(pages, 4 * size) ||
        !flow_paragraph(pages, cx_span_of(heading), CRUXEL_FONT_BOLD, size))
        return false;
    cx_cut_top(&pages->body, -PARAGRAPH_GAP * size / 2);
    return true;
}

bool cx_print_prose(cx_pages *pages, const char *text)
{
    return flow_text(pages, text, prose_type(pages));
}

bool cx_print_contents_line(cx_pages *pages, const char *heading, const char *detail, size_t page)
{
    double size = 1.1 * prose_type(pages), small = 0.85 * prose_type(pages);
    if (!find_room(pages, 5 * size))
        return false;
    cx_rectangle *body = &pages->body, words = *body;
    cx_drawing *drawing = &pages->drawing;
    words.width -= PAGE_NUMBER_WIDTH * size;
    cx_paragraph paragraph = paragraph_of(pages, cx_span_of(heading), CRUXEL_FONT_BOLD);
    cx_rectangle number = {body->x + words.width, body->y, PAGE_NUMBER_WIDTH * size,
                           size * paragraph.leading};
    cx_draw_text(drawing, number, cx_span_of(cx_phrase(&pages->arena, "%zu", page)),
                 (cx_type){.size = size, .align = CRUXEL_ALIGN_RIGHT});
    cx_paragraph_place(&paragraph, &words, size, 2, drawing);
    paragraph = cx_paragraph_make(detail, CRUXEL_FONT_ITALIC, pages->printer, &pages->arena);
    cx_paragraph_place(&paragraph, &words, small, 1, drawing);
    cx_cut_top(body, words.y - body->y + size / 2);
    cx_draw_line(drawing, cx_cut_top(body, 0), CX_LEAST_PEN, 0.7);
    cx_cut_top(body, 0.6 * size);
    return true;
}

void cx_print_example(cx_pages *pages, cx_panel *puzzle, cx_panel *answer)
{
    cx_rectangle area = pages->body;
    cx_cut_top(&area, 1.5 * prose_type(pages));
    cx_rectangle left = {area.x, area.y, (area.width - CX_PLACE_GAP) / 2, area.height};
    cx_rectangle right = {area.x + area.width - left.width, area.y, left.width, area.height};
    size_t before = pages->drawing.shapes.size;
    if (cx_panel_draw_whole(puzzle, left, &pages->drawing) &&
        cx_panel_draw_whole(answer, right, &pages->drawing))
        return;
    pages->drawing.shapes.size = before;
    area.height = CX_MIN(area.height, area.width);
    cx_panel_draw_whole(answer, area, &pages->drawing);
}
