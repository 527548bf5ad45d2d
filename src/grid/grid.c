#include "grid/grid.h"

#include <inttypes.h>
#include <stdio.h>

bool cx_grid_init(cx_grid *grid, int64_t width, int64_t height, cx_arena *arena, cx_error *error)
{
    if (width < 1 || height < 1)
        return cx_fail(error, CX_NOWHERE, "the grid has no cells");
    if (width > CX_GRID_MAX_SIDE || height > CX_GRID_MAX_SIDE)
        return cx_fail_limit(error, CX_NOWHERE,
                             "the grid is %" PRId64 " by %" PRId64
                             " cells, but the limit is %d by %d",
                             width, height, CX_GRID_MAX_SIDE, CX_GRID_MAX_SIDE);
    *grid = (cx_grid){.width = (int)width, .height = (int)height};
    grid->cells = CX_NEW(arena, cx_cell, (size_t)cx_grid_size(grid));
    grid->shaded = CX_NEW(arena, int, (size_t)cx_grid_size(grid));
    return (grid->cells && grid->shaded) || cx_fail_memory(error);
}

bool cx_grid_copy(cx_grid *copy, const cx_grid *grid, cx_arena *arena)
{
    size_t size = (size_t)cx_grid_size(grid);
    *copy = *grid;
    copy->cells = cx_arena_copy(arena, copy->cells, size * sizeof(cx_cell));
    copy->shaded = cx_arena_copy(arena, copy->shaded, size * sizeof(int));
    return copy->cells && copy->shaded;
}

void cx_grid_shade(cx_grid *grid, int cell)
{
    if (!grid->cells[cell].shaded)
        grid->shaded[grid->shaded_count++] = cell;
    grid->cells[cell].shaded = true;
}

/* The flag of the bar on one side of a cell, or NULL at the grid's edge. */
static bool *bar_at(const cx_grid *grid, int cell, char side)
{
    int row = cell / grid->width, column = cell % grid->width;
    if (side == 'R' && column + 1 < grid->width)
        return &grid->cells[cell].bar[CX_ACROSS];
    if (side == 'B' && row + 1 < grid->height)
        return &grid->cells[cell].bar[CX_DOWN];
    if (side == 'L' && column > 0)
        return &grid->cells[cell - 1].bar[CX_ACROSS];
    if (side == 'T' && row > 0)
        return &grid->cells[cell - grid->width].bar[CX_DOWN];
    return NULL;
}

void cx_grid_add_bar(cx_grid *grid, int cell, char side)
{
    bool *bar = bar_at(grid, cell, side);
    if (bar)
        *bar = true;
}

bool cx_grid_has_bar(const cx_grid *grid, int cell, char side)
{
    const bool *bar = bar_at(grid, cell, side);
    return bar && *bar;
}

bool cx_cell_set_text(cx_cell *cell, cx_span text, cx_arena *arena)
{
    text = cx_span_trim(text);
    cx_span rest = text;
    cell->rebus = NULL;
    cell->letter = rest.size > 0 ? cx_char_upper(cx_next_composed(&rest)) : 0;
    if (rest.size == 0)
        return true;

    cx_buffer upper = {0};
    while (text.size > 0) {
        cx_char letter = cx_char_upper(cx_next_composed(&text));
        cx_buffer_unicode(&upper, letter < ' ' ? ' ' : letter);
    }
    cell->letter = CX_REBUS;
    cell->rebus = cx_buffer_keep(&upper, arena);
    return cell->rebus != NULL;
}

/* ---- Slots and numbers ---- */

static int step_of(const cx_grid *grid, cx_direction direction)
{
    return direction == CX_ACROSS ? 1 : grid->width;
}

static bool joins_next(const cx_grid *grid, int cell, cx_direction direction)
{
    bool at_edge = direction == CX_ACROSS ? cell % grid->width == grid->width - 1
                                          : cell / grid->width == grid->height - 1;
    return !at_edge && cx_grid_is_open(grid, cell) && !grid->cells[cell].bar[direction] &&
           cx_grid_is_open(grid, cell + step_of(grid, direction));
}

