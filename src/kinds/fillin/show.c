#include "kinds/fillin/show.h"

#include "grid/notation.h"
#include "kinds/fillin/solve/reasons.h"
#include "kinds/grid_reply.h"

/* "H1=CAT V1=COW". */
static void write_slots(const cx_fillin *fillin, const cx_char *letters, char separator,
                        cx_buffer *out)
{
    for (uint32_t slot = 0; slot < fillin->slot_count; slot++) {
        if (slot > 0)
            cx_buffer_char(out, separator);
        cx_buffer_printf(out, "%s=%s", fillin->slots[slot].name,
                         cx_fillin_slot_text(fillin, letters, slot).text);
    }
}

void cx_fillin_write_solution(const cx_puzzle *puzzle, const void *solution, cx_buffer *out)
{
    const cx_fillin *fillin = cx_as_fillin(puzzle);
    if (fillin->has_grid)
        cx_grid_write_solution(&fillin->grid, solution, out);
    else
        write_slots(fillin, solution, ' ', out);
    if (fillin->shaded_count > 0) {
        cx_buffer_char(out, '\t');
        cx_fillin_spell(solution, fillin->shaded, fillin->shaded_count, out);
    }
}

static void add_hidden_word(const cx_fillin *fillin, const cx_char *letters, cx_reply *reply)
{
    if (fillin->shaded_count == 0)
        return;
    cx_buffer word = {0};
    cx_fillin_spell(letters, fillin->shaded, fillin->shaded_count, &word);
    cx_reply_text(reply, "hidden", "Hidden word", cx_buffer_string(&word));
    reply->out->failed |= word.failed;
    cx_buffer_free(&word);
}

/* Without colour, brackets set the shaded letters apart. */
static void draw_with_brackets(const cx_grid *grid, const cx_char *letters, cx_buffer *out)
{
    for (int cell = 0; cell < cx_grid_size(grid); cell++) {
        bool shaded = grid->cells[cell].shaded, is_last = cell % grid->width == grid->width - 1;
        bool follows_shaded = cell % grid->width > 0 && grid->cells[cell - 1].shaded;
        cx_buffer_char(out, shaded == follows_shaded ? ' ' : shaded ? '(' : ')');
        cx_grid_write_cell(grid, cell, letters, out);
        if (is_last)
            cx_buffer_text(out, shaded ? ")\n" : "\n");
    }
}

static void draw(const cx_fillin *fillin, const cx_char *letters, cx_reply *reply)
{
    if (!fillin->has_grid) {
        write_slots(fillin, letters, '\n', reply->out);
        cx_buffer_char(reply->out, '\n');
    } else if (fillin->shaded_count > 0 && !reply->color) {
        draw_with_brackets(&fillin->grid, letters, reply->out);
    } else {
        cx_reply_grid(reply, &fillin->grid, letters, NULL);
    }
}

static void describe_difference(const cx_fillin *fillin, const cx_char *letters,
                                const cx_char *other, cx_buffer *out)
{
    enum {
        MOST_LISTED = 4
    };
    int count = 0;
    cx_buffer_text(out, "Another solution has");
    for (uint32_t slot = 0; slot < fillin->slot_count; slot++) {
        cx_fillin_text word = cx_fillin_slot_text(fillin, other, slot);
        if (strcmp(word.text, cx_fillin_slot_text(fillin, letters, slot).text) != 0 &&
            ++count <= MOST_LISTED)
            cx_buffer_printf(out, "%s %s at %s", count > 1 ? "," : "", word.text,
                             cx_fillin_slot_title(fillin, slot).text);
    }
    if (count > MOST_LISTED)
        cx_buffer_printf(out, ", and %d more change%s", count - MOST_LISTED,
                         cx_plural((uint64_t)count - MOST_LISTED));
    cx_buffer_text(out, ".\n");
}

static void add_entries(const cx_fillin *fillin, const cx_char *letters, const char *key,
                        cx_json *json)
{
    cx_json_open_object(json, key);
    for (uint32_t slot = 0; slot < fillin->slot_count; slot++)
        cx_json_string(json, fillin->slots[slot].name,
                       cx_fillin_slot_text(fillin, letters, slot).text);
    cx_json_close_object(json);
}

