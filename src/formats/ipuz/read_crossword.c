#include "formats/crossword_builder.h"
#include "formats/ipuz/ipuz.h"

enum {
    MOST_FAKE_LISTS = 100
};

typedef struct ipuz_reader {
    cx_crossword_builder builder;
    const json_t *root, *puzzle, *solution;
    cx_span block, empty;
    bool zero_is_digit; /* in the solution, where other digits are answers */
    int origin;         /* of the coordinates in clues */
    bool uses_cells;    /* some clue lists its cells */
    bool is_diagramless;
    bool numbers_mislead;   /* they are those of a grid without the blocks that the solution has */
    bool all_fake;          /* no clue's number or cells tell its answer */
    cx_name_list ambiguous; /* the cells that have several answers */
    json_t *clue_keys;      /* see CX_IPUZ_CLUE_KEYS */
} ipuz_reader;

static cx_span text_of(ipuz_reader *ipuz, const json_t *value)
{
    return cx_ipuz_text(value, ipuz->builder.arena);
}

static cx_span member(ipuz_reader *ipuz, const json_t *object, const char *key)
{
    return text_of(ipuz, json_object_get(object, key));
}

/* ---- The grid ---- */

static void read_style(ipuz_reader *ipuz, int cell, const json_t *style)
{
    cx_grid *grid = &ipuz->builder.grid;
    if (json_is_string(style))
        style = json_object_get(json_object_get(ipuz->root, "styles"), json_string_value(style));
    cx_span color = member(ipuz, style, "color"), bars = member(ipuz, style, "barred");
    cx_span shape = member(ipuz, style, "shapebg");
    cx_losses *losses = &ipuz->builder.losses;
    grid->cells[cell].circled = shape.size > 0;
    if (shape.size > 0 && !cx_span_is(shape, "circle"))
        cx_lose_named(losses, "the shape", shape);
    if (json_is_true(json_object_get(style, "highlight")))
        cx_grid_shade(grid, cell);
    if (!cx_span_is(color, "0"))
        cx_build_colour(&ipuz->builder, cell, color);
    cx_ipuz_lose_others(style, "shapebg highlight color barred mark", "the style", losses);
    for (size_t side = 0; side < CX_MIN(bars.size, 4); side++)
        cx_grid_add_bar(grid, cell, cx_ascii_upper(bars.data[side]));

    /* A mark in a corner serves as the number of a cell that has none. */
    json_t *marks = json_object_get(style, "mark");
    if (json_object_size(marks) > !grid->cells[cell].number)
        cx_lose(losses, "marks in the corners of cells");
    if (!grid->cells[cell].number && json_object_size(marks) > 0)
        cx_build_number(&ipuz->builder, cell,
                        text_of(ipuz, json_object_iter_value(json_object_iter(marks))));
}

/* Of several answers the first counts, and so does the one across. */
static const json_t *answer_of(ipuz_reader *ipuz, const json_t *value, int cell)
{
    const json_t *first = NULL;
    bool differ = false;
    const json_t *choices[] = {cx_ipuz_inner(value, "value"), json_object_get(value, "Across"),
                               json_object_get(value, "Down")};
    for (size_t index = 0; index < CX_COUNT_OF(choices); index++) {
        const json_t *choice = choices[index];
        for (size_t at = 0; choice && at < CX_MAX(json_array_size(choice), 1); at++) {
            const json_t *answer = json_is_array(choice) ? json_array_get(choice, at) : choice;
            first = first ? first : answer;
            differ |= answer && !json_equal(first, answer);
        }
    }
    if (differ)
        cx_name_list_add(&ipuz->ambiguous, "%s", cx_grid_cell_name(&ipuz->builder.grid, cell).text);
    cx_ipuz_lose_others(value, "value Across Down cell", "a solution's", &ipuz->builder.losses);
    return first;
}

static bool read_answer(ipuz_reader *ipuz, int cell)
{
    const json_t *value = cx_ipuz_cell(ipuz->solution, ipuz->builder.grid.width, cell);
    const json_t *answer = answer_of(ipuz, value, cell);
    cx_span letters = json_is_string(answer) ? text_of(ipuz, answer) : cx_span_of("");
    if ((json_is_string(value) && cx_span_equal(letters, ipuz->block)) ||
        (json_is_null(value) && ipuz->is_diagramless)) {
        ipuz->numbers_mislead |= ipuz->is_diagramless || ipuz->builder.grid.cells[cell].number;
        ipuz->builder.grid.cells[cell].type = CX_CELL_BLOCK;
        return true;
    }
    bool is_digit = ipuz->zero_is_digit && cx_span_is(letters, "0");
    bool is_empty = json_is_string(value) && ((cx_span_equal(letters, ipuz->empty) && !is_digit) ||
                                              cx_span_is(letters, "?"));
    return is_empty || letters.size == 0 || cx_build_letters(&ipuz->builder, cell, letters);
}

