/* The facts about a crossword. JSON has all that it takes to draw one and list its clues. */
#include <stdlib.h>

#include "grid/notation.h"
#include "kinds/crossword/model/faults.h"
#include "kinds/crossword/verbs.h"
#include "kinds/grid_reply.h"

enum {
    WEAKEST_SHOWN = 5
};

/* Writes what has been put in `text` as a fact, and empties it. */
static void reply_buffer(cx_reply *reply, const char *key, const char *label, cx_buffer *text)
{
    if (text->size > 0)
        cx_reply_text(reply, key, label, cx_buffer_string(text));
    text->size = 0;
}

static void reply_solution(const cx_grid *grid, cx_reply *reply, cx_buffer *text)
{
    for (int index = 0; index < cx_grid_size(grid); index++) {
        const cx_cell *cell = &grid->cells[index];
        if (index > 0 && index % grid->width == 0)
            cx_buffer_char(text, '/');
        if (cell->type != CX_CELL_OPEN)
            cx_buffer_char(text, cell->type == CX_CELL_BLOCK ? '#' : '_');
        else if (cell->letter == CX_REBUS ||
                 (cell->letter < 128 && cx_is_one_of((char)cell->letter, "#_?/[]")))
            cx_grid_write_cell(grid, index, NULL, text);
        else
            cx_cell_write(grid, index, NULL, text);
    }
    reply_buffer(reply, "solution", "Solution", text);
}

static void reply_counts(const cx_crossword *crossword, cx_reply *reply)
{
    const cx_grid *grid = &crossword->grid;
    int across = crossword->clue_count > 0 ? 0 : grid->across_count;
    int all = crossword->clue_count > 0 ? crossword->clue_count : grid->slot_count;
    for (int index = 0; index < crossword->clue_count; index++)
        across += crossword->clues[index].direction == CX_ACROSS;
    int blocks = 0, empty = 0;
    for (int cell = 0; cell < cx_grid_size(grid); cell++) {
        blocks += grid->cells[cell].type == CX_CELL_BLOCK;
        empty += cx_grid_is_open(grid, cell) && !grid->cells[cell].letter;
    }
    cx_reply_number(reply, "word_count", "Words", grid->slot_count);
    cx_reply_number(reply, "across_count", "Across clues", across);
    cx_reply_number(reply, "down_count", "Down clues", all - across);
    cx_reply_number(reply, "block_count", "Blocks", blocks);
    cx_reply_number(reply, "empty_count", "Empty cells", empty);
    cx_reply_text(reply, "symmetry", "Symmetry", cx_crossword_symmetry(grid));
}

static void reply_lengths(const cx_grid *grid, cx_reply *reply, cx_buffer *text)
{
    int counts[CX_GRID_MAX_SIDE + 1] = {0}, total = 0;
    for (int slot = 0; slot < grid->slot_count; slot++) {
        counts[grid->slots[slot].length]++;
        total += grid->slots[slot].length;
    }
    bool is_json = reply->layout == CX_LAYOUT_JSON;
    if (is_json)
        cx_json_open_object(&reply->json, "lengths");
    for (int length = 0; length <= CX_GRID_MAX_SIDE; length++) {
        if (counts[length] > 0 && is_json) {
            cx_buffer_number(text, (uint64_t)length);
            cx_json_integer(&reply->json, cx_buffer_string(text), counts[length]);
            text->size = 0;
        } else if (counts[length] > 0) {
            cx_buffer_printf(text, text->size > 0 ? ", %d of %d" : "%d of %d letters",
                             counts[length], length);
        }
    }
    if (is_json)
        cx_json_close_object(&reply->json);
    reply_buffer(reply, "lengths", "Lengths", text);
    if (grid->slot_count > 0)
        cx_reply_decimal(reply, "mean_length", "Mean length",
                         (total * 100 + grid->slot_count / 2) / grid->slot_count, 2);
}

static int by_score_then_slot(const void *left, const void *right)
{
    const cx_answer *a = *(const cx_answer *const *)left, *b = *(const cx_answer *const *)right;
    return a->score != b->score ? a->score - b->score : (a > b) - (a < b);
}

static void write_each_score(const cx_grid *grid, const cx_answers *answers, cx_json *json)
{
    cx_json_open_object(json, "scores");
    for (int slot = 0; slot < answers->count; slot++) {
        const cx_answer *answer = &answers->items[slot];
        if (answer->is_complete && answer->score == CX_UNLISTED)
            cx_json_string(json, grid->slots[slot].name, NULL);
        else if (answer->is_complete)
            cx_json_integer(json, grid->slots[slot].name, answer->score);
    }
    cx_json_close_object(json);
}

