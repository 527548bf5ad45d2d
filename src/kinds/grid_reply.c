#include "kinds/grid_reply.h"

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

static size_t cell_width(const cx_grid *grid, int cell, const cx_char *letters, cx_buffer *scratch)
{
    scratch->size = 0;
    cx_grid_write_cell(grid, cell, letters, scratch);
    return cx_text_width(cx_buffer_view(scratch));
}

void cx_reply_grid(cx_reply *reply, const cx_grid *grid, const cx_char *letters, const cx_ink *inks)
{
    enum {
        WIDEST_COLUMN = 12 /* a longer rebus pushes its own row out of line, and no other */
    };
    cx_buffer text = {0};
    size_t widths[CX_GRID_MAX_SIDE] = {0};
    for (int cell = 0; cell < cx_grid_size(grid); cell++) {
        size_t width = cell_width(grid, cell, letters, &text);
        if (width <= WIDEST_COLUMN && width > widths[cell % grid->width])
            widths[cell % grid->width] = width;
    }
    for (int cell = 0; cell < cx_grid_size(grid); cell++) {
        int column = cell % grid->width;
        size_t width = cell_width(grid, cell, letters, &text);
        cx_reply_ink(reply, inks && inks[cell] != CX_INK_PLAIN ? inks[cell]
                                                               : usual_ink(grid, cell, letters));
        cx_buffer_span(reply->out, cx_buffer_view(&text));
        cx_reply_ink(reply, CX_INK_PLAIN);
        if (column + 1 == grid->width)
            cx_buffer_char(reply->out, '\n');
        else
            cx_buffer_repeat(reply->out, " ", CX_MAX(widths[column], width) - width + 1);
    }
    reply->out->failed |= text.failed;
    cx_buffer_free(&text);
}

static void add_flag(cx_json *json, const char *key, bool value)
{
    if (value)
        cx_json_boolean(json, key, true);
}

static void add_cell(cx_json *json, const cx_grid *grid, int index, const cx_char *letters)
{
    static const char *const types[] = {"open", "block", "outside"};
    const cx_cell *cell = &grid->cells[index];
    cx_char letter = cell->type == CX_CELL_OPEN ? cx_grid_letter(grid, letters, index) : 0;
    cx_json_open_object(json, NULL);
    cx_json_string(json, "type", types[cell->type]);
    if (letter)
        cx_json_string(json, "letter",
                       letter == CX_REBUS ? cell->rebus : cx_char_text(letter).text);
    if (cell->number)
        cx_json_string(json, "number", cell->number);
    add_flag(json, "given", letters && letter && letter == cell->letter);
    add_flag(json, "circled", cell->circled);
    add_flag(json, "shaded", cell->shaded);
    add_flag(json, "revealed", cell->revealed);
    add_flag(json, "bar_right", cell->bar[CX_ACROSS]);
    add_flag(json, "bar_below", cell->bar[CX_DOWN]);
    cx_json_close_object(json);
}

void cx_reply_grid_json(cx_reply *reply, const cx_grid *grid, const cx_char *letters)
{
    cx_json *json = &reply->json;
    cx_json_integer(json, "width", grid->width);
    cx_json_integer(json, "height", grid->height);
    cx_json_open_array(json, "cells");
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        add_cell(json, grid, cell, letters);
    cx_json_close_array(json);

    cx_buffer entry = {0};
    cx_json_open_array(json, "slots");
    for (const cx_slot *slot = grid->slots; slot < grid->slots + grid->slot_count; slot++) {
        entry.size = 0;
        cx_slot_write(grid, slot, letters, &entry);
        cx_json_open_object(json, NULL);
        cx_json_string(json, "name", slot->name);
        cx_json_string(json, "direction", cx_direction_name(slot->direction));
        cx_json_integer(json, "row", slot->first / grid->width + 1);
        cx_json_integer(json, "column", slot->first % grid->width + 1);
        cx_json_integer(json, "length", slot->length);
        cx_json_span(json, "entry", cx_buffer_view(&entry));
        cx_json_close_object(json);
    }
    cx_json_close_array(json);
    json->out->failed |= entry.failed;
    cx_buffer_free(&entry);
}
