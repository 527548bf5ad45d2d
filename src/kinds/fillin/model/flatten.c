/* Working a grid out from intersection rules. */
#include "kinds/fillin/model/model.h"

#include <limits.h>

typedef struct point {
    int row, column;
} point;

typedef struct flattening {
    const cx_fillin *fillin;
    point *starts; /* by slot */
    bool *reached;
    uint32_t *order; /* the slots as they were reached, so each group is a stretch of it */
    uint32_t reached_count;
    point next_origin; /* where the next group goes */
    int width, height;
} flattening;

static point along(point from, cx_direction direction, int steps)
{
    return direction == CX_DOWN ? (point){from.row + steps, from.column}
                                : (point){from.row, from.column + steps};
}

static point point_of(const flattening *state, cx_fillin_spot spot)
{
    return along(state->starts[spot.slot], state->fillin->slots[spot.slot].direction,
                 spot.position);
}

/* Places every slot that can be reached from this one. False if two crossings disagree. */
static bool spread_from(flattening *state, uint32_t first)
{
    const cx_fillin_slot *slots = state->fillin->slots;
    uint32_t next = state->reached_count;
    state->reached[first] = true;
    state->order[state->reached_count++] = first;
    for (; next < state->reached_count; next++) {
        uint32_t slot = state->order[next];
        for (int position = 0; position < slots[slot].length; position++) {
            cx_fillin_spot other = slots[slot].partners[position];
            point here = point_of(state, (cx_fillin_spot){slot, position});
            if (!state->reached[other.slot]) {
                state->reached[other.slot] = true;
                state->order[state->reached_count++] = other.slot;
                state->starts[other.slot] =
                    along(here, slots[other.slot].direction, -other.position);
            }
            point there = point_of(state, other);
            if (here.row != there.row || here.column != there.column)
                return false;
        }
    }
    return true;
}

/* Moves the latest group, which begins at order[first], to the next free place. */
static void place_group(flattening *state, uint32_t first)
{
    enum {
        USUAL_WIDTH = 30
    };
    point least = {INT_MAX, INT_MAX}, most = {INT_MIN, INT_MIN};
    for (uint32_t index = first; index < state->reached_count; index++) {
        uint32_t slot = state->order[index];
        point start = state->starts[slot];
        point end = point_of(state, (cx_fillin_spot){slot, state->fillin->slots[slot].length - 1});
        least = (point){CX_MIN(least.row, start.row), CX_MIN(least.column, start.column)};
        most = (point){CX_MAX(most.row, end.row), CX_MAX(most.column, end.column)};
    }
    int width = most.column - least.column + 1, height = most.row - least.row + 1;
    if (state->next_origin.column > 0 &&
        state->next_origin.column + width > CX_MAX(USUAL_WIDTH, state->width))
        state->next_origin = (point){state->height + 1, 0};
    for (uint32_t index = first; index < state->reached_count; index++) {
        point *start = &state->starts[state->order[index]];
        start->row += state->next_origin.row - least.row;
        start->column += state->next_origin.column - least.column;
    }
    state->width = CX_MAX(state->width, state->next_origin.column + width);
    state->height = CX_MAX(state->height, state->next_origin.row + height);
    state->next_origin.column += width + 1;
}

static bool place_slots(flattening *state)
{
    for (uint32_t slot = 0; slot < state->fillin->slot_count; slot++) {
        uint32_t first = state->reached_count;
        if (state->reached[slot])
            continue;
        if (!spread_from(state, slot))
            return false;
        place_group(state, first);
    }
    return state->width <= CX_GRID_MAX_SIDE && state->height <= CX_GRID_MAX_SIDE;
}

static int square_of(const flattening *state, uint32_t cell)
{
    point at = point_of(state, state->fillin->homes[cell]);
    return at.row * state->width + at.column;
}

/* False if two cells fall on one square, or the grid could not say all that the rules do. */
static bool mark_squares(const flattening *state, cx_grid *grid)
{
    const cx_fillin *fillin = state->fillin;
    for (int square = 0; square < cx_grid_size(grid); square++)
        grid->cells[square].type = CX_CELL_BLOCK;
    for (uint32_t cell = 0; cell < fillin->cell_count; cell++) {
        if (cx_grid_is_open(grid, square_of(state, cell)))
            return false;
        grid->cells[square_of(state, cell)].type = CX_CELL_OPEN;
    }
    for (uint32_t index = 0; index < fillin->given_count; index++) {
        cx_cell *square = &grid->cells[square_of(state, fillin->givens[index].cell)];
        if (square->letter && square->letter != fillin->givens[index].letter)
            return false;
        square->letter = fillin->givens[index].letter;
    }
    for (uint32_t index = 0; index < fillin->shaded_count; index++)
        cx_grid_shade(grid, square_of(state, fillin->shaded[index]));
    return grid->shaded_count == (int)fillin->shaded_count;
}

/* Finds each run's number in the rules. False if slots touch, and so make runs of their own. */
static bool match_runs(const flattening *state, const cx_grid *grid, int *numbers)
{
    const cx_fillin *fillin = state->fillin;
    if (grid->slot_count != (int)fillin->slot_count)
        return false;
    for (int run = 0; run < grid->slot_count; run++)
        numbers[run] = -1;
    for (const cx_fillin_slot *slot = fillin->slots; slot < fillin->slots + fillin->slot_count;
         slot++) {
        int run = grid->cells[square_of(state, slot->cells[0])].slot[slot->direction];
        if (run == CX_NO_SLOT || grid->slots[run].length != slot->length || numbers[run] >= 0)
            return false;
        numbers[run] = slot->number;
    }
    return true;
}

bool cx_fillin_flatten(cx_fillin *fillin, cx_arena *arena, cx_error *error)
{
    flattening state = {.fillin = fillin,
                        .starts = CX_NEW(arena, point, fillin->slot_count),
                        .reached = CX_NEW(arena, bool, fillin->slot_count),
                        .order = CX_NEW(arena, uint32_t, fillin->slot_count)};
    int *numbers = CX_NEW(arena, int, fillin->slot_count);
    if (!state.starts || !state.reached || !state.order || !numbers)
        return cx_fail_memory(error);
    if (!place_slots(&state))
        return true;

    cx_grid grid;
    if (!cx_grid_init(&grid, state.width, state.height, arena, error))
        return false;
    if (!mark_squares(&state, &grid))
        return true;
    if (!cx_grid_finish(&grid, arena))
        return cx_fail_memory(error);
    if (!match_runs(&state, &grid, numbers))
        return true;

    if (!cx_fillin_set_grid(fillin, &grid, arena, error))
        return false;
    for (uint32_t slot = 0; slot < fillin->slot_count; slot++)
        fillin->slots[slot].number = numbers[slot];
    return cx_fillin_finish(fillin, arena, error);
}
