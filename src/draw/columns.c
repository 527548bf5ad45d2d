#include "draw/columns.h"

/* Lengths in ems. */
#define LABEL_GAP 0.55
#define ITEM_GAP 0.16
#define SECTION_GAP 0.9
#define HEADING_HEIGHT 1.65
#define CLUE_WIDTH 9.0
#define WIDEST_WORD 30.0

/* An item is split between columns only if it has more lines than this. */
#define KEPT_LINES 6

/* In items. */
#define SHORT_SECTION 6

/* The part of a column that goes to the answers. */
#define ANSWER_SHARE 0.34

typedef struct cx_measured_item {
    bool heading;
    const char *label;
    double label_width; /* with the space after it */
    cx_paragraph text, answer;
} cx_measured_item;

typedef struct list_flow {
    const cx_item_list *list;
    const cx_columns *columns;
    cx_drawing *drawing;
    int column;
    cx_rectangle room; /* what is left of the column */
    bool at_top;
} list_flow;

cx_item_list cx_list_make(const char *preface, const cx_list_item *items, size_t count,
                          bool short_items, const cruxel_printer *printer, cx_arena *arena)
{
    cx_item_list list = {.items = CX_NEW(arena, cx_measured_item, count + 1)};
    if (!list.items)
        return list;
    if (preface)
        list.items[list.count++].text =
            cx_paragraph_make(preface, CRUXEL_FONT_ITALIC, printer, arena);

    double widest = 0;
    for (size_t i = 0; i < count; i++) {
        cx_measured_item *item = &list.items[list.count++];
        cruxel_font font = items[i].heading ? CRUXEL_FONT_BOLD : CRUXEL_FONT_REGULAR;
        item->heading = items[i].heading;
        item->label = items[i].label;
        item->text = cx_paragraph_make_rich((cx_rich_text){items[i].text, items[i].styles}, font,
                                            printer, arena);
        item->answer = cx_paragraph_make(items[i].answer, CRUXEL_FONT_BOLD, printer, arena);
        widest = CX_MAX(widest, item->text.width);
        list.has_answers |= items[i].answer != NULL;
        if (item->label) {
            /* A linked clue's long label indents only its own clue. */
            double width = cx_measure(printer, cx_span_of(item->label), CRUXEL_FONT_BOLD);
            item->label_width = width + LABEL_GAP;
            list.label_width = CX_MAX(list.label_width, CX_MIN(width, 2.6) + LABEL_GAP);
        }
    }
    bool narrow = short_items && !preface;
    list.column_width = list.label_width + (narrow ? CX_MIN(widest + 1, WIDEST_WORD) : CLUE_WIDTH);
    return list;
}

static bool start_column(list_flow *flow, int column)
{
    const cx_columns *columns = flow->columns;
    if (column >= columns->count)
        return false;
    flow->column = column;
    flow->at_top = true;
    flow->room = columns->area;
    int place = flow->list->right_to_left ? columns->count - 1 - column : column;
    flow->room.x += place * cx_columns_pitch(columns);
    flow->room.width = cx_columns_pitch(columns) - CX_COLUMN_GAP * columns->size;
    if (column >= columns->first_lowered)
        cx_cut_top(&flow->room, columns->lowered_by);
    return true;
}

/* Moves on to the first column that has `height` ems left. */
static bool find_room(list_flow *flow, double height)
{
    while (flow->room.height < height * flow->columns->size) {
        if (!start_column(flow, flow->column + 1))
            return false;
    }
    return true;
}

/* The widths of a line's three parts, in ems. */
typedef struct line_parts {
    double label, text, answer;
} line_parts;

static line_parts parts_of(const list_flow *flow, const cx_measured_item *item)
{
    double width = flow->room.width / flow->columns->size;
    double label = CX_MAX(flow->list->label_width, CX_MIN(item->label_width, width / 2));
    line_parts parts = {.label = item->label ? label : 0,
                        .answer = flow->list->has_answers ? width * ANSWER_SHARE : 0};
    parts.text = width - parts.label - (parts.answer > 0 ? parts.answer + CX_COLUMN_GAP : 0);
    return parts;
}

