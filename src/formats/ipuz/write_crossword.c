#include "formats/fit.h"
#include "formats/ipuz/ipuz.h"
#include "formats/text.h"

/* As a JSON number where it is one, since not every app takes a string. */
static void write_number(cx_json *json, const char *key, const char *number)
{
    uint64_t value = 0;
    if (!number ||
        (number[0] != '0' && cx_span_to_number(cx_span_of(number), &value) && value <= INT32_MAX))
        cx_json_integer(json, key, (int64_t)value);
    else
        cx_json_string(json, key, number);
}

static void write_label(cx_json *json, const char *key, const cx_cell *cell)
{
    if (cell->type == CX_CELL_OPEN)
        write_number(json, key, cell->number);
    else
        cx_json_string(json, key, cell->type == CX_CELL_BLOCK ? "#" : NULL);
}

static void write_puzzle_cell(cx_json *json, const cx_grid *grid, int index)
{
    const cx_cell *cell = &grid->cells[index];
    bool top = cx_grid_has_bar(grid, index, 'T'), left = cx_grid_has_bar(grid, index, 'L');
    bool has_style = cell->circled || cell->shaded || top || left;
    if (!has_style && !cell->revealed) {
        write_label(json, NULL, cell);
        return;
    }
    cx_json_open_object(json, NULL);
    write_label(json, "cell", cell);
    if (cell->revealed && cell->letter)
        cx_json_string(json, "value", CX_CELL_TEXT(cell, cell->letter));
    if (has_style) {
        cx_json_open_object(json, "style");
        if (cell->circled)
            cx_json_string(json, "shapebg", "circle");
        if (cell->shaded)
            cx_json_string(json, "color", "C0C0C0");
        if (top || left)
            cx_json_string(json, "barred", !left ? "T" : top ? "TL" : "L");
        cx_json_close_object(json);
    }
    cx_json_close_object(json);
}

static void write_solution_cell(cx_json *json, const cx_grid *grid, int index)
{
    const cx_cell *cell = &grid->cells[index];
    if (cell->type != CX_CELL_OPEN) {
        write_label(json, NULL, cell);
    } else if (!cell->letter) {
        cx_json_integer(json, NULL, 0);
    } else if (cell->letter == '0' || cell->letter == '#' || cell->letter == '?') {
        /* Bare, these would mean an empty cell or a block. */
        cx_json_open_object(json, NULL);
        cx_json_string(json, "value", CX_CELL_TEXT(cell, cell->letter));
        cx_json_close_object(json);
    } else {
        cx_json_string(json, NULL, CX_CELL_TEXT(cell, cell->letter));
    }
}

static void write_rows(cx_json *json, const char *key, const cx_grid *grid,
                       void (*write_cell)(cx_json *, const cx_grid *, int))
{
    cx_json_open_array(json, key);
    for (int row = 0; row < grid->height; row++) {
        cx_json_open_array(json, NULL);
        for (int column = 0; column < grid->width; column++)
            write_cell(json, grid, row * grid->width + column);
        cx_json_close_array(json);
    }
    cx_json_close_array(json);
}

static const char *list_name(cx_direction direction)
{
    return direction == CX_ACROSS ? "Across" : "Down";
}

/* Whether numbers alone lead a reader to its cells. */
static bool goes_by_numbers(const cx_clue *clue, const cx_grid *grid)
{
    return !grid->own_numbers && clue->slot_count > 0 &&
           grid->slots[clue->slots[0]].direction == clue->direction;
}

static void write_continuation(cx_json *json, const cx_clue *clue, const cx_grid *grid)
{
    cx_json_open_array(json, "continued");
    for (int part = 1; part < clue->slot_count; part++) {
        const cx_slot *slot = &grid->slots[clue->slots[part]];
        cx_json_open_object(json, NULL);
        cx_json_string(json, "direction", list_name(slot->direction));
        write_number(json, "number", grid->cells[slot->first].number);
        cx_json_close_object(json);
    }
    cx_json_close_array(json);
}

static void write_clue(cx_json *json, const cx_clue *clue, const cx_grid *grid, cx_arena *arena)
{
    bool by_numbers = goes_by_numbers(clue, grid);
    const char *number = by_numbers ? grid->cells[clue->cells[0]].number : clue->number;
    bool has_label = strcmp(number, clue->number) != 0;
    if (by_numbers && !has_label && clue->slot_count == 1 && !clue->enumeration) {
        cx_json_open_array(json, NULL);
        write_number(json, NULL, number);
        cx_json_string(json, NULL, cx_escape_html(clue->text, arena));
        cx_json_close_array(json);
        return;
    }
    cx_json_open_object(json, NULL);
    write_number(json, "number", number);
    if (has_label)
        cx_json_string(json, "label", clue->number);
    cx_json_string(json, "clue", cx_escape_html(clue->text, arena));
    if (clue->enumeration)
        cx_json_string(json, "enumeration", clue->enumeration);
    if (by_numbers && clue->slot_count > 1)
        write_continuation(json, clue, grid);
    if (!by_numbers) {
        cx_json_open_array(json, "cells");
        for (int index = 0; index < clue->cell_count; index++)
            cx_ipuz_write_place(json, grid->width, clue->cells[index]);
        cx_json_close_array(json);
    }
    cx_json_close_object(json);
}

static void write_clues(cx_json *json, const cx_crossword *crossword, cx_arena *arena)
{
    bool has_enumerations = false;
    cx_json_open_object(json, "clues");
    for (cx_direction direction = CX_ACROSS; direction <= CX_DOWN; direction++) {
        cx_json_open_array(json, list_name(direction));
        for (int index = 0; index < crossword->clue_count; index++) {
            has_enumerations |= crossword->clues[index].enumeration != NULL;
            if (crossword->clues[index].direction == direction)
                write_clue(json, &crossword->clues[index], &crossword->grid, arena);
        }
        cx_json_close_array(json);
    }
    cx_json_close_object(json);
    if (has_enumerations)
        cx_json_boolean(json, "showenumerations", true);
}

bool cx_ipuz_write_crossword(const cx_puzzle *puzzle, cx_json *json, cx_context *context)
{
    const cx_crossword *crossword = cx_fit_crossword(puzzle, "ipuz", CX_HOLDS_ALL, context);
    if (!crossword)
        return false;
    const cx_grid *grid = &crossword->grid;
    cx_json_open_array(json, "kind");
    cx_json_string(json, NULL, "http://ipuz.org/crossword#1");
    cx_json_close_array(json);
    cx_ipuz_write_labels(crossword->puzzle.labels, json, context->arena);
    cx_json_open_object(json, "dimensions");
    cx_json_integer(json, "width", grid->width);
    cx_json_integer(json, "height", grid->height);
    cx_json_close_object(json);
    write_rows(json, "puzzle", grid, write_puzzle_cell);
    write_rows(json, "solution", grid, write_solution_cell);
    write_clues(json, crossword, context->arena);
    if (cx_crossword_has_locks(crossword))
        cx_json_string(json, "cruxel:locked", cx_locked_names(crossword, context->arena));
    return true;
}
