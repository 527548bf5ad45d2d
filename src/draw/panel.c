#include "draw/panel.h"

/* A longer note, in bytes, flows with the lists instead of standing under the title. */
#define LONGEST_STANDING_NOTE 300

/* The room for "page 123" beside an answer's title, in ems. */
#define REFERENCE_WIDTH 5.6

/* The sizes that the lists' type may take, in points. */
typedef struct type_range {
    double least, most;
} type_range;

/* Where the picture and the lists go. */
typedef struct panel_layout {
    cx_columns columns;
    double cell;
    double merit;
} panel_layout;

static bool is_answer(const cx_panel *panel)
{
    return panel->figure->view == CX_VIEW_ANSWER;
}

cx_panel cx_panel_make(const cx_figure *figure, const cx_heading *heading, bool large_print,
                       const cruxel_printer *printer, cx_arena *arena)
{
    cx_panel panel = {.figure = figure,
                      .large_print = large_print,
                      .least_type = CX_LEAST_TYPE,
                      .smallest_text = cx_drawing_smallest_type(&figure->picture, printer)};
    panel.reference = cx_paragraph_make(heading->reference, CRUXEL_FONT_ITALIC, printer, arena);
    panel.title = cx_paragraph_make(heading->title, CRUXEL_FONT_BOLD, printer, arena);
    if (is_answer(&panel))
        return panel;

    bool long_note = heading->note && strlen(heading->note) > LONGEST_STANDING_NOTE;
    const char *standing_note = long_note ? NULL : heading->note;
    panel.level = cx_paragraph_make(heading->level, CRUXEL_FONT_REGULAR, printer, arena);
    panel.author = cx_paragraph_make(heading->author, CRUXEL_FONT_REGULAR, printer, arena);
    panel.note = cx_paragraph_make(standing_note, CRUXEL_FONT_ITALIC, printer, arena);
    panel.rules = cx_paragraph_make(figure->rules, CRUXEL_FONT_ITALIC, printer, arena);
    panel.copyright = cx_paragraph_make(heading->copyright, CRUXEL_FONT_REGULAR, printer, arena);
    panel.list = cx_list_make(
        long_note ? heading->note : NULL, CX_BUFFER_ITEMS(&figure->items, cx_list_item),
        CX_BUFFER_COUNT(&figure->items, cx_list_item), figure->short_items, printer, arena);
    panel.list.right_to_left = figure->right_to_left;
    return panel;
}

/* ---- Sizes ---- */

/* From 0 for a sixth of a sheet of A4, or less, to 1 for a whole one. */
static double roominess(cx_rectangle area)
{
    double share = (CX_MIN(area.width, area.height * 0.8) - 180) / 320;
    return CX_MAX(0, CX_MIN(share, 1));
}

static type_range list_type(const cx_panel *panel)
{
    if (panel->large_print)
        return (type_range){16, 18};
    return (type_range){CX_LEAST_TYPE, panel->figure->short_items ? 12 : 11};
}

static double least_cell(const cx_panel *panel)
{
    /* Nobody has to write in an answer, but in large print it must still be read. */
    double roomy = panel->figure->least_cell * (panel->large_print ? 1.9
                                                : is_answer(panel) ? 0.6
                                                                   : 1);
    return CX_MAX(roomy, panel->smallest_text > 0 ? panel->least_type / panel->smallest_text : 0);
}

static double largest_cell(const cx_panel *panel, double width, double height)
{
    const cx_figure *figure = panel->figure;
    double most = CX_MAX(figure->most_cell * (panel->large_print ? 1.4 : 1), least_cell(panel));
    return CX_MIN(most, CX_MIN(width / figure->width, height / figure->height));
}

/* ---- The heading ---- */

/* A line of small type at the right of the title's last baseline. */
static void draw_beside_title(const cx_paragraph *text, cx_rectangle baseline, double size,
                              cx_drawing *drawing)
{
    cx_paragraph aligned = *text;
    aligned.align = CRUXEL_ALIGN_RIGHT;
    baseline.y -= size * (text->leading + CX_CAPITAL_HEIGHT) / 2;
    cx_paragraph_place(&aligned, &baseline, size, 1, drawing);
}

/* Beside it stands a puzzle's level, or an answer's reference. */
static void place_title(const cx_panel *panel, cx_rectangle *area, double title_size, double size,
                        cx_drawing *drawing)
{
    const cx_paragraph *aside = is_answer(panel) ? &panel->reference : &panel->level;
    double ems = is_answer(panel) && aside->width > 0 ? REFERENCE_WIDTH : aside->width + 0.01;
    double width = aside->width > 0 ? CX_MIN(ems * size, area->width / 2) : 0;
    cx_rectangle title = *area;
    title.width -= width > 0 ? width + size / 2 : 0;
    cx_paragraph_place(&panel->title, &title, title_size, 3, drawing);
    cx_cut_top(area, title.y - area->y);
    double baseline = area->y - title_size * (panel->title.leading - CX_CAPITAL_HEIGHT) / 2;
    draw_beside_title(aside, (cx_rectangle){area->x + area->width - width, baseline, width, 0},
                      size, drawing);
    if (is_answer(panel))
        return;
    cx_cut_top(area, 0.12 * title_size);
    cx_rectangle rule = {area->x, area->y, area->width, CX_MAX(title_size / 16, CX_LEAST_PEN)};
    if (drawing)
        cx_draw_rectangle(drawing, rule, CX_FILL, CX_BLACK);
    cx_cut_top(area, 0.3 * title_size);
}