/* An editor needs room for notes. */
static double item_gap(const list_flow *flow)
{
    return flow->list->has_answers ? 4 * ITEM_GAP : ITEM_GAP;
}

static double leading_of(const cx_measured_item *item)
{
    return CX_MAX(item->text.leading, item->answer.leading);
}

/* In ems, counting at most `most` lines. */
static double item_height(const list_flow *flow, cx_list_cursor cursor, int most)
{
    const cx_measured_item *item = &flow->list->items[cursor.item];
    if (item->heading)
        return HEADING_HEIGHT;
    line_parts parts = parts_of(flow, item);
    int lines = cx_paragraph_count_lines(&item->text, cursor.text, parts.text, most);
    int answer_lines = cx_paragraph_count_lines(&item->answer, cursor.answer, parts.answer, most);
    return CX_MAX(CX_MAX(lines, answer_lines), 1) * leading_of(item);
}

static bool section_fits(const list_flow *flow, size_t heading)
{
    double left = flow->room.height / flow->columns->size - HEADING_HEIGHT;
    for (size_t i = heading + 1; i < flow->list->count && !flow->list->items[i].heading; i++) {
        left -= item_gap(flow) + item_height(flow, (cx_list_cursor){.item = i}, KEPT_LINES);
        if (left < 0)
            return false;
    }
    return true;
}

static bool is_short_section(const cx_item_list *list, size_t heading)
{
    for (size_t i = heading + 1; i <= heading + 1 + SHORT_SECTION; i++) {
        if (i == list->count || list->items[i].heading)
            return true;
    }
    return false;
}

/* `next` is what will come under it. */
static bool place_heading(list_flow *flow, size_t index, cx_list_cursor next)
{
    double size = flow->columns->size;
    if (!flow->at_top) {
        cx_cut_top(&flow->room, SECTION_GAP * size);
        if (flow->columns->whole_sections && !section_fits(flow, index) &&
            !start_column(flow, flow->column + 1))
            return false;
    }

    /* A heading never ends a column. */
    double height = HEADING_HEIGHT;
    if (next.item < flow->list->count)
        height += item_gap(flow) + item_height(flow, next, KEPT_LINES);
    if (!find_room(flow, height + 0.01))
        return false;
    if (flow->columns->whole_sections && is_short_section(flow->list, index) &&
        !section_fits(flow, index))
        return false;

    cx_rectangle strip = cx_cut_top(&flow->room, HEADING_HEIGHT * size);
    flow->at_top = false;
    if (flow->drawing) {
        const cx_paragraph *text = &flow->list->items[index].text;
        cx_rectangle line = cx_cut_top(&strip, 1.3 * size);
        if (flow->list->right_to_left && !text->right_to_left) {
            double spare = CX_MAX(line.width - (text->width + 0.01) * size, 0);
            line = (cx_rectangle){line.x + spare, line.y, line.width - spare, line.height};
        }
        cx_paragraph_draw_line(text, cx_span_of(text->text), line, size, flow->drawing);
        cx_draw_line(flow->drawing, cx_cut_top(&strip, 0), CX_LEAST_PEN, CX_BLACK);
    }
    return true;
}

