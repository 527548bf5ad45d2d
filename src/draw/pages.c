#include "draw/pages.h"

#include <stdio.h>

#include "base/unicode.h"

#define FAINT 0.35

/* The least type in the pictures of a worksheet, which children read, or of large print. */
#define GENEROUS_TYPE 9.0

/* The ways to divide an upright page, from the most places to the fewest. */
static const struct {
    int columns, rows;
} DIVISIONS[] = {{3, 4}, {3, 3}, {2, 3}, {2, 2}, {1, 2}, {1, 1}};

static double small_type(const cx_pages *pages)
{
    return pages->large_print ? 16 : 9.5;
}

static double large_type(const cx_pages *pages)
{
    return CX_MIN(pages->body.width / 14, 26);
}

/* The title stands large on the first page, and small on the others. */
static void draw_title(cx_pages *pages)
{
    bool first = pages->number == 1;
    cx_paragraph title = cx_paragraph_make(
        pages->title, first ? CRUXEL_FONT_BOLD : CRUXEL_FONT_ITALIC, pages->printer, &pages->arena);
    cx_paragraph_place(&title, &pages->body, first ? large_type(pages) : small_type(pages),
                       first ? 3 : 1, &pages->drawing);
    if (pages->title)
        cx_cut_top(&pages->body, small_type(pages) * 0.8);
}

/* At the outer edge: the book's title on the left, and the section's on the right. */
static void draw_running_head(cx_pages *pages)
{
    bool is_recto = pages->number % 2 == 1;
    const char *section = pages->section.running_head;
    const char *text = section && (is_recto || !pages->title) ? section : pages->title;
    cx_paragraph head = cx_paragraph_make(text, CRUXEL_FONT_ITALIC, pages->printer, &pages->arena);
    head.align = is_recto ? CRUXEL_ALIGN_RIGHT : CRUXEL_ALIGN_LEFT;
    cx_rectangle strip = cx_cut_top(&pages->body, small_type(pages) * 2.4);
    cx_paragraph_place(&head, &strip, small_type(pages), 1, &pages->drawing);
}

static void draw_section_name(cx_pages *pages)
{
    double small = small_type(pages), size = CX_MAX(large_type(pages) * 0.7, small);
    cx_paragraph name =
        cx_paragraph_make(pages->section.name, CRUXEL_FONT_BOLD, pages->printer, &pages->arena);
    cx_paragraph_place(&name, &pages->body, size, 2, &pages->drawing);
    cx_cut_top(&pages->body, 0.14 * size);
    cx_draw_rectangle(&pages->drawing, cx_cut_top(&pages->body, 1.2), CX_FILL, CX_BLACK);
    cx_cut_top(&pages->body, small * 1.2);
}

static void draw_name_line(cx_pages *pages)
{
    cx_type type = {.size = CX_MAX(small_type(pages), 11)};
    cx_rectangle strip = cx_cut_top(&pages->body, type.size * 2.2);
    cx_span label = cx_span_of(cx_say(&pages->arena, pages->language, "Name"));
    double indent = (cx_measure(pages->printer, label, type.font) + 0.5) * type.size;
    cx_draw_text(&pages->drawing, strip, label, type);
    cx_rectangle rule = {strip.x + indent, strip.y + type.size * 1.55,
                         CX_MIN(strip.width - indent - 1, 300), 0};
    cx_draw_line(&pages->drawing, rule, CX_LEAST_PEN, CX_BLACK);
    cx_cut_top(&pages->body, type.size);
}

static void draw_foot(cx_pages *pages)
{
    if (!pages->numbered && pages->number == 1)
        return;
    char number[24];
    snprintf(number, sizeof number, "%zu", pages->number);
    cx_type type = {small_type(pages), CRUXEL_FONT_REGULAR, CRUXEL_ALIGN_CENTER, FAINT};
    cx_draw_text(&pages->drawing, cx_cut_bottom(&pages->body, type.size), cx_span_of(number), type);
    cx_cut_bottom(&pages->body, type.size * (pages->bound ? 1.3 : 0.8));
}

static void note_illegible_type(cx_pages *pages, const cruxel_page *page)
{
    double smallest = CX_LEAST_TYPE;
    for (size_t i = 0; i < page->shape_count; i++)
        if (page->shapes[i].text)
            smallest = CX_MIN(smallest, page->shapes[i].height);
    if (smallest > CX_LEAST_TYPE - 0.001)
        return;
    if (pages->illegible_count++ == 0) {
        pages->first_illegible = page->number;
        pages->smallest_type = smallest;
    }
    pages->smallest_type = CX_MIN(pages->smallest_type, smallest);
}

