#include "formats/draft.h"

#include "formats/format.h"
#include "formats/text.h"

enum {
    MOST_LINKED = 32,
    MOST_EFFORT = 50000000,
};

cx_draft cx_draft_open(cx_context *context)
{
    return (cx_draft){.context = context, .arena = context->arena, .error = &context->error};
}

bool cx_draft_set_letters(cx_draft *draft, int cell, cx_span letters)
{
    if (letters.size > CX_FORMAT_MAX_REBUS)
        return cx_fail(draft->error, CX_NOWHERE, "the rebus in %s is past the limit of %d bytes",
                       cx_grid_cell_name(&draft->grid, cell).text, CX_FORMAT_MAX_REBUS);
    const char *line = cx_clean_line(letters, draft->arena);
    return (line && cx_cell_set_text(&draft->grid.cells[cell], cx_span_of(line), draft->arena)) ||
           cx_fail_memory(draft->error);
}

void cx_draft_number_cell(cx_draft *draft, int cell, cx_span number)
{
    const char *line = cx_clean_line(number, draft->arena);
    cx_span rest = cx_span_of(line ? line : ""), word;
    if (!cx_grid_is_open(&draft->grid, cell) || !cx_next_token(&rest, " ", &word))
        return;
    draft->grid.cells[cell].number =
        cx_arena_string(draft->arena, cx_text_clip(word, CX_NUMBER_MAX_SIZE));
    draft->grid.own_numbers = true;
}

bool cx_draft_finish_grid(cx_draft *draft)
{
    cx_grid *grid = &draft->grid;
    int shaded = grid->shaded_count;
    grid->shaded_count = 0;
    for (int index = 0; index < shaded; index++)
        if (cx_grid_is_open(grid, grid->shaded[index]))
            grid->shaded[grid->shaded_count++] = grid->shaded[index];

    for (cx_cell *cell = grid->cells; cell < grid->cells + cx_grid_size(grid); cell++) {
        if (cell->type != CX_CELL_OPEN)
            *cell = (cx_cell){.type = cell->type, .bar = {cell->bar[0], cell->bar[1]}};
    }
    return (!draft->arena->failed && cx_grid_finish(grid, draft->arena)) ||
           cx_fail_memory(draft->error);
}

/* ---- Paths ---- */

void cx_draft_path_cell(cx_draft *draft, int64_t row, int64_t column)
{
    const cx_grid *grid = &draft->grid;
    draft->effort++;
    if (row < 0 || row >= grid->height || column < 0 || column >= grid->width)
        return;
    int cell = (int)(row * grid->width + column);
    if (cx_grid_is_open(grid, cell) && CX_BUFFER_COUNT(&draft->path, int) <= CX_MAX_CLUE_CELLS)
        cx_buffer_add(&draft->path, &cell, sizeof cell);
}

static void path_from(cx_draft *draft, const cx_slot *slot, int first)
{
    int last = cx_slot_cell(slot, slot->length - 1);
    for (int cell = first; cell <= last; cell += slot->step)
        cx_draft_path_cell(draft, cell / draft->grid.width, cell % draft->grid.width);
}

void cx_draft_path_slot(cx_draft *draft, int slot)
{
    path_from(draft, &draft->grid.slots[slot], draft->grid.slots[slot].first);
}

static int cell_numbered(cx_draft *draft, cx_span number)
{
    int size = cx_grid_size(&draft->grid);
    for (int step = 0; step < size && draft->effort++ < MOST_EFFORT; step++) {
        int cell = (draft->last_found + step) % size;
        const char *own = draft->grid.cells[cell].number;
        if (own && own[0] == number.data[0] && cx_span_equal(cx_span_of(own), number))
            return draft->last_found = cell;
    }
    return -1;
}

static bool starts_at(const cx_grid *grid, int cell, cx_direction direction)
{
    int slot = grid->cells[cell].slot[direction];
    return slot != CX_NO_SLOT && grid->slots[slot].first == cell;
}

