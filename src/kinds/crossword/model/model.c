#include "kinds/crossword/model/model.h"

#include <stdlib.h>

#include "base/phrase.h"
#include "kinds/crossword/crossword.h"

cx_crossword *cx_crossword_new(const cx_grid *grid, const cx_labels *labels, cx_arena *arena)
{
    cx_crossword *crossword = CX_NEW(arena, cx_crossword, 1);
    bool *locked = CX_NEW(arena, bool, (size_t)grid->slot_count + 1);
    if (!crossword || !locked)
        return NULL;
    *crossword = (cx_crossword){
        .puzzle = {&cx_crossword_kind, labels ? labels : &cx_no_labels},
        .grid = *grid,
        .locked = locked,
    };
    return crossword;
}

void cx_clue_set_text(cx_clue *clue, cx_rich_text rich, cx_arena *arena)
{
    cx_list lines = {.arena = arena};
    for (cx_span rest = cx_span_of(cx_rich_text_plain(rich, arena)), line;
         cx_next_line(&rest, &line);)
        if (!cx_span_is_blank(line))
            cx_list_add(&lines, cx_phrase(arena, "%.*s", CX_SPAN_ARGS(cx_span_trim(line))));
    clue->text = cx_list_join(&lines, " ", " ");
    bool is_plain = !rich.styles && !strchr(rich.text, '\n');
    clue->html = is_plain ? NULL : cx_rich_text_write(rich, &cx_html_markup, arena);
}

cx_rich_text cx_clue_rich_text(const cx_clue *clue, cx_arena *arena)
{
    return clue->html ? cx_html_read(cx_span_of(clue->html), arena).rich
                      : (cx_rich_text){clue->text, NULL};
}

void cx_clue_join_enumeration(cx_clue *clue, const char *space, cx_arena *arena)
{
    if (!clue->enumeration)
        return;
    clue->text = cx_phrase(arena, "%s%s(%s)", clue->text, space, clue->enumeration);
    if (clue->html)
        clue->html = cx_phrase(arena, "%s%s(%s)", clue->html, space,
                               cx_escape_html(clue->enumeration, arena));
    clue->enumeration = NULL;
}

const char *cx_clue_usual_number(const cx_clue *clue, const cx_grid *grid, cx_arena *arena)
{
    if (clue->slot_count <= 1) {
        const char *number = clue->cell_count > 0 ? grid->cells[clue->cells[0]].number : NULL;
        return number ? number : "";
    }
    cx_buffer text = {0};
    for (int index = 0; index < clue->slot_count; index++) {
        const char *number = grid->cells[grid->slots[clue->slots[index]].first].number;
        if (number)
            cx_buffer_printf(&text, "%s%s", text.size > 0 ? "/" : "", number);
    }
    return cx_buffer_keep(&text, arena);
}

bool cx_clue_set_slots(cx_clue *clue, const cx_grid *grid, const int *slots, int count,
                       cx_arena *arena)
{
    int length = 0;
    for (int index = 0; index < count; index++)
        length += grid->slots[slots[index]].length;
    int *cells = CX_NEW(arena, int, length), *next = cells;
    for (int index = 0; cells && index < count; index++)
        for (int position = 0; position < grid->slots[slots[index]].length; position++)
            *next++ = cx_slot_cell(&grid->slots[slots[index]], position);
    return cells && cx_clue_set_cells(clue, grid, cells, length, arena);
}

/* The slot whose cells are the first of these, or CX_NO_SLOT. */
static int slot_at_front(const cx_grid *grid, const int *cells, int count)
{
    for (int direction = CX_ACROSS; direction <= CX_DOWN; direction++) {
        int index = grid->cells[cells[0]].slot[direction];
        if (index == CX_NO_SLOT || grid->slots[index].length > count)
            continue;
        const cx_slot *slot = &grid->slots[index];
        int position = 0;
        while (position < slot->length && cells[position] == cx_slot_cell(slot, position))
            position++;
        if (position == slot->length)
            return index;
    }
    return CX_NO_SLOT;
}

bool cx_clue_set_cells(cx_clue *clue, const cx_grid *grid, const int *cells, int count,
                       cx_arena *arena)
{
    int *own_cells = CX_NEW(arena, int, (size_t)count * 2 + 1);
    if (!own_cells)
        return false;
    int *slots = own_cells + count;
    for (int index = 0; index < count; index++)
        own_cells[index] = cells[index];
    clue->cells = own_cells;
    clue->cell_count = count;
    clue->slots = slots;
    clue->slot_count = 0;

    for (int done = 0; done < count;) {
        int slot = slot_at_front(grid, cells + done, count - done);
        if (slot == CX_NO_SLOT) {
            clue->slot_count = 0;
            break;
        }
        slots[clue->slot_count++] = slot;
        done += grid->slots[slot].length;
    }
    if (!clue->number && clue->slot_count > 0)
        clue->direction = grid->slots[slots[0]].direction;
    clue->number = clue->number ? clue->number : cx_clue_usual_number(clue, grid, arena);
    return clue->number != NULL;
}

bool cx_clues_fit(size_t count, size_t cell_count, cx_error *error)
{
    if (count > CX_MAX_CLUES)
        return cx_fail_limit(error, CX_NOWHERE, "there are more clues than the limit of %d",
                             CX_MAX_CLUES);
    if (cell_count > CX_MAX_CLUE_CELLS)
        return cx_fail_limit(error, CX_NOWHERE, "the clues' answers are past the limit of %d cells",
                             CX_MAX_CLUE_CELLS);
    return true;
}