static void find_slots(cx_grid *grid, cx_direction direction)
{
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        grid->cells[cell].slot[direction] = CX_NO_SLOT;
    for (int cell = 0; cell < cx_grid_size(grid); cell++) {
        if (grid->cells[cell].slot[direction] != CX_NO_SLOT || !joins_next(grid, cell, direction))
            continue;
        cx_slot slot = {direction, cell, step_of(grid, direction), 1, NULL, 0};
        while (joins_next(grid, cx_slot_cell(&slot, slot.length - 1), direction))
            slot.length++;
        for (int position = 0; position < slot.length; position++)
            grid->cells[cx_slot_cell(&slot, position)].slot[direction] = grid->slot_count;
        grid->slots[grid->slot_count++] = slot;
    }
}

int cx_grid_neighbours(const cx_grid *grid, int cell, int neighbours[4])
{
    int count = 0;
    for (cx_direction direction = CX_ACROSS; direction <= CX_DOWN; direction++) {
        if (grid->cells[cell].slot[direction] == CX_NO_SLOT)
            continue;
        const cx_slot *slot = &grid->slots[grid->cells[cell].slot[direction]];
        if (cell != slot->first)
            neighbours[count++] = cell - slot->step;
        if (cell != cx_slot_cell(slot, slot->length - 1))
            neighbours[count++] = cell + slot->step;
    }
    return count;
}

/* Own numbers that turn out to be the usual ones are no longer counted as own. */
static bool number_cells(cx_grid *grid, cx_arena *arena)
{
    bool all_usual = true;
    int count = 0;
    for (int index = 0; index < cx_grid_size(grid); index++) {
        cx_cell *cell = &grid->cells[index];
        const char *usual = NULL;
        if (cx_grid_starts_slot(grid, index, CX_ACROSS) ||
            cx_grid_starts_slot(grid, index, CX_DOWN)) {
            usual = cx_arena_printf(arena, "%d", ++count);
            if (!usual)
                return false;
        }
        if (!grid->own_numbers)
            cell->number = usual;
        else if (usual && cell->number ? strcmp(usual, cell->number) != 0 : usual != cell->number)
            all_usual = false;
    }
    grid->own_numbers = !all_usual;
    return true;
}

/* A number can name a slot only if it is above those before it, which keeps names distinct. */
static bool name_slots(cx_grid *grid, cx_arena *arena)
{
    uint64_t highest[2] = {0, 0};
    for (int index = 0; index < grid->slot_count; index++) {
        cx_slot *slot = &grid->slots[index];
        const char *number = grid->cells[slot->first].number;
        char letter = "AD"[slot->direction];
        uint64_t value;
        if (number && cx_span_to_number(cx_span_of(number), &value) &&
            value > highest[slot->direction]) {
            highest[slot->direction] = value;
            slot->name = cx_arena_printf(arena, "%s%c", number, letter);
        } else {
            slot->name =
                cx_arena_printf(arena, "%s%c", cx_grid_cell_name(grid, slot->first).text, letter);
        }
        slot->rank = highest[slot->direction];
        if (!slot->name)
            return false;
    }
    return true;
}

bool cx_grid_finish(cx_grid *grid, cx_arena *arena)
{
    /* A slot has two cells or more, and a cell is in at most two slots. */
    grid->slots = cx_arena_alloc(arena, (size_t)cx_grid_size(grid) * sizeof(cx_slot));
    if (!grid->slots)
        return false;
    grid->slot_count = 0;
    find_slots(grid, CX_ACROSS);
    grid->across_count = grid->slot_count;
    find_slots(grid, CX_DOWN);
    return number_cells(grid, arena) && name_slots(grid, arena);
}

/* ---- Names ---- */

int cx_grid_find_cell(const cx_grid *grid, cx_span name)
{
    int row, column;
    if (!cx_parse_cell_name(name, &row, &column) || row >= grid->height || column >= grid->width)
        return -1;
    return row * grid->width + column;
}

