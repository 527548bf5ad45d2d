/* The facts about a crossword. The details are all that it takes to draw one and list its clues. */
#include <stdlib.h>

#include "grid/notation.h"
#include "kinds/crossword/verbs.h"
#include "kinds/grid_facts.h"

enum {
    WEAKEST_SHOWN = 5
};

/* Adds the buffer's text unless it is empty, and frees it. */
static void add_digest(cx_facts *facts, const char *key, const char *label, cx_buffer *text)
{
    if (text->size > 0 || text->failed)
        cx_digest(label, cx_add_buffer(facts, key, text));
}

/* People have the diagram in its place. */
static void add_solution(const cx_grid *grid, cx_facts *facts)
{
    cx_buffer text = {0};
    for (int index = 0; index < cx_grid_size(grid); index++) {
        const cx_cell *cell = &grid->cells[index];
        if (index > 0 && index % grid->width == 0)
            cx_buffer_char(&text, '/');
        if (cell->type != CX_CELL_OPEN)
            cx_buffer_char(&text, cell->type == CX_CELL_BLOCK ? '#' : '_');
        else if (cell->letter == CX_REBUS ||
                 (cell->letter < 128 && cx_is_one_of((char)cell->letter, "#_?/[]")))
            cx_grid_write_cell(grid, index, NULL, &text);
        else
            cx_cell_write(grid, index, NULL, &text);
    }
    cx_set_aspects(cx_add_buffer(facts, "solution", &text), CX_SUMMARY | CX_DETAILS);
}

static void add_counts(const cx_crossword *crossword, cx_facts *facts)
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
    cx_headline("Words", cx_add_number(facts, "word_count", grid->slot_count));
    cx_headline("Across clues", cx_add_number(facts, "across_count", across));
    cx_headline("Down clues", cx_add_number(facts, "down_count", all - across));
    cx_headline("Blocks", cx_add_number(facts, "block_count", blocks));
    cx_headline("Empty cells", cx_add_number(facts, "empty_count", empty));
    cx_headline("Symmetry", cx_add_text(facts, "symmetry", cx_crossword_symmetry(grid)));
}

static void add_lengths(const cx_grid *grid, cx_facts *facts, cx_arena *arena)
{
    int total = 0, longest = 0;
    for (int slot = 0; slot < grid->slot_count; slot++) {
        int length = cx_slot_letter_count(grid, &grid->slots[slot]);
        total += length;
        longest = CX_MAX(longest, length);
    }
    int *counts = CX_NEW(arena, int, longest + 1);
    for (int slot = 0; counts && slot < grid->slot_count; slot++)
        counts[cx_slot_letter_count(grid, &grid->slots[slot])]++;
    cx_facts *lengths = cx_add_record(facts, "lengths");
    cx_buffer text = {0};
    for (int length = 0; counts && length <= longest; length++) {
        if (counts[length] == 0)
            continue;
        cx_add_number(lengths, cx_arena_printf(arena, "%d", length), counts[length]);
        cx_buffer_printf(&text, text.size > 0 ? ", %d of %d" : "%d of %d letters", counts[length],
                         length);
    }
    add_digest(facts, "lengths", "Lengths", &text);
    if (grid->slot_count > 0)
        cx_headline("Mean length",
                    cx_add_decimal(facts, "mean_length",
                                   (total * INT64_C(100) + grid->slot_count / 2) / grid->slot_count,
                                   2));
}

static int by_score_then_slot(const void *left, const void *right)
{
    const cx_answer *a = *(const cx_answer *const *)left, *b = *(const cx_answer *const *)right;
    return a->score != b->score ? a->score - b->score : (a > b) - (a < b);
}

static void add_scores(const cx_grid *grid, const cx_answers *answers, cx_facts *facts)
{
    int mean = cx_answers_mean_score(answers);
    if (mean != CX_UNLISTED)
        cx_headline("Mean score", cx_add_decimal(facts, "mean_score", mean, 1));
    cx_facts *scores = cx_add_record(facts, "scores");
    for (int slot = 0; slot < answers->count; slot++) {
        const cx_answer *answer = &answers->items[slot];
        if (answer->is_complete && answer->score == CX_UNLISTED)
            cx_add_text(scores, grid->slots[slot].name, NULL);
        else if (answer->is_complete)
            cx_add_number(scores, grid->slots[slot].name, answer->score);
    }
}

