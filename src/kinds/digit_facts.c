#include "kinds/digit_facts.h"

#include "base/compiler.h"
#include "digits/outside.h"

void cx_add_cell_names(cx_facts *parent, const char *key, const cx_board *board,
                       const uint16_t *cells, int count)
{
    cx_facts *names = cx_add_list(parent, key);
    for (int i = 0; i < count; i++)
        cx_add_text(names, NULL, cx_board_cell_name(board, cells[i]).text);
}

void cx_add_value_sets(cx_facts *parent, const char *key, const cx_board *board,
                       const uint64_t *sets)
{
    cx_facts *cells = cx_add_list(parent, key);
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        cx_facts *list = cx_add_list(cells, NULL);
        for (uint64_t values = sets[cell]; values; values &= values - 1)
            cx_add_number(list, NULL, cx_bits_first(values) + 1);
    }
}

void cx_add_candidates(cx_facts *facts, const cx_board *board, const uint64_t *sets)
{
    cx_facts *symbols = cx_add_list(facts, "symbols");
    for (int value = 1; value <= board->size; value++)
        cx_add_text(symbols, NULL, cx_board_symbol(board, value).text);
    cx_add_value_sets(facts, "candidates", board, sets);
}

/* What each cell may hold, by its pencil marks and the givens that it sees. */
static void add_plain_candidates(cx_facts *facts, const cx_digits *digits, const cx_peers *peers)
{
    uint64_t sets[CX_BOARD_MAX_CELLS];
    for (int cell = 0; cell < cx_board_cells(digits->board); cell++) {
        sets[cell] = cx_digits_domain(digits, cell);
        if (!digits->givens[cell])
            sets[cell] &= ~cx_values_seen(peers, digits->givens, cell);
    }
    cx_add_candidates(facts, digits->board, sets);
}

const char *cx_geometry_name(const cx_constraint_type *type)
{
    static const char *const names[] = {
        [CX_GEOMETRY_LINE] = "line",         [CX_GEOMETRY_AREA] = "area",
        [CX_GEOMETRY_CELLS] = "cells",       [CX_GEOMETRY_SIDE] = "side",
        [CX_GEOMETRY_CORNER] = "corner",     [CX_GEOMETRY_ROW_OR_COLUMN] = "row-or-column",
        [CX_GEOMETRY_DIAGONAL] = "diagonal", [CX_GEOMETRY_COPY] = "copy",
    };
    return type->form == CX_FORM_CLUE ? names[type->geometry] : "grid";
}

static void add_constraints(cx_facts *facts, const cx_model *model)
{
    const cx_board *board = model->board;
    cx_facts *constraints = cx_add_list(facts, "constraints"),
             *groups = cx_add_list(facts, "groups");
    for (int i = 0; i < board->constraints.count; i++) {
        const cx_constraint *constraint = &board->constraints.items[i];
        cx_facts *record = cx_add_record(constraints, NULL);
        cx_add_text(record, "type", constraint->type->name);
        cx_add_text(record, "noun", constraint->type->noun);
        cx_add_text(record, "geometry", cx_geometry_name(constraint->type));
        if (constraint->number > 0 || constraint->type->number_use != CX_NUMBER_OPTIONAL)
            cx_add_number(record, "number", constraint->number);
        cx_facts *values = constraint->value_count > 0 ? cx_add_list(record, "values") : NULL;
        for (int value = 0; value < constraint->value_count; value++)
            cx_add_number(values, NULL, constraint->values[value]);
        if (constraint->pattern)
            cx_add_text(record, "pattern", constraint->pattern);
        cx_add_cell_names(record, "cells", board, constraint->cells, constraint->cell_count);
    }
    for (int i = 0; i < model->house_count; i++)
        cx_add_cell_names(groups, NULL, board, model->houses[i].cells, board->size);
    for (int i = 0; i < model->primitive_count; i++)
        if (model->primitives[i].type == &cx_all_different)
            cx_add_cell_names(groups, NULL, board, model->primitives[i].cells,
                              model->primitives[i].count);
}

static void add_shape(cx_facts *record, const cruxel_shape *shape)
{
    static const char *const types[] = {"rectangle", "circle", "line", "dashes", "text"};
    static const char *const alignments[] = {"left", "center", "right"};
    static const char *const keys[] = {"x", "y", "width", "height", "pen", "gray"};
    const double numbers[] = {shape->x,      shape->y,   shape->width,
                              shape->height, shape->pen, shape->gray};
    cx_add_text(record, "type", types[shape->type]);
    for (size_t i = 0; i < CX_COUNT_OF(keys); i++)
        cx_add_decimal(record, keys[i], cx_rounded(1000 * numbers[i]), 3);
    if (!shape->text)
        return;
    cx_add_text(record, "text", shape->text);
    cx_add_text(record, "align", alignments[shape->align]);
}

/* The clues that a picture cannot show join the rules. */
static void add_picture(cx_facts *facts, const cx_board *board, cx_arena *scratch)
{
    cx_figure figure = {.picture.arena = scratch};
    cx_draw_constraints(board, CX_LAYER_SHADING, CX_LAYER_THIN_LINES, &figure);
    cx_add_number(facts, "shapes_under_ruling",
                  (int64_t)CX_BUFFER_COUNT(&figure.picture.shapes, cruxel_shape));
    cx_draw_constraints(board, CX_LAYER_OUTLINES, CX_LAYER_OUTLINES, &figure);
    cx_add_number(facts, "margin", cx_outside_margin(board));
    cx_facts *shapes = cx_add_list(facts, "shapes");
    for (size_t i = 0; i < CX_BUFFER_COUNT(&figure.picture.shapes, cruxel_shape); i++)
        add_shape(cx_add_record(shapes, NULL),
                  CX_BUFFER_ITEMS(&figure.picture.shapes, cruxel_shape) + i);
    cx_prose rules = {.language = CX_ENGLISH};
    cx_describe_constraints(board, &rules);
    const char *sentences = cx_prose_keep(&rules, scratch);
    cx_buffer text = {.failed = !sentences};
    cx_buffer_text(&text, sentences ? sentences : "");
    for (size_t i = 0; i < CX_BUFFER_COUNT(&figure.items, cx_list_item); i++) {
        const cx_list_item *item = CX_BUFFER_ITEMS(&figure.items, cx_list_item) + i;
        cx_buffer_printf(&text, item->heading ? "%s%s: " : "%s%s. ", item->label ? item->label : "",
                         item->text);
    }
    text.size -= text.size > 0;
    text.failed |= cx_figure_failed(&figure);
    cx_add_buffer(facts, "rule_text", &text);
    cx_figure_free(&figure);
}

void cx_add_digit_facts(cx_facts *facts, const cx_digits *digits, const cx_model *model,
                        cx_arena *scratch)
{
    const cx_board *board = digits->board;
    cx_facts *givens = cx_add_list(facts, "givens");
    for (int cell = 0; cell < cx_board_cells(board); cell++)
        cx_add_number(givens, NULL, digits->givens[cell]);
    cx_peers peers;
    if (cx_model_peers(model, scratch, &peers))
        add_plain_candidates(facts, digits, &peers);
    add_constraints(facts, model);
    add_picture(facts, board, scratch);
}