bool cx_pages_flush(cx_pages *pages)
{
    if (!pages->open)
        return true;
    pages->open = false;
    if (cx_drawing_failed(&pages->drawing) || pages->headings.failed)
        return cx_fail_memory(&pages->error);
    if (pages->trial)
        return true;
    cx_drawing_fit_text(&pages->drawing, pages->printer);
    cruxel_page page = {pages->number, pages->paper.width, pages->paper.height,
                        CX_BUFFER_ITEMS(&pages->drawing.shapes, cruxel_shape),
                        CX_BUFFER_COUNT(&pages->drawing.shapes, cruxel_shape)};
    note_illegible_type(pages, &page);
    if (pages->printer->page(pages->printer->user, &page))
        return true;
    cx_error_format(&pages->error, CRUXEL_IO_ERROR, CX_NOWHERE, "the printer stopped at page %zu",
                    pages->number);
    return false;
}

bool cx_pages_turn(cx_pages *pages, cx_page_style style)
{
    if (!cx_pages_flush(pages))
        return false;
    cx_arena_reset(&pages->arena);
    pages->drawing.arena = &pages->arena;
    pages->drawing.shapes.size = 0;
    pages->open = true;
    pages->next_place = 0;
    pages->body = cx_paper_area(&pages->paper, ++pages->number);
    if (!pages->bound)
        draw_title(pages);
    else if (style == CX_PAGE_RUNNING)
        draw_running_head(pages);
    if (style != CX_PAGE_BARE)
        draw_foot(pages);
    return true;
}

bool cx_pages_reach_recto(cx_pages *pages)
{
    return (pages->number % 2 == 0 || cx_pages_turn(pages, CX_PAGE_BARE)) && cx_pages_flush(pages);
}

bool cx_pages_start_section(cx_pages *pages, cx_section section)
{
    pages->section = section;
    pages->section_start = pages->number + 1;
    return cx_pages_flush(pages);
}

/* A new page for panels. */
static bool turn_page(cx_pages *pages)
{
    bool is_named =
        pages->section.name && (!pages->bound || pages->number + 1 == pages->section_start);
    if (!cx_pages_turn(pages, is_named ? CX_PAGE_OPENING : CX_PAGE_RUNNING))
        return false;
    if (is_named)
        draw_section_name(pages);
    if (pages->section.name_line)
        draw_name_line(pages);
    return true;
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

    double across = (pages->body.width + CX_PLACE_GAP) / pages->columns;
    double down = (pages->body.height + CX_PLACE_GAP) / pages->rows;
    cx_rectangle area = {pages->body.x + column * across, pages->body.y + row * down,
                         columns * across - CX_PLACE_GAP, rows * down - CX_PLACE_GAP};
    if (!cx_panel_draw_whole(panel, area, &pages->drawing))
        return false;
    pages->next_place = (row + rows - 1) * pages->columns + column + columns;
    return true;
}

static bool try_this_page(cx_pages *pages, cx_panel *panel)
{
    if (try_block(pages, panel, 1, 1))
        return true;
    /* An answer that took whole rows would dwarf the others. */
    if (pages->bound && panel->figure->view == CX_VIEW_ANSWER)
        return false;
    for (int rows = pages->columns > 1 ? 1 : 2; rows <= pages->rows; rows++) {
        if (try_block(pages, panel, rows, pages->columns))
            return true;
    }
    return false;
}

/* Divides an empty page into as many of the places that were asked for as suit its first panel. */
static bool try_new_page(cx_pages *pages, cx_panel *panel)
{
    bool upright = pages->paper.height >= pages->paper.width;
    for (size_t i = 0; i < CX_COUNT_OF(DIVISIONS); i++) {
        pages->columns = upright ? DIVISIONS[i].columns : DIVISIONS[i].rows;
        pages->rows = upright ? DIVISIONS[i].rows : DIVISIONS[i].columns;
        if (pages->columns * pages->rows > pages->section.per_page)
            continue;
        /* A whole row of three places would waste more than the next division does. */
        if (try_block(pages, panel, 1, 1) ||
            (pages->columns == 2 && try_block(pages, panel, 1, pages->columns)))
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
    bool is_generous = pages->section.name_line || pages->large_print;
    panel->least_type = is_generous ? GENEROUS_TYPE : CX_LEAST_TYPE;
    pages->panel_start = pages->number;
    if (pages->open && try_this_page(pages, panel))
        return true;
    pages->panel_start++;
    if (!turn_page(pages))
        return false;
    if (try_new_page(pages, panel))
        return true;
    panel->least_type = CX_LEAST_TYPE;
    return (is_generous && try_this_page(pages, panel)) || add_over_pages(pages, panel);
}

void cx_pages_free(cx_pages *pages)
{
    cx_buffer_free(&pages->drawing.shapes);
    cx_arena_free(&pages->arena);
    cx_arena_free(&pages->prose_arena);
    cx_arena_free(&pages->headings);
}