/* Spoils the order of `answers->sorted`. */
static void reply_scores(const cx_crossword *crossword, cx_answers *answers, cx_reply *reply,
                         cx_buffer *text)
{
    if (cx_answers_mean_score(answers) != CX_UNLISTED)
        cx_reply_decimal(reply, "mean_score", "Mean score", cx_answers_mean_score(answers), 1);
    qsort(answers->sorted, (size_t)answers->complete_count, sizeof *answers->sorted,
          by_score_then_slot);
    cx_json *json = reply->layout == CX_LAYOUT_JSON ? &reply->json : NULL;
    if (json) {
        write_each_score(&crossword->grid, answers, json);
        cx_json_open_array(json, "weakest");
    }
    for (int index = 0, shown = 0; index < answers->complete_count && shown < WEAKEST_SHOWN;
         index++) {
        const cx_answer *answer = answers->sorted[index];
        const char *name = crossword->grid.slots[answer - answers->items].name;
        if (answer->score == CX_UNLISTED || crossword->locked[answer - answers->items])
            continue;
        if (json) {
            cx_json_open_object(json, NULL);
            cx_json_string(json, "slot", name);
            cx_json_string(json, "word", answer->text);
            cx_json_integer(json, "score", answer->score);
            cx_json_close_object(json);
        } else {
            cx_buffer_printf(text, "%s%s %s (%d)", shown > 0 ? ", " : "", name, answer->text,
                             answer->score);
        }
        shown++;
    }
    if (json)
        cx_json_close_array(json);
    reply_buffer(reply, "weakest", "Weakest", text);
}

static void reply_locked(const cx_crossword *crossword, cx_reply *reply, cx_buffer *text)
{
    cx_json *json = reply->layout == CX_LAYOUT_JSON ? &reply->json : NULL;
    if (json)
        cx_json_open_array(json, "locked");
    for (int slot = 0; slot < crossword->grid.slot_count; slot++) {
        const char *name = crossword->grid.slots[slot].name;
        if (crossword->locked[slot] && json)
            cx_json_string(json, NULL, name);
        else if (crossword->locked[slot])
            cx_buffer_printf(text, "%s%s", text->size > 0 ? " " : "", name);
    }
    if (json)
        cx_json_close_array(json);
    reply_buffer(reply, "locked", "Locked", text);
}

static void reply_faults(const cx_faults *faults, cx_reply *reply)
{
    if (reply->layout != CX_LAYOUT_JSON) {
        for (int index = 0; index < faults->count; index++)
            cx_reply_text(reply, "fault", "Fault", faults->items[index].message);
        return;
    }
    cx_json *json = &reply->json;
    cx_json_open_array(json, "faults");
    for (const cx_fault *fault = faults->items; fault < faults->items + faults->count; fault++) {
        cx_json_open_object(json, NULL);
        cx_json_string(json, "rule", fault->rule);
        cx_json_string(json, "message", fault->message);
        cx_json_open_array(json, "places");
        for (int index = 0; index < fault->place_count; index++)
            cx_json_string(json, NULL, fault->places[index]);
        cx_json_close_array(json);
        cx_json_close_object(json);
    }
    cx_json_close_array(json);
}

static void add_clue(cx_json *json, const cx_clue *clue, const cx_grid *grid)
{
    cx_json_open_object(json, NULL);
    cx_json_string(json, "direction", cx_direction_name(clue->direction));
    cx_json_string(json, "number", clue->number);
    cx_json_string(json, "text", clue->text);
    if (clue->enumeration)
        cx_json_string(json, "enumeration", clue->enumeration);
    cx_json_open_array(json, "slots");
    for (int index = 0; index < clue->slot_count; index++)
        cx_json_string(json, NULL, grid->slots[clue->slots[index]].name);
    cx_json_close_array(json);
    cx_json_open_array(json, "cells");
    for (int index = 0; index < clue->cell_count; index++)
        cx_json_string(json, NULL, cx_grid_cell_name(grid, clue->cells[index]).text);
    cx_json_close_array(json);
    cx_json_close_object(json);
}

static void reply_grid(const cx_crossword *crossword, cx_reply *reply, cx_buffer *text)
{
    const cx_grid *grid = &crossword->grid;
    if (reply->layout == CX_LAYOUT_JSON) {
        cx_reply_grid_json(reply, grid, NULL);
        cx_json_open_array(&reply->json, "clues");
        for (int index = 0; index < crossword->clue_count; index++)
            add_clue(&reply->json, &crossword->clues[index], grid);
        cx_json_close_array(&reply->json);
    } else {
        cx_reply_number(reply, "width", "Width", grid->width);
        cx_reply_number(reply, "height", "Height", grid->height);
    }
    if (reply->layout != CX_LAYOUT_TEXT)
        reply_solution(grid, reply, text);
}

bool cx_crossword_info(const cx_puzzle *puzzle, cx_reply *reply, cx_context *context)
{
    const cx_crossword *crossword = cx_as_crossword(puzzle);
    const cx_grid *grid = &crossword->grid;
    cx_answers answers;
    cx_faults faults;
    if (!cx_answers_read(&answers, grid, context) || !cx_answers_score(&answers, context) ||
        !cx_crossword_faults(&faults, crossword, &answers, context))
        return false;

    cx_buffer text = {0};
    reply_grid(crossword, reply, &text);
    reply_counts(crossword, reply);
    reply_lengths(grid, reply, &text);
    reply_scores(crossword, &answers, reply, &text);
    reply_locked(crossword, reply, &text);
    reply_faults(&faults, reply);
    if (reply->layout == CX_LAYOUT_TEXT) {
        cx_buffer_char(reply->out, '\n');
        cx_reply_grid(reply, grid, NULL, NULL);
    }
    bool ok = !text.failed;
    cx_buffer_free(&text);
    return ok;
}