static bool read_cell(ipuz_reader *ipuz, int index)
{
    cx_cell *cell = &ipuz->builder.grid.cells[index];
    const json_t *value = cx_ipuz_cell(ipuz->puzzle, ipuz->builder.grid.width, index);
    cx_span label = text_of(ipuz, cx_ipuz_inner(value, "cell"));
    if (json_is_null(cx_ipuz_inner(value, "cell")))
        cell->type = CX_CELL_OUTSIDE;
    else if (cx_span_equal(label, ipuz->block))
        cell->type = CX_CELL_BLOCK;
    else if (!cx_span_equal(label, ipuz->empty) && !cx_span_is(label, "0"))
        cx_build_number(&ipuz->builder, index, label);
    read_style(ipuz, index, json_object_get(value, "style"));
    if (cell->type != CX_CELL_OPEN)
        return true;

    cx_span printed = member(ipuz, value, "value");
    cell->revealed = printed.size > 0;
    return cx_build_letters(&ipuz->builder, index, printed) && read_answer(ipuz, index);
}

static bool read_grid(ipuz_reader *ipuz)
{
    cx_crossword_builder *builder = &ipuz->builder;
    cx_grid *grid = &builder->grid;
    const json_t *size = json_object_get(ipuz->root, "dimensions");
    if (!json_is_array(ipuz->puzzle))
        return cx_fail(builder->error, CX_NOWHERE,
                       "this .ipuz file has no \"puzzle\" with its rows");
    int64_t width = cx_ipuz_number(json_object_get(size, "width"));
    int64_t height = cx_ipuz_number(json_object_get(size, "height"));
    if (!cx_grid_init(
            grid, width >= 0 ? width : (int64_t)json_array_size(json_array_get(ipuz->puzzle, 0)),
            height >= 0 ? height : (int64_t)json_array_size(ipuz->puzzle), builder->arena,
            builder->error) ||
        !cx_ipuz_check_rows(ipuz->puzzle, "puzzle", grid->width, grid->height, builder->error))
        return false;

    /* Some programs give a copy of the numbers for want of a solution. */
    if (json_array_size(ipuz->solution) == 0 || json_equal(ipuz->puzzle, ipuz->solution))
        ipuz->solution = NULL;
    else if (!cx_ipuz_check_rows(ipuz->solution, "solution", grid->width, grid->height,
                                 builder->error))
        return false;
    for (int cell = 0; cell < cx_grid_size(grid); cell++) {
        const json_t *value = cx_ipuz_cell(ipuz->solution, grid->width, cell);
        ipuz->zero_is_digit |= json_is_string(value) && cx_ipuz_number(value) > 0;
    }
    bool shows_shape = false;
    for (int cell = 0; cell < cx_grid_size(grid); cell++) {
        if (!read_cell(ipuz, cell))
            return false;
        shows_shape |= !cx_grid_is_open(grid, cell) ||
                       (grid->cells[cell].letter && !grid->cells[cell].revealed);
    }
    grid->own_numbers &= !ipuz->numbers_mislead;
    ipuz->all_fake |= ipuz->is_diagramless && !shows_shape;
    if (ipuz->ambiguous.count > 0)
        cx_warn_as(&builder->context->warnings, CRUXEL_CODE_LOSS, NULL, NULL, CX_NOWHERE,
                   "a cell holds one answer, so only the first, or the one across, is kept in %s",
                   cx_name_list_text(&ipuz->ambiguous));
    return cx_build_finish_grid(builder);
}

/* ---- Clues ---- */

static int64_t coordinate(const json_t *cells, size_t index, size_t axis)
{
    return cx_ipuz_number(json_array_get(json_array_get(cells, index), axis));
}

/* How well a clue's cells fit the grid if its corner is at `origin`. */
static int fit_of(ipuz_reader *ipuz, const json_t *clue, int origin)
{
    const cx_grid *grid = &ipuz->builder.grid;
    const json_t *cells = json_object_get(clue, "cells");
    int fit = 0;
    for (size_t index = 0; index < json_array_size(cells); index++) {
        int64_t column = coordinate(cells, index, 0) - origin;
        int64_t row = coordinate(cells, index, 1) - origin;
        if (column < 0 || column >= grid->width || row < 0 || row >= grid->height)
            return 0;
        const cx_cell *cell = &grid->cells[row * grid->width + column];
        if (cell->type != CX_CELL_OPEN)
            return 0;
        if (index == 0)
            fit = 1 + (cell->number &&
                       cx_span_equal(cx_span_of(cell->number), member(ipuz, clue, "number")));
    }
    return fit;
}