void cx_fillin_show(const cx_puzzle *puzzle, const void *solution, const void *other,
                    cx_reply *reply, cx_context *context)
{
    (void)context;
    const cx_fillin *fillin = cx_as_fillin(puzzle);
    if (reply->layout == CX_LAYOUT_JSON)
        add_entries(fillin, solution, "entries", &reply->json);
    else
        draw(fillin, solution, reply);
    add_hidden_word(fillin, solution, reply);
    if (other && reply->layout != CX_LAYOUT_JSON)
        describe_difference(fillin, solution, other, reply->out);
}

static void add_cell_names(const cx_fillin *fillin, const char *key, const uint32_t *cells,
                           size_t count, cx_json *json)
{
    cx_json_open_array(json, key);
    for (size_t index = 0; index < count; index++)
        cx_json_string(json, NULL, cx_fillin_cell_name(fillin, cells[index]).text);
    cx_json_close_array(json);
}

/* With no grid to place them, slots name their cells: those that cross have a name in common. */
static void add_loose_slots(const cx_fillin *fillin, const cx_char *letters, cx_json *json)
{
    cx_json_open_array(json, "slots");
    for (uint32_t index = 0; index < fillin->slot_count; index++) {
        const cx_fillin_slot *slot = &fillin->slots[index];
        cx_json_open_object(json, NULL);
        cx_json_string(json, "name", slot->name);
        cx_json_string(json, "direction", cx_direction_name(slot->direction));
        cx_json_integer(json, "length", slot->length);
        cx_json_string(json, "entry", cx_fillin_slot_text(fillin, letters, index).text);
        add_cell_names(fillin, "cells", slot->cells, (size_t)slot->length, json);
        cx_json_close_object(json);
    }
    cx_json_close_array(json);
}

static void add_words(const cx_fillin *fillin, cx_json *json)
{
    cx_buffer folded = {0};
    cx_json_open_array(json, "words");
    for (const cx_fillin_word *word = fillin->words; word < fillin->words + fillin->word_count;
         word++) {
        folded.size = 0;
        for (int position = 0; position < word->length; position++)
            cx_buffer_unicode(&folded, word->letters[position]);
        cx_json_open_object(json, NULL);
        cx_json_span(json, "word", cx_buffer_view(&folded));
        cx_json_span(json, "spelling", word->spelling);
        cx_json_integer(json, "length", word->length);
        cx_json_close_object(json);
    }
    cx_json_close_array(json);
    json->out->failed |= folded.failed;
    cx_buffer_free(&folded);
}

static int64_t count_crossings(const cx_fillin *fillin)
{
    int64_t count = 0;
    for (uint32_t cell = 0; cell < fillin->cell_count; cell++) {
        cx_fillin_spot home = fillin->homes[cell];
        count += home.slot != CX_FILLIN_NO_SLOT &&
                 fillin->slots[home.slot].partners[home.position].slot != home.slot;
    }
    return count;
}

bool cx_fillin_info(const cx_puzzle *puzzle, cx_reply *reply, cx_context *context)
{
    const cx_fillin *fillin = cx_as_fillin(puzzle);
    const cx_char *letters = cx_fillin_start_letters(fillin, context->arena);
    if (!letters)
        return cx_fail_memory(&context->error);

    cx_reply_text(reply, "notation", "Notation",
                  fillin->notation == CX_FILLIN_RULES ? "rules" : "grid");
    if (reply->layout == CX_LAYOUT_JSON) {
        if (fillin->has_grid)
            cx_reply_grid_json(reply, &fillin->grid, letters);
        else
            add_loose_slots(fillin, letters, &reply->json);
        add_words(fillin, &reply->json);
        add_cell_names(fillin, "shaded", fillin->shaded, fillin->shaded_count, &reply->json);
    } else if (fillin->has_grid) {
        cx_reply_number(reply, "width", "Width", fillin->grid.width);
        cx_reply_number(reply, "height", "Height", fillin->grid.height);
    }
    int64_t crossings = count_crossings(fillin);
    cx_reply_number(reply, "slot_count", "Slots", fillin->slot_count);
    cx_reply_number(reply, "word_count", "Words", fillin->word_count);
    cx_reply_number(reply, "crossing_count", "Crossings", crossings);
    cx_reply_number(reply, "given_count", "Given letters", fillin->given_count);
    cx_reply_number(reply, "shaded_count", "Shaded cells", fillin->shaded_count);
    cx_reply_text(reply, "fault", "Fault", cx_fillin_plain_reason(fillin, context->arena));
    return true;
}