static void place_notes(const cx_panel *panel, cx_rectangle *area, double size, cx_drawing *drawing)
{
    cx_paragraph reference = panel->reference;
    reference.align = CRUXEL_ALIGN_RIGHT;
    cx_paragraph_place(&reference, area, panel->large_print ? size : 0.9 * size, 1, drawing);
    cx_paragraph_place(&panel->author, area, size, 3, drawing);
    cx_paragraph_place(&panel->note, area, size, LONGEST_STANDING_NOTE, drawing);
    cx_paragraph_place(&panel->rules, area, size, 30, drawing);
    double small = CX_MAX(size * 0.72, CX_LEAST_TYPE);
    int lines =
        cx_paragraph_count_lines(&panel->copyright, (cx_text_cursor){0}, area->width / small, 3);
    cx_rectangle foot = cx_cut_bottom(area, lines * small * panel->copyright.leading);
    cx_paragraph_place(&panel->copyright, &foot, small, 3, drawing);
    cx_cut_bottom(area, lines > 0 ? small / 2 : 0);
}

/* Returns what is left of the area. Draws nothing if `drawing` is NULL. */
static cx_rectangle place_heading(const cx_panel *panel, cx_rectangle area, bool in_full,
                                  cx_drawing *drawing)
{
    double title_size =
        (is_answer(panel) ? 10 : 11) + 8 * roominess(area) * (is_answer(panel) ? 0.5 : 1);
    double size = 8 + 2.5 * roominess(area);
    if (panel->large_print) {
        title_size = CX_MAX(title_size * 1.2, 16);
        size = 16;
    }
    place_title(panel, &area, title_size, size, drawing);
    if (in_full && !is_answer(panel))
        place_notes(panel, &area, size, drawing);
    cx_cut_top(&area, (is_answer(panel) ? 0.4 : 0.8) * size);
    return area;
}

/* ---- The picture and the lists ---- */

static int most_columns(const cx_panel *panel, double width, double size)
{
    if (panel->list.has_answers)
        return 1;
    double count = (width / size + CX_COLUMN_GAP) / (panel->list.column_width + CX_COLUMN_GAP);
    return (int)CX_MAX(1, CX_MIN(count, CX_MOST_COLUMNS));
}

/* The part of the area above the lowered columns. */
static cx_rectangle picture_room(const cx_columns *columns)
{
    double left = columns->first_lowered * cx_columns_pitch(columns);
    cx_rectangle area = columns->area;
    return (cx_rectangle){area.x + left, area.y, area.width - left, area.height};
}

/* The picture is as large as `largest` and the columns that it spans allow. */
static panel_layout arrange(const cx_panel *panel, cx_columns columns, double largest)
{
    cx_rectangle room = picture_room(&columns);
    double cell = CX_MIN(largest, largest_cell(panel, room.width, room.height));
    columns.lowered_by = cell * panel->figure->height + 1.4 * columns.size;
    return (panel_layout){.columns = columns, .cell = cell};
}

/* From 0 at the least to 1 at the most. */
static double standing(double value, double least, double most)
{
    return most > least ? (value - least) / (most - least) : 1;
}

/* Neither the cells nor the type should be starved for the other's sake. */
static double merit_of(const cx_panel *panel, const panel_layout *trial, double ideal_cell)
{
    type_range range = list_type(panel);
    double cell = standing(trial->cell, least_cell(panel), ideal_cell);
    double type = standing(trial->columns.size, range.least, range.most);
    double span = picture_room(&trial->columns).width;

    /* A picture beside columns should fill its own, and a single column of clues looks bare. */
    double slack = trial->columns.first_lowered > 0
                       ? 0.05 + (span - trial->cell * panel->figure->width) / span
                       : 0;
    double bare = trial->columns.count == 1 ? 0.1 : 0;

    /* Whole sections are worth a little room, where there is some to spare. */
    double tidy = trial->columns.whole_sections ? 1.2 : 1;
    return 2 + tidy * CX_MIN(cell, type) + (cell + type) / 4 - slack - bare;
}

