#include "draw/pages.h"

#include <stdio.h>

#include "base/unicode.h"

/* Between two places, in points. */
#define PLACE_GAP 22.0

#define FAINT 0.35

static double small_type(const cx_pages *pages)
{
    return pages->large_print ? 16 : 9.5;
}

/* The title stands large on the first page, and small on the others. */
static void draw_head(cx_pages *pages)
{
    cx_drawing *drawing = &pages->drawing;
    cx_rectangle *body = &pages->body;
    double small = small_type(pages), large = CX_MIN(body->width / 14, 26);
    const char *section = pages->section.name;
    bool first = pages->number == 1;

    cx_paragraph title = cx_paragraph_make(
        pages->title, first ? CRUXEL_FONT_BOLD : CRUXEL_FONT_ITALIC, pages->printer, &pages->arena);
    cx_paragraph_place(&title, body, first ? large : small, first ? 3 : 1, drawing);
    if (pages->title)
        cx_cut_top(body, small * 0.8);
    if (section) {
        cx_type type = {.size = CX_MAX(large * 0.7, small), .font = CRUXEL_FONT_BOLD};
        cx_draw_text(drawing, cx_cut_top(body, type.size * 1.3), cx_span_of(section), type);
        cx_draw_rectangle(drawing, cx_cut_top(body, 1.2), CX_FILL, CX_BLACK);
        cx_cut_top(body, small * 1.2);
    }
    if (pages->section.name_line) {
        cx_type type = {.size = CX_MAX(small, 11)};
        cx_rectangle strip = cx_cut_top(body, type.size * 2.2);
        cx_span label = cx_span_of("Name");
        double indent = (cx_measure(pages->printer, label, type.font) + 0.5) * type.size;
        cx_draw_text(drawing, strip, label, type);
        cx_rectangle rule = {strip.x + indent, strip.y + type.size * 1.55,
                             CX_MIN(strip.width - indent - 1, 300), 0};
        cx_draw_line(drawing, rule, 0.5, CX_BLACK);
        cx_cut_top(body, type.size);
    }
}

static void draw_foot(cx_pages *pages)
{
    if (!pages->numbered && pages->number == 1)
        return;
    char number[24];
    snprintf(number, sizeof number, "%zu", pages->number);
    cx_type type = {small_type(pages), CRUXEL_FONT_REGULAR, CRUXEL_ALIGN_CENTER, FAINT};
    cx_draw_text(&pages->drawing, cx_cut_bottom(&pages->body, type.size), cx_span_of(number), type);
    cx_cut_bottom(&pages->body, type.size * 0.8);
}

bool cx_pages_flush(cx_pages *pages)
{
    if (!pages->open)
        return true;
    pages->open = false;
    if (cx_drawing_failed(&pages->drawing))
        return cx_fail_memory(&pages->error);
    cx_drawing_fit_text(&pages->drawing, pages->printer);
    cruxel_page page = {pages->number, pages->paper.width, pages->paper.height,
                        CX_BUFFER_ITEMS(&pages->drawing.shapes, cruxel_shape),
                        CX_BUFFER_COUNT(&pages->drawing.shapes, cruxel_shape)};
    if (pages->printer->page(pages->printer->user, &page))
        return true;
    cx_error_format(&pages->error, CRUXEL_IO_ERROR, CX_NOWHERE, "the printer stopped at page %zu",
                    pages->number);
    return false;
}

static bool turn_page(cx_pages *pages)
{
    if (!cx_pages_flush(pages))
        return false;
    cx_arena_reset(&pages->arena);
    pages->drawing.arena = &pages->arena;
    pages->drawing.shapes.size = 0;
    pages->open = true;
    pages->next_place = 0;
    pages->body = cx_paper_area(&pages->paper, ++pages->number);
    draw_head(pages);
    draw_foot(pages);
    return true;
}

bool cx_pages_start_section(cx_pages *pages, cx_section section)
{
    int fewer = section.per_page <= 2 ? 1 : section.per_page <= 6 ? 2 : 3;
    bool upright = pages->paper.height >= pages->paper.width;
    pages->section = section;
    pages->columns = upright ? fewer : section.per_page / fewer;
    pages->rows = section.per_page / pages->columns;
    return cx_pages_flush(pages);
}

/* Tries the panel in the next free block of `rows` by `columns` places on this page. */
static bool try_block(cx_pages *pages, cx_panel *panel, int rows, int columns)
{
    int row = pages->next_place / pages->columns, column = pages->next_place % pages->columns;
    if (column + columns > pages->columns) {
        row++;
        column = 0;
    }
    if (row + rows > pages->rows)
        return false;

    double across = (pages->body.width + PLACE_GAP) / pages->columns;
    double down = (pages->body.height + PLACE_GAP) / pages->rows;
    cx_rectangle area = {pages->body.x + column * across, pages->body.y + row * down,
                         columns * across - PLACE_GAP, rows * down - PLACE_GAP};
    if (!cx_panel_draw_whole(panel, area, &pages->drawing))
        return false;
    pages->next_place = (row + rows - 1) * pages->columns + column + columns;
    return true;
}

static bool try_this_page(cx_pages *pages, cx_panel *panel)
{
    if (pages->columns > 1 && try_block(pages, panel, 1, 1))
        return true;
    for (int rows = 1; rows <= pages->rows; rows++) {
        if (try_block(pages, panel, rows, pages->columns))
            return true;
    }
    return false;
}

static bool add_over_pages(cx_pages *pages, cx_panel *panel)
{
    bool drew = cx_panel_draw_start(panel, pages->body, &pages->drawing);
    while (drew && !cx_panel_finished(panel)) {
        if (!turn_page(pages))
            return false;
        drew = cx_panel_draw_more(panel, pages->body, &pages->drawing);
    }
    if (!drew)
        return cx_fail_option(&pages->error, "paper",
                              "the headings leave no room for '%.*s'; use larger --paper",
                              CX_SPAN_ARGS(cx_text_clip(cx_span_of(panel->title.text), 60)));
    return cx_pages_flush(pages);
}

bool cx_pages_add(cx_pages *pages, cx_panel *panel)
{
    if (pages->open && try_this_page(pages, panel))
        return true;
    return turn_page(pages) && (try_this_page(pages, panel) || add_over_pages(pages, panel));
}

void cx_pages_free(cx_pages *pages)
{
    cx_buffer_free(&pages->drawing.shapes);
    cx_arena_free(&pages->arena);
}