static void place_line(list_flow *flow, cx_list_cursor *cursor)
{
    const cx_measured_item *item = &flow->list->items[cursor->item];
    double size = flow->columns->size;
    line_parts parts = parts_of(flow, item);
    bool first =
        cursor->text.piece + cursor->text.offset + cursor->answer.piece + cursor->answer.offset ==
        0;
    cx_span text = cx_paragraph_next_line(&item->text, &cursor->text, parts.text);
    cx_span answer = cx_paragraph_next_line(&item->answer, &cursor->answer, parts.answer);
    cx_rectangle strip = cx_cut_top(&flow->room, leading_of(item) * size);
    flow->at_top = false;
    if (!flow->drawing)
        return;

    /* A clue that runs from right to left has its number on the right. */
    bool mirrored = item->text.right_to_left;
    cx_rectangle label = {strip.x + (mirrored ? (parts.text + LABEL_GAP) * size : 0), strip.y,
                          (parts.label - LABEL_GAP) * size, strip.height};
    cx_rectangle middle = {strip.x + (mirrored ? 0 : parts.label * size), strip.y,
                           parts.text * size, strip.height};
    cx_rectangle right = {strip.x + strip.width - parts.answer * size, strip.y, parts.answer * size,
                          strip.height};
    if (first && item->label)
        cx_draw_text(flow->drawing, label, cx_span_of(item->label),
                     (cx_type){size, CRUXEL_FONT_BOLD, CRUXEL_ALIGN_RIGHT, CX_BLACK});
    cx_paragraph_draw_line(&item->text, text, middle, size, flow->drawing);
    cx_paragraph_draw_line(&item->answer, answer, right, size, flow->drawing);
}

static bool place_item(list_flow *flow, cx_list_cursor *cursor)
{
    const cx_measured_item *item = &flow->list->items[cursor->item];
    if (item->heading)
        return place_heading(flow, cursor->item, (cx_list_cursor){.item = cursor->item + 1});
    if (!flow->at_top)
        cx_cut_top(&flow->room, item_gap(flow) * flow->columns->size);
    if (!find_room(flow, item_height(flow, *cursor, KEPT_LINES)))
        return false;
    for (;;) {
        place_line(flow, cursor);
        if (cx_paragraph_ended(&item->text, cursor->text) &&
            cx_paragraph_ended(&item->answer, cursor->answer))
            return true;
        if (!find_room(flow, leading_of(item) - 0.01))
            return false;
    }
}

/* A section that runs on from an earlier page has its heading again. */
static bool repeat_heading(list_flow *flow, cx_list_cursor cursor)
{
    if (cursor.item == flow->list->count)
        return true;
    size_t index = cursor.item;
    while (index > 0 && !flow->list->items[index].heading)
        index--;
    return index == cursor.item || !flow->list->items[index].heading ||
           place_heading(flow, index, cursor);
}

bool cx_list_flow(const cx_item_list *list, const cx_columns *columns, cx_list_cursor *cursor,
                  cx_drawing *drawing)
{
    list_flow flow = {.list = list, .columns = columns, .drawing = drawing};
    start_column(&flow, 0);
    if (!repeat_heading(&flow, *cursor))
        return false;
    while (cursor->item < list->count) {
        if (!place_item(&flow, cursor))
            return false;
        *cursor = (cx_list_cursor){.item = cursor->item + 1};
    }
    return true;
}

bool cx_list_fits(const cx_item_list *list, const cx_columns *columns, cx_list_cursor from)
{
    return cx_list_flow(list, columns, &from, NULL);
}

static void shorten(cx_columns *columns, const cx_item_list *list, cx_list_cursor from)
{
    /* Columns beside a picture are filled as far as its foot, and others for a few lines. */
    double too_short = columns->lowered_by;
    if (columns->first_lowered == 0)
        too_short += CX_FEWEST_LINES * CX_LEADING * columns->size;
    while (columns->area.height - too_short > 1) {
        cx_columns trial = *columns;
        trial.area.height = (too_short + columns->area.height) / 2;
        if (cx_list_fits(list, &trial, from))
            *columns = trial;
        else
            too_short = trial.area.height;
    }
}

void cx_columns_balance(cx_columns *columns, const cx_item_list *list, cx_list_cursor from)
{
    cx_columns whole = *columns;
    whole.whole_sections = true;
    shorten(columns, list, from);
    if (!cx_list_fits(list, &whole, from))
        return;

    /* Whole sections are worth a few lines of raggedness. */
    shorten(&whole, list, from);
    if (whole.area.height < columns->area.height + 5 * CX_LEADING * columns->size)
        *columns = whole;
}
