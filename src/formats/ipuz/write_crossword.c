#include "formats/ipuz/ipuz.h"

/* As a JSON number where it is one, since not every app takes a string. */
static json_t *number_value(const char *number)
{
    uint64_t value = 0;
    bool is_number = !number || (number[0] != '0' && cx_span_to_number(cx_span_of(number), &value));
    return is_number && value <= INT32_MAX ? json_integer((json_int_t)value) : json_string(number);
}

static json_t *label_of(const cx_cell *cell)
{
    if (cell->type == CX_CELL_OPEN)
        return number_value(cell->number);
    return cell->type == CX_CELL_BLOCK ? json_string("#") : json_null();
}

static json_t *puzzle_cell(const cx_grid *grid, int index)
{
    const cx_cell *cell = &grid->cells[index];
    bool top = cx_grid_has_bar(grid, index, 'T'), left = cx_grid_has_bar(grid, index, 'L');
    bool has_style = cell->circled || cell->shaded || top || left;
    if (!has_style && !cell->revealed)
        return label_of(cell);
    json_t *value =
        json_pack("{so ss*}", "cell", label_of(cell), "value",
                  cell->revealed && cell->letter ? CX_CELL_TEXT(cell, cell->letter) : NULL);
    if (!has_style)
        return value;
    const char *const bars[2][2] = {{NULL, "L"}, {"T", "TL"}};
    return cx_ipuz_set(value, "style",
                       json_pack("{ss* ss* ss*}", "shapebg", cell->circled ? "circle" : NULL,
                                 "color", cell->shaded ? "C0C0C0" : NULL, "barred",
                                 bars[top][left]));
}

static json_t *solution_cell(const cx_cell *cell)
{
    if (!cell->letter)
        return cell->type == CX_CELL_OPEN ? json_integer(0) : label_of(cell);

    /* Bare, these would mean an empty cell or a block. */
    bool is_sign = cell->letter == '0' || cell->letter == '#' || cell->letter == '?';
    json_t *text = json_string(CX_CELL_TEXT(cell, cell->letter));
    return is_sign ? json_pack("{so}", "value", text) : text;
}

/* Whether numbers alone lead a reader to its cells. */
static bool goes_by_numbers(const cx_clue *clue, const cx_grid *grid)
{
    return !grid->own_numbers && clue->slot_count > 0 &&
           grid->slots[clue->slots[0]].direction == clue->direction;
}

static json_t *continuation(const cx_clue *clue, const cx_grid *grid)
{
    json_t *parts = json_array();
    for (int part = 1; part < clue->slot_count; part++) {
        const cx_slot *slot = &grid->slots[clue->slots[part]];
        parts = cx_ipuz_append(parts,
                               json_pack("{ss so}", "direction",
                                         slot->direction == CX_ACROSS ? "Across" : "Down", "number",
                                         number_value(grid->cells[slot->first].number)));
    }
    return parts;
}

/* `others` has the clue's keys that are not modelled, or is NULL. */
static json_t *clue_value(const cx_clue *clue, const cx_grid *grid, bool with_cells,
                          const json_t *others, cx_arena *arena)
{
    bool by_numbers = goes_by_numbers(clue, grid);
    const char *number = by_numbers ? grid->cells[clue->cells[0]].number : clue->number;
    const char *label = strcmp(number, clue->number) != 0 ? clue->number : NULL;
    const char *text = clue->html ? clue->html : cx_escape_html(clue->text, arena);
    if (!with_cells && !others && !label && clue->slot_count == 1 && !clue->enumeration)
        return json_pack("[os]", number_value(number), text);
    json_t *value = json_pack("{so ss* ss ss*}", "number", number_value(number), "label", label,
                              "clue", text, "enumeration", clue->enumeration);
    if (by_numbers && clue->slot_count > 1)
        value = cx_ipuz_set(value, "continued", continuation(clue, grid));
    if (with_cells) {
        json_t *cells = json_array();
        for (int index = 0; index < clue->cell_count; index++)
            cells = cx_ipuz_append_place(cells, grid->width, clue->cells[index]);
        value = cx_ipuz_set(value, "cells", cells);
    }
    return cx_ipuz_add_others(value, others, CX_IPUZ_CLUE_KEYS);
}

/* Some apps find no entry by its number once any clue lists its cells, so all do or none does. */
static json_t *add_clues(json_t *root, const cx_crossword *crossword, const json_t *others,
                         cx_arena *arena)
{
    const cx_clue *end = crossword->clues + crossword->clue_count;
    bool with_cells = false, has_enumerations = false;
    for (const cx_clue *clue = crossword->clues; clue < end; clue++) {
        with_cells |= !goes_by_numbers(clue, &crossword->grid);
        has_enumerations |= clue->enumeration != NULL;
    }
    json_t *lists[2] = {json_array(), json_array()};
    for (const cx_clue *clue = crossword->clues; clue < end; clue++) {
        const json_t *own = others ? json_object_get(others, cx_ipuz_clue_key(clue, arena)) : NULL;
        lists[clue->direction] = cx_ipuz_append(
            lists[clue->direction], clue_value(clue, &crossword->grid, with_cells, own, arena));
    }
    root = cx_ipuz_set(root, "clues", json_pack("{so so}", "Across", lists[0], "Down", lists[1]));
    return has_enumerations ? cx_ipuz_set(root, "showenumerations", json_true()) : root;
}

/* The kinds that were kept, if they still say that it is a crossword. */
static json_t *kinds_of(json_t *kept)
{
    for (size_t index = 0; index < json_array_size(kept); index++) {
        const char *kind = json_string_value(json_array_get(kept, index));
        if (kind && strstr(kind, "ipuz.org/sudoku"))
            break;
        if (kind && strstr(kind, "ipuz.org/crossword"))
            return json_incref(kept);
    }
    return json_pack("[s]", "http://ipuz.org/crossword#1");
}

bool cx_ipuz_write_crossword(const cx_crossword *crossword, cx_buffer *out, cx_context *context)
{
    const cx_grid *grid = &crossword->grid;
    json_t *others = cx_ipuz_kept_keys(crossword->puzzle.labels, &context->error);
    if (!others)
        return false;
    json_t *puzzle = json_array(), *solution = json_array();
    for (int cell = 0; cell < cx_grid_size(grid); cell++) {
        puzzle = cx_ipuz_append_cell(puzzle, grid->width, cell, puzzle_cell(grid, cell));
        solution =
            cx_ipuz_append_cell(solution, grid->width, cell, solution_cell(&grid->cells[cell]));
    }
    json_t *root = cx_ipuz_begin(kinds_of(json_object_get(others, "kind")),
                                 crossword->puzzle.labels, context->arena);
    root = cx_ipuz_set(root, "dimensions",
                       json_pack("{si si}", "width", grid->width, "height", grid->height));
    root = cx_ipuz_set(cx_ipuz_set(root, "puzzle", puzzle), "solution", solution);
    root = add_clues(root, crossword, json_object_get(others, "clues"), context->arena);
    if (cx_crossword_has_locks(crossword))
        root = cx_ipuz_set(root, "cruxel:locked",
                           json_string(cx_locked_names(crossword, context->arena)));
    if (cx_crossword_is_right_to_left(crossword))
        root = cx_ipuz_set(root, "cruxel:direction", json_string("rtl"));
    root = cx_ipuz_add_others(root, others, CX_IPUZ_CROSSWORD_KEYS);
    json_decref(others);
    return cx_ipuz_end(root, out, &context->error);
}