/* Programs disagree on whether coordinates count from 0 or from 1. */
static int find_origin(ipuz_reader *ipuz, json_t *lists)
{
    int lead_of_one = 0;
    for (void *at = json_object_iter(lists); at; at = json_object_iter_next(lists, at)) {
        const json_t *list = json_object_iter_value(at);
        for (size_t index = 0; index < json_array_size(list); index++) {
            const json_t *clue = json_array_get(list, index);
            lead_of_one += fit_of(ipuz, clue, 1) - fit_of(ipuz, clue, 0);
            ipuz->uses_cells |= json_array_size(json_object_get(clue, "cells")) > 0;
        }
    }
    return lead_of_one >= 0;
}

static cx_direction direction_of(cx_span name)
{
    return cx_span_starts_with(name, "down") ? CX_DOWN : CX_ACROSS;
}

static bool names_direction(cx_span name)
{
    return cx_span_starts_with(name, "across") || cx_span_starts_with(name, "down");
}

/* Where other clues list their cells, an empty list means that this one has none. */
static void add_to_path(ipuz_reader *ipuz, const json_t *clue, cx_span list)
{
    cx_crossword_builder *builder = &ipuz->builder;
    const json_t *cells = json_object_get(clue, "cells");
    for (size_t index = 0; index < json_array_size(cells); index++)
        cx_build_path_cell(builder, coordinate(cells, index, 1) - ipuz->origin,
                           coordinate(cells, index, 0) - ipuz->origin);
    if ((json_is_array(cells) && ipuz->uses_cells) || !names_direction(list))
        return;

    const json_t *number =
        json_is_array(clue) ? json_array_get(clue, 0) : json_object_get(clue, "number");
    const json_t *numbers = json_is_array(number) ? number : json_object_get(clue, "numbers");
    for (size_t index = 0; index < CX_MAX(json_array_size(numbers), 1); index++)
        cx_build_path_number(builder, direction_of(list),
                             text_of(ipuz, numbers ? json_array_get(numbers, index) : number));
}

static bool find_path(ipuz_reader *ipuz, const json_t *clue, cx_span list)
{
    cx_crossword_builder *builder = &ipuz->builder;
    add_to_path(ipuz, clue, list);

    /* Cells that run on past the first entry already include the rest. */
    const json_t *parts = json_object_get(clue, "continued");
    cx_clue so_far = {0};
    if (json_array_size(parts) > 0 &&
        !cx_clue_set_cells(&so_far, &builder->grid, CX_BUFFER_ITEMS(&builder->path, int),
                           (int)CX_BUFFER_COUNT(&builder->path, int), builder->arena))
        return false;
    for (size_t index = 0; so_far.slot_count < 2 && index < json_array_size(parts); index++) {
        cx_span direction = member(ipuz, json_array_get(parts, index), "direction");
        add_to_path(ipuz, json_array_get(parts, index), direction.size > 0 ? direction : list);
    }
    return true;
}

/* A clue is an object, a pair of a number and a text, or a text alone. */
static bool read_clue(ipuz_reader *ipuz, const json_t *clue, cx_span list, bool is_fake)
{
    cx_crossword_builder *builder = &ipuz->builder;
    if (!is_fake && !find_path(ipuz, clue, list))
        return false;
    cx_span answer = member(ipuz, clue, "answer"), enumeration = member(ipuz, clue, "enumeration");
    if (answer.size > 0 && (!ipuz->solution || !cx_build_path_spells(builder, answer)))
        cx_lose(&builder->losses, "answers of clues that the grid does not show");
    if (enumeration.size > 0 && json_is_false(json_object_get(ipuz->root, "showenumerations"))) {
        cx_lose(&builder->losses, "hidden enumerations");
        enumeration.size = 0;
    }

    cx_span number = member(ipuz, clue, "label");
    if (number.size == 0 && (is_fake || json_array_size(json_object_get(clue, "continued")) == 0))
        number = json_is_array(clue) ? text_of(ipuz, json_array_get(clue, 0))
                                     : member(ipuz, clue, "number");
    const json_t *text =
        json_is_array(clue) ? json_array_get(clue, 1) : cx_ipuz_inner(clue, "clue");
    if (!cx_build_clue(
            builder, names_direction(list) ? direction_of(list) : cx_build_path_direction(builder),
            number, cx_build_html(builder, text_of(ipuz, text)), enumeration))
        return false;

    const cx_clue *built =
        CX_BUFFER_ITEMS(&builder->clues, cx_clue) + CX_BUFFER_COUNT(&builder->clues, cx_clue) - 1;
    json_t *others = cx_ipuz_add_others(json_object(), clue, CX_IPUZ_CLUE_KEYS);
    if (others && json_object_size(others) == 0)
        json_decref(others);
    else
        ipuz->clue_keys =
            cx_ipuz_set(ipuz->clue_keys, cx_ipuz_clue_key(built, builder->arena), others);
    return true;
}