/* Spoils the order of `answers->sorted`. */
static void add_weakest(const cx_crossword *crossword, cx_answers *answers, cx_facts *facts)
{
    qsort(answers->sorted, (size_t)answers->complete_count, sizeof *answers->sorted,
          by_score_then_slot);
    cx_facts *weakest = cx_add_list(facts, "weakest");
    cx_buffer text = {0};
    for (int index = 0, shown = 0; index < answers->complete_count && shown < WEAKEST_SHOWN;
         index++) {
        const cx_answer *answer = answers->sorted[index];
        const char *name = crossword->grid.slots[answer - answers->items].name;
        if (answer->score == CX_UNLISTED || crossword->locked[answer - answers->items])
            continue;
        cx_facts *record = cx_add_record(weakest, NULL);
        cx_add_text(record, "slot", name);
        cx_add_text(record, "word", answer->text);
        cx_add_number(record, "score", answer->score);
        cx_buffer_printf(&text, "%s%s %s (%d)", shown++ > 0 ? ", " : "", name, answer->text,
                         answer->score);
    }
    add_digest(facts, "weakest", "Weakest", &text);
}

static void add_locked(const cx_crossword *crossword, cx_facts *facts)
{
    cx_facts *locked = cx_add_list(facts, "locked");
    cx_buffer text = {0};
    for (int slot = 0; slot < crossword->grid.slot_count; slot++) {
        if (!crossword->locked[slot])
            continue;
        cx_add_text(locked, NULL, crossword->grid.slots[slot].name);
        cx_buffer_printf(&text, "%s%s", text.size > 0 ? " " : "", crossword->grid.slots[slot].name);
    }
    add_digest(facts, "locked", "Locked", &text);

    cx_facts *cells = crossword->locked_cells ? cx_add_list(facts, "locked_cells") : NULL;
    for (int cell = 0; cells && cell < cx_grid_size(&crossword->grid); cell++)
        if (crossword->locked_cells[cell])
            cx_add_text(cells, NULL, cx_grid_cell_name(&crossword->grid, cell).text);
}

static void describe_clue(const cx_clue *clue, const cx_grid *grid, cx_facts *record)
{
    cx_add_text(record, "direction", cx_direction_name(clue->direction));
    cx_add_text(record, "number", clue->number);
    cx_add_text(record, "text", clue->text);
    if (clue->html)
        cx_add_text(record, "html", clue->html);
    if (clue->enumeration)
        cx_add_text(record, "enumeration", clue->enumeration);
    cx_facts *slots = cx_add_list(record, "slots");
    for (int index = 0; index < clue->slot_count; index++)
        cx_add_text(slots, NULL, grid->slots[clue->slots[index]].name);
    cx_facts *cells = cx_add_list(record, "cells");
    for (int index = 0; index < clue->cell_count; index++)
        cx_add_text(cells, NULL, cx_grid_cell_name(grid, clue->cells[index]).text);
}

bool cx_crossword_info(const cx_puzzle *puzzle, cx_facts *facts, cx_context *context)
{
    const cx_crossword *crossword = cx_as_crossword(puzzle);
    const cx_grid *grid = &crossword->grid;
    cx_answers answers;
    if (!cx_answers_read(&answers, grid, puzzle->labels, context) ||
        !cx_answers_score_if_able(&answers, context))
        return false;

    cx_headline("Width", cx_add_number(facts, "width", grid->width));
    cx_headline("Height", cx_add_number(facts, "height", grid->height));
    if (cx_wants(context, CX_DETAILS)) {
        cx_add_grid(facts, grid, NULL);
        if (cx_crossword_is_right_to_left(crossword))
            cx_add_flag(facts, "right_to_left", true);
        cx_facts *clues = cx_add_list(facts, "clues");
        for (int index = 0; index < crossword->clue_count; index++)
            describe_clue(&crossword->clues[index], grid, cx_add_record(clues, NULL));
    }
    add_solution(grid, facts);
    add_counts(crossword, facts);
    cx_grid_style style =
        context->options->given.style ? (cx_grid_style)context->options->style : cx_style_of(grid);
    cx_headline("Style", cx_add_text(facts, "style", cx_style_name(style)));
    add_lengths(grid, facts, context->arena);
    add_scores(grid, &answers, facts);
    add_weakest(crossword, &answers, facts);
    add_locked(crossword, facts);
    cx_crossword_add_faults(crossword, &answers, style, facts, context);
    cx_add_prose(facts, "\n");
    cx_add_diagram(facts, cx_grid_diagram(grid, NULL, CX_DIAGRAM_LETTERS, context));
    return true;
}