/* Tries the picture above the columns and beside them, and ever smaller. */
static void try_columns(const cx_panel *panel, cx_columns columns, panel_layout *best)
{
    double ideal = largest_cell(panel, columns.area.width, columns.area.height);
    for (columns.first_lowered = 0; columns.first_lowered < columns.count;
         columns.first_lowered++) {
        panel_layout trial = arrange(panel, columns, ideal);
        while (trial.cell >= least_cell(panel)) {
            trial.merit = merit_of(panel, &trial, ideal);
            if (trial.merit <= best->merit)
                break;
            if (cx_list_fits(&panel->list, &trial.columns, (cx_list_cursor){0})) {
                *best = trial;
                break;
            }
            trial = arrange(panel, columns, trial.cell * 0.94);
        }
    }
}

/* The merit is 0 if nothing fits. Of equals, the first tried wins. */
static panel_layout best_arrangement(const cx_panel *panel, cx_rectangle area)
{
    panel_layout best = {0};
    type_range range = list_type(panel);
    for (int step = 0; range.most - step * 0.5 >= range.least; step++) {
        cx_columns columns = {.area = area, .size = range.most - step * 0.5};
        int most = most_columns(panel, area.width, columns.size);
        for (int i = 0; i < most; i++) {
            /* Clues read best in few wide columns, and words in many narrow ones. */
            columns.count = panel->figure->short_items ? most - i : i + 1;
            columns.whole_sections = true;
            try_columns(panel, columns, &best);
            columns.whole_sections = false;
            try_columns(panel, columns, &best);
        }
    }
    return best;
}

static void draw_arranged(cx_panel *panel, panel_layout *chosen, cx_drawing *drawing)
{
    cx_rectangle room = picture_room(&chosen->columns);
    double spare = room.width - chosen->cell * panel->figure->width;
    double indent = is_answer(panel) ? 0 : chosen->columns.first_lowered > 0 ? spare : spare / 2;
    double left =
        panel->list.right_to_left ? chosen->columns.area.x + spare - indent : room.x + indent;
    cx_draw_picture(drawing, &panel->figure->picture, left, room.y, chosen->cell);
    if (cx_list_fits(&panel->list, &chosen->columns, panel->cursor))
        cx_columns_balance(&chosen->columns, &panel->list, panel->cursor);
    cx_list_flow(&panel->list, &chosen->columns, &panel->cursor, drawing);
}

/* An answer's heading is no wider than it needs to be, so that its reference stays near it. */
static cx_rectangle heading_area(const cx_panel *panel, cx_rectangle area, double cell)
{
    cx_rectangle narrow = area;
    narrow.width = CX_MIN(cell * panel->figure->width, area.width);
    bool suits = is_answer(panel) && place_heading(panel, narrow, true, NULL).y <=
                                         place_heading(panel, area, true, NULL).y;
    return suits ? narrow : area;
}

bool cx_panel_draw_whole(cx_panel *panel, cx_rectangle area, cx_drawing *drawing)
{
    panel_layout best = best_arrangement(panel, place_heading(panel, area, true, NULL));
    if (best.merit == 0)
        return false;
    place_heading(panel, heading_area(panel, area, best.cell), true, drawing);
    draw_arranged(panel, &best, drawing);
    return true;
}

/* Columns for a list that has whole pages to run over, and so need not be cramped. */
static cx_columns ample_columns(const cx_panel *panel, cx_rectangle area)
{
    double size = panel->large_print ? list_type(panel).least : list_type(panel).most - 1;
    int count = most_columns(panel, area.width, size);
    return (cx_columns){.area = area, .size = size, .count = count};
}

bool cx_panel_draw_start(cx_panel *panel, cx_rectangle area, cx_drawing *drawing)
{
    area = place_heading(panel, area, true, drawing);
    if (area.height <= 0)
        return false;
    panel_layout chosen =
        arrange(panel, ample_columns(panel, area), largest_cell(panel, area.width, area.height));

    /* An editor takes the grid on one sheet and the clues on others. */
    double lines = (area.height - chosen.columns.lowered_by) / (CX_LEADING * chosen.columns.size);
    if (panel->list.has_answers || lines < CX_FEWEST_LINES)
        chosen.columns.lowered_by = area.height;
    draw_arranged(panel, &chosen, drawing);
    return true;
}

/* Slightly smaller type is better than another page for a few clues. */
static void finish_if_possible(const cx_panel *panel, cx_columns *columns)
{
    cx_columns trial = *columns;
    int steps = panel->list.has_answers ? 1 : 4;
    for (int step = 0; step < steps && trial.size >= list_type(panel).least; step++) {
        if (cx_list_fits(&panel->list, &trial, panel->cursor)) {
            *columns = trial;
            cx_columns_balance(columns, &panel->list, panel->cursor);
            return;
        }
        trial.size -= 0.5;
    }
}

bool cx_panel_draw_more(cx_panel *panel, cx_rectangle area, cx_drawing *drawing)
{
    cx_columns columns = ample_columns(panel, place_heading(panel, area, false, drawing));
    finish_if_possible(panel, &columns);
    cx_list_cursor before = panel->cursor;
    cx_list_flow(&panel->list, &columns, &panel->cursor, drawing);
    return memcmp(&before, &panel->cursor, sizeof before) != 0;
}