/* Crossword Nexus marks as fake the clues whose cells are given only to please a player app. */
static bool is_fake_list(ipuz_reader *ipuz, cx_span name)
{
    const json_t *groups = json_object_get(ipuz->root, "fakecluegroups");
    const char *colon = cx_span_find_any(name, ":");
    for (size_t index = 0; index < CX_MIN(json_array_size(groups), MOST_FAKE_LISTS); index++) {
        const json_t *item = json_array_get(groups, index);
        cx_span group = {json_is_string(item) ? json_string_value(item) : "",
                         json_string_length(item)};
        if (cx_span_equal(group, name) ||
            (colon && (cx_span_equal(group, cx_span_between(name.data, colon)) ||
                       cx_span_equal(group, cx_span_of(colon + 1)))))
            return true;
    }
    return ipuz->all_fake;
}

static bool read_clues(ipuz_reader *ipuz)
{
    json_t *lists = json_object_get(ipuz->root, "clues");
    ipuz->origin = find_origin(ipuz, lists);
    for (void *at = json_object_iter(lists); at; at = json_object_iter_next(lists, at)) {
        const json_t *list = json_object_iter_value(at);
        cx_span name = cx_span_of(json_object_iter_key(at));
        bool is_fake = json_array_size(list) > 0 && is_fake_list(ipuz, name);
        if (json_array_size(list) > 0 && !cx_span_is_among(name, "across down"))
            cx_lose_named(&ipuz->builder.losses, "the heading", name);
        for (size_t index = 0; index < json_array_size(list); index++)
            if (!read_clue(ipuz, json_array_get(list, index), name, is_fake))
                return false;
    }
    return true;
}

/* Returns whether one of them says more than that this is a crossword. */
static bool read_kinds(ipuz_reader *ipuz, const json_t *kinds)
{
    bool has_more = false;
    for (size_t index = 0; index < CX_MAX(json_array_size(kinds), 1); index++) {
        cx_span kind = text_of(ipuz, json_is_array(kinds) ? json_array_get(kinds, index) : kinds);
        ipuz->is_diagramless |= cx_find_text(kind, "/diagramless") != NULL;
        has_more |=
            !cx_find_text(kind, "ipuz.org/crossword") || cx_find_text(kind, "ipuz.org/crossword/");
    }
    return has_more;
}

const cx_puzzle *cx_ipuz_read_crossword(const json_t *root, cx_context *context)
{
    ipuz_reader ipuz = {
        .builder = cx_build_begin(context),
        .root = root,
        .puzzle = json_object_get(root, "puzzle"),
        .solution = json_object_get(root, "solution"),
        .all_fake = json_is_true(json_object_get(root, "fakeclues")),
        .clue_keys = json_object(),
    };
    ipuz.block =
        member(&ipuz, root, "block").size > 0 ? member(&ipuz, root, "block") : cx_span_of("#");
    ipuz.empty = json_object_get(root, "empty") ? member(&ipuz, root, "empty") : cx_span_of("0");
    ipuz.builder.labels = cx_ipuz_read_labels(root, &ipuz.builder.losses, context->arena);
    ipuz.builder.locked = json_string_value(json_object_get(root, "cruxel:locked"));

    json_t *kinds = json_object_get(root, "kind"), *others = json_object();
    if (read_kinds(&ipuz, kinds))
        others = cx_ipuz_set(others, "kind", json_incref(kinds));
    others = cx_ipuz_add_others(others, root, CX_IPUZ_CROSSWORD_KEYS);
    bool ok = read_grid(&ipuz) && read_clues(&ipuz);
    if (!ipuz.clue_keys || json_object_size(ipuz.clue_keys) > 0)
        others = cx_ipuz_set(others, "clues", json_incref(ipuz.clue_keys));
    json_decref(ipuz.clue_keys);
    ipuz.builder.labels.ipuz = cx_ipuz_keep_keys(others, context->arena);
    return cx_build_end(&ipuz.builder, ok);
}