/* Takes "A", "across", "D" or "down" off either end of a name, with what sets it apart. */
static bool take_direction(cx_span *name, cx_direction *direction)
{
    static const char *const words[] = {"across", "down", "ac", "dn", "a", "d"};
    for (size_t index = 0; index < CX_COUNT_OF(words); index++) {
        size_t size = strlen(words[index]);
        if (name->size <= size)
            continue;
        if (cx_span_is(cx_span_after(*name, name->size - size), words[index]))
            name->size -= size;
        else if (cx_span_starts_with(*name, words[index]))
            *name = cx_span_after(*name, size);
        else
            continue;
        *direction = index % 2 == 0 ? CX_ACROSS : CX_DOWN;
        cx_span rest = *name, more;
        return cx_next_token(&rest, " -", name) && !cx_next_token(&rest, " -", &more);
    }
    return false;
}

int cx_grid_find_slot(const cx_grid *grid, cx_span name)
{
    cx_direction direction;
    name = cx_span_trim(name);
    if (!take_direction(&name, &direction))
        return CX_NO_SLOT;
    int cell = cx_grid_find_cell(grid, name);
    if (cell >= 0)
        return grid->cells[cell].slot[direction];

    uint64_t number;
    if (!cx_span_to_number(name, &number) || number == 0)
        return CX_NO_SLOT;
    int low = direction == CX_ACROSS ? 0 : grid->across_count;
    int end = direction == CX_ACROSS ? grid->across_count : grid->slot_count;
    for (int high = end; low < high;) {
        int middle = (low + high) / 2;
        if (grid->slots[middle].rank < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low < end && grid->slots[low].rank == number ? low : CX_NO_SLOT;
}

cx_slot_string cx_slot_title(const cx_slot *slot)
{
    cx_slot_string title;
    snprintf(title.text, sizeof title.text, "%.*s-%s", (int)strlen(slot->name) - 1, slot->name,
             slot->direction == CX_ACROSS ? "Across" : "Down");
    return title;
}

const char *cx_direction_name(cx_direction direction)
{
    return direction == CX_ACROSS ? "across" : "down";
}

/* ---- Entries ---- */

bool cx_grid_is_right_to_left(const cx_grid *grid, bool otherwise)
{
    int lead = 0;
    for (const cx_cell *cell = grid->cells; cell < grid->cells + cx_grid_size(grid); cell++)
        if (cell->letter == CX_REBUS)
            lead += cx_text_is_right_to_left(cx_span_of(cell->rebus)) ? 1 : -1;
        else if (cell->letter >= 'A')
            lead += cx_char_is_right_to_left(cell->letter) ? 1 : -1;
    return lead == 0 ? otherwise : lead > 0;
}

int cx_slot_letter_count(const cx_grid *grid, const cx_slot *slot)
{
    int count = 0;
    for (int position = 0; position < slot->length; position++) {
        const cx_cell *cell = &grid->cells[cx_slot_cell(slot, position)];
        count += cell->letter == CX_REBUS ? (int)cx_text_length(cx_span_of(cell->rebus)) : 1;
    }
    return count;
}

bool cx_slot_is_complete(const cx_grid *grid, const cx_slot *slot, const cx_char *letters)
{
    for (int position = 0; position < slot->length; position++)
        if (!cx_grid_letter(grid, letters, cx_slot_cell(slot, position)))
            return false;
    return true;
}

void cx_cell_write(const cx_grid *grid, int cell, const cx_char *letters, cx_buffer *out)
{
    cx_char letter = cx_grid_letter(grid, letters, cell);
    if (letter == CX_REBUS)
        cx_buffer_text(out, grid->cells[cell].rebus);
    else
        cx_buffer_unicode(out, letter ? letter : '?');
}

void cx_slot_write(const cx_grid *grid, const cx_slot *slot, const cx_char *letters, cx_buffer *out)
{
    for (int position = 0; position < slot->length; position++)
        cx_cell_write(grid, cx_slot_cell(slot, position), letters, out);
}