void cx_draft_path_number(cx_draft *draft, cx_direction direction, cx_span number)
{
    const cx_grid *grid = &draft->grid;

    /* In "2-3", the second number is where the entry ends. */
    const char *dash = cx_span_find_any(number, "-");
    cx_span rest = dash ? cx_span_between(number.data, dash) : number, part;
    for (int count = 0; count < MOST_LINKED && cx_next_token(&rest, " /,&+", &part); count++) {
        int cell = cell_numbered(draft, part);
        int slot = cell >= 0 ? grid->cells[cell].slot[direction] : cx_grid_find_slot(grid, part);
        if (cell >= 0 && count > 0 && !starts_at(grid, cell, direction) &&
            starts_at(grid, cell, !direction))
            slot = grid->cells[cell].slot[!direction];
        if (slot != CX_NO_SLOT)
            path_from(draft, &grid->slots[slot], cell >= 0 ? cell : grid->slots[slot].first);
    }
}

cx_direction cx_draft_path_direction(const cx_draft *draft)
{
    const int *cells = CX_BUFFER_ITEMS(&draft->path, int);
    bool down =
        CX_BUFFER_COUNT(&draft->path, int) > 1 && (cells[1] - cells[0]) % draft->grid.width == 0;
    return down ? CX_DOWN : CX_ACROSS;
}

/* ---- Clues ---- */

bool cx_draft_add_clue(cx_draft *draft, cx_direction direction, cx_span number, cx_span text,
                       cx_span enumeration)
{
    size_t count = CX_BUFFER_COUNT(&draft->path, int);
    draft->path.size = 0;
    draft->clue_cells += count;
    if (draft->effort >= MOST_EFFORT)
        return cx_fail(draft->error, CX_NOWHERE,
                       "this file is damaged: its clues do not fit its grid");
    if (!cx_clues_fit(CX_BUFFER_COUNT(&draft->clues, cx_clue) + 1, draft->clue_cells, draft->error))
        return false;

    cx_clue clue = {
        .number = number.size > 0 ? cx_clean_line(number, draft->arena) : NULL,
        .text = cx_clean_line(text, draft->arena),
        .enumeration = enumeration.size > 0 ? cx_clean_line(enumeration, draft->arena) : NULL,
    };
    bool placed = cx_clue_set_cells(&clue, &draft->grid, CX_BUFFER_ITEMS(&draft->path, int),
                                    (int)count, draft->arena);
    clue.direction = direction;
    cx_buffer_add(&draft->clues, &clue, sizeof clue);
    return (placed && clue.text && !draft->path.failed && !draft->clues.failed) ||
           cx_fail_memory(draft->error);
}

bool cx_draft_clue_slot(cx_draft *draft, int slot, cx_span text)
{
    cx_draft_path_slot(draft, slot);
    return cx_draft_add_clue(draft, draft->grid.slots[slot].direction, cx_span_of(""), text,
                             cx_span_of(""));
}

bool cx_format_emit(const cx_puzzle *puzzle, cx_buffer *text, cx_context *context)
{
    if (!puzzle || context->arena->failed)
        return cx_fail_memory(&context->error);
    cx_puzzle_write(puzzle, text);
    cx_buffer_text(text, "===\n");
    return !text->failed || cx_fail_memory(&context->error);
}

static const cx_puzzle *build(cx_draft *draft)
{
    cx_crossword *crossword = cx_crossword_new(&draft->grid, &draft->labels, draft->arena);
    if (!crossword ||
        !cx_crossword_set_clues(crossword, CX_BUFFER_ITEMS(&draft->clues, cx_clue),
                                CX_BUFFER_COUNT(&draft->clues, cx_clue), draft->arena))
        return NULL;
    cx_span rest = cx_span_of(draft->locked ? draft->locked : "");
    for (cx_span name; cx_next_token(&rest, " ,", &name);) {
        int slot = cx_grid_find_slot(&draft->grid, name);
        if (slot != CX_NO_SLOT)
            crossword->locked[slot] = true;
    }
    return &crossword->puzzle;
}

bool cx_draft_close(cx_draft *draft, bool ok, cx_buffer *text)
{
    ok = ok && cx_format_emit(build(draft), text, draft->context);
    cx_buffer_free(&draft->clues);
    cx_buffer_free(&draft->path);
    return ok;
}