typedef struct clue_rank {
    cx_direction direction;
    unsigned long number;
    size_t index;
} clue_rank;

static int by_rank(const void *first, const void *second)
{
    const clue_rank *a = first, *b = second;
    if (a->direction != b->direction)
        return a->direction == CX_ACROSS ? -1 : 1;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    return a->index < b->index ? -1 : a->index > b->index;
}

bool cx_crossword_set_clues(cx_crossword *crossword, const cx_clue *clues, size_t count,
                            cx_arena *arena)
{
    cx_clue *sorted = CX_NEW(arena, cx_clue, count + 1);
    clue_rank *ranks = CX_NEW(arena, clue_rank, count + 1);
    if (!sorted || !ranks)
        return false;
    /* Where some clues have letters or no label, as in a jigsaw, the order is the setter's. */
    bool numbered = true;
    for (size_t index = 0; index < count; index++)
        numbered &= clues[index].number && cx_is_digit(clues[index].number[0]);
    for (size_t index = 0; index < count; index++)
        ranks[index] = (clue_rank){clues[index].direction,
                                   numbered ? strtoul(clues[index].number, NULL, 10) : 0, index};
    qsort(ranks, count, sizeof *ranks, by_rank);
    for (size_t index = 0; index < count; index++)
        sorted[index] = clues[ranks[index].index];
    crossword->clues = sorted;
    crossword->clue_count = (int)count;
    return true;
}

const cx_clue **cx_crossword_clues_by_slot(const cx_crossword *crossword, cx_arena *arena)
{
    const cx_clue **found = CX_NEW(arena, const cx_clue *, (size_t)crossword->grid.slot_count + 1);
    for (int index = 0; found && index < crossword->clue_count; index++) {
        const cx_clue *clue = &crossword->clues[index];
        for (int part = 0; part < clue->slot_count; part++) {
            int slot = clue->slots[part];
            if (!found[slot] || (part == 0 && found[slot]->slots[0] != slot))
                found[slot] = clue;
        }
    }
    return found;
}

bool cx_crossword_is_complete(const cx_crossword *crossword)
{
    const cx_grid *grid = &crossword->grid;
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        if (cx_grid_is_open(grid, cell) && !grid->cells[cell].letter)
            return false;
    return true;
}

bool cx_crossword_has_locks(const cx_crossword *crossword)
{
    return crossword->locked_cells ||
           memchr(crossword->locked, true, (size_t)crossword->grid.slot_count) != NULL;
}

bool cx_crossword_is_locked(const cx_crossword *crossword, int cell)
{
    for (int direction = CX_ACROSS; direction <= CX_DOWN; direction++) {
        int slot = crossword->grid.cells[cell].slot[direction];
        if (slot != CX_NO_SLOT && crossword->locked[slot])
            return true;
    }
    return crossword->locked_cells && crossword->locked_cells[cell];
}

bool cx_crossword_lock(cx_crossword *crossword, cx_span name, cx_arena *arena)
{
    const cx_grid *grid = &crossword->grid;
    int slot = cx_grid_find_slot(grid, name), cell = cx_grid_find_cell(grid, name);
    if (slot != CX_NO_SLOT) {
        crossword->locked[slot] = true;
        return true;
    }
    if (cell < 0 ? !cx_span_is(name, "none") : !cx_grid_is_open(grid, cell))
        return false;
    if (!crossword->locked_cells)
        crossword->locked_cells = CX_NEW(arena, bool, (size_t)cx_grid_size(grid));
    if (crossword->locked_cells && cell >= 0)
        crossword->locked_cells[cell] = true;
    return true;
}

const char *cx_locked_names(const cx_crossword *crossword, cx_arena *arena)
{
    if (!cx_crossword_has_locks(crossword))
        return NULL;
    const cx_grid *grid = &crossword->grid;
    cx_list names = {.arena = arena};
    for (int slot = 0; slot < grid->slot_count; slot++)
        if (crossword->locked[slot])
            cx_list_add(&names, grid->slots[slot].name);
    for (int cell = 0; crossword->locked_cells && cell < cx_grid_size(grid); cell++)
        if (crossword->locked_cells[cell])
            cx_list_add(&names, cx_phrase(arena, "%s", cx_grid_cell_name(grid, cell).text));
    return names.count > 0 ? cx_list_join(&names, " ", " ") : "none";
}

const bool *cx_crossword_themes(const cx_crossword *crossword, cx_arena *arena)
{
    enum {
        SHORTEST_THEME = 8
    };
    const cx_grid *grid = &crossword->grid;
    if (cx_crossword_has_locks(crossword))
        return crossword->locked;
    bool *themes = CX_NEW(arena, bool, (size_t)grid->slot_count + 1);
    for (int slot = 0; themes && slot < grid->slot_count; slot++)
        themes[slot] = grid->slots[slot].length >= SHORTEST_THEME &&
                       cx_slot_is_complete(grid, &grid->slots[slot], NULL);
    return themes;
}

void cx_slot_mark(const cx_slot *slot, bool *cells)
{
    for (int position = 0; position < slot->length; position++)
        cells[cx_slot_cell(slot, position)] = true;
}

bool cx_crossword_is_right_to_left(const cx_crossword *crossword)
{
    const char *clue = crossword->clue_count > 0 ? crossword->clues[0].text : "";
    return cx_grid_is_right_to_left(&crossword->grid, cx_text_is_right_to_left(cx_span_of(clue)));
}
