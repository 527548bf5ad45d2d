#include "kinds/grid_facts.h"

#include "grid/notation.h"

static cx_ink usual_ink(const cx_grid *grid, int index, const cx_char *letters)
{
    const cx_cell *cell = &grid->cells[index];
    if (cell->type != CX_CELL_OPEN)
        return CX_INK_FAINT;
    if (cell->shaded || cell->circled)
        return CX_INK_SHADED;
    if (!letters || !letters[index])
        return CX_INK_PLAIN;
    return letters[index] == cell->letter ? CX_INK_GIVEN : CX_INK_FOUND;
}

cx_diagram *cx_grid_diagram(const cx_grid *grid, const cx_char *letters, cx_diagram_style style,
                            cx_context *context)
{
    cx_diagram *diagram = cx_diagram_new(style, grid->width, grid->height, context);
    cx_buffer text = {0};
    for (int cell = 0; diagram && cell < cx_grid_size(grid); cell++) {
        text.size = 0;
        cx_grid_write_cell(grid, cell, letters, &text);
        diagram->cells[cell] =
            (cx_diagram_cell){cx_arena_string(context->arena, cx_buffer_view(&text)),
                              usual_ink(grid, cell, letters), grid->cells[cell].shaded};
    }
    context->arena->failed |= text.failed;
    cx_buffer_free(&text);
    return diagram;
}

static void add_if_set(cx_facts *record, const char *key, bool flag)
{
    if (flag)
        cx_add_flag(record, key, true);
}

static void describe_cell(cx_facts *record, const cx_grid *grid, int index, const cx_char *letters)
{
    static const char *const types[] = {"open", "block", "outside"};
    const cx_cell *cell = &grid->cells[index];
    cx_char letter = cell->type == CX_CELL_OPEN ? cx_grid_letter(grid, letters, index) : 0;
    cx_add_text(record, "type", types[cell->type]);
    if (letter)
        cx_add_text(record, "letter", letter == CX_REBUS ? cell->rebus : cx_char_text(letter).text);
    if (cell->number)
        cx_add_text(record, "number", cell->number);
    add_if_set(record, "given", letters && letter && letter == cell->letter);
    add_if_set(record, "circled", cell->circled);
    add_if_set(record, "shaded", cell->shaded);
    add_if_set(record, "revealed", cell->revealed);
    add_if_set(record, "bar_right", cell->bar[CX_ACROSS]);
    add_if_set(record, "bar_below", cell->bar[CX_DOWN]);
}

cx_facts *cx_add_entry(cx_facts *parent, const char *key, const cx_grid *grid, const cx_slot *slot,
                       const cx_char *letters)
{
    cx_buffer entry = {0};
    cx_slot_write(grid, slot, letters, &entry);
    return cx_add_buffer(parent, key, &entry);
}

void cx_add_grid(cx_facts *facts, const cx_grid *grid, const cx_char *letters)
{
    cx_facts *cells = cx_add_list(facts, "cells");
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        describe_cell(cx_add_record(cells, NULL), grid, cell, letters);
    cx_facts *slots = cx_add_list(facts, "slots");
    for (const cx_slot *slot = grid->slots; slot < grid->slots + grid->slot_count; slot++) {
        cx_facts *record = cx_add_record(slots, NULL);
        cx_add_text(record, "name", slot->name);
        cx_add_text(record, "direction", cx_direction_name(slot->direction));
        cx_add_number(record, "row", slot->first / grid->width + 1);
        cx_add_number(record, "column", slot->first % grid->width + 1);
        cx_add_number(record, "length", slot->length);
        cx_add_entry(record, "entry", grid, slot, letters);
    }
}
