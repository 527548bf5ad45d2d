/* The room that offered clues take up, and the clues that have fixed places. */
#include "digits/placer.h"

/*
 * `taken` has a spot for each cell, edge and corner of the board and of a margin around it, so the
 * spot between two cells is halfway between theirs.
 */
enum {
    INKED = 1,
    CAGED = 2
};

static int spots_across(const cx_board *board)
{
    return 2 * board->size + 3;
}

static int spot_of(const cx_board *board, int cell)
{
    return (2 * (cell / board->size) + 2) * spots_across(board) + 2 * (cell % board->size) + 2;
}

bool cx_placer_clear(cx_clue_placer *placer)
{
    size_t across = (size_t)spots_across(placer->board);
    if (!placer->taken)
        placer->taken = cx_arena_alloc(placer->arena, across * across);
    if (placer->taken)
        memset(placer->taken, 0, across * across);
    placer->offer_count = 0;
    return placer->taken;
}

bool cx_line_has_room(const cx_clue_placer *placer, int cell, int next)
{
    int from = spot_of(placer->board, cell), to = spot_of(placer->board, next);
    return !((placer->taken[to] | placer->taken[(from + to) / 2]) & INKED);
}

bool cx_is_caged(const cx_clue_placer *placer, int cell)
{
    return placer->taken[spot_of(placer->board, cell)] & CAGED;
}

static int list_spots(const cx_board *board, const cx_offered_clue *offer, int *spots)
{
    const uint16_t *cells = offer->clue.cells;
    if (offer->footprint == CX_AS_MARK || offer->footprint == CX_AS_OUTSIDE) {
        int first = spot_of(board, cells[0]), second = spot_of(board, cells[1]);
        spots[0] = offer->footprint == CX_AS_MARK ? (first + second) / 2 : 2 * first - second;
        return 1;
    }
    int count = offer->clue.cell_count;
    for (int i = 0; i < count; i++)
        spots[i] = spot_of(board, cells[i]);
    for (int i = 1; offer->footprint == CX_AS_LINE && i < offer->clue.cell_count; i++)
        spots[count++] = (spots[i - 1] + spots[i]) / 2;
    return count;
}

static bool take_room(cx_clue_placer *placer, const cx_offered_clue *offer)
{
    int spots[2 * CX_LONGEST_LINE], count = list_spots(placer->board, offer, spots);
    uint8_t layer = offer->footprint == CX_AS_CAGE ? CAGED : INKED;
    for (int i = 0; i < count; i++)
        if (placer->taken[spots[i]] & layer)
            return false;
    for (int i = 0; i < count; i++)
        placer->taken[spots[i]] |= layer;
    return true;
}

void cx_offer_again(cx_clue_placer *placer, const cx_offered_clue *offer)
{
    if (take_room(placer, offer))
        placer->offers[placer->offer_count++] = *offer;
}

void cx_offer_clue(cx_clue_placer *placer, cx_footprint footprint, cx_constraint clue)
{
    /* Otherwise the first variant of a mix would take all the margins, or cage every cell. */
    if (placer->mixed && (footprint == CX_AS_OUTSIDE || footprint == CX_AS_CAGE) &&
        cx_random_below(placer->random, 3) == 0)
        return;
    cx_offered_clue offer = {clue, footprint, .in_set = placer->as_set};
    if (!take_room(placer, &offer))
        return;
    offer.clue.cells =
        cx_arena_copy(placer->arena, clue.cells, (size_t)clue.cell_count * sizeof *clue.cells);
    if (offer.clue.cells)
        placer->offers[placer->offer_count++] = offer;
}

bool cx_place_marks(cx_clue_placer *placer, const cx_constraint_type *type,
                    bool (*fits)(const cx_constraint *mark, int first, int second), bool within)
{
    const cx_board *board = placer->board;
    const uint8_t *values = placer->solution;
    uint16_t pair[2];
    cx_constraint mark = {type, .cell_count = 2, .cells = pair};
    for (int side = 0; side < 2 * cx_board_cells(board); side++) {
        int cell = side / 2, next = cx_board_move(board, cell, cx_neighbours[2 + side % 2]);
        if (next < 0 || (within && cx_board_region(board, cell) != cx_board_region(board, next)))
            continue;
        bool forwards = fits(&mark, values[cell], values[next]);
        pair[!forwards] = (uint16_t)cell;
        pair[forwards] = (uint16_t)next;
        if (forwards || fits(&mark, values[next], values[cell]))
            cx_offer_clue(placer, CX_AS_MARK, mark);
    }
    return !placer->arena->failed;
}

static void offer_range(cx_clue_placer *placer, const cx_outside_style *style, int cell,
                        cx_move heading)
{
    uint16_t cells[CX_BOARD_MAX_SIZE] = {0};
    uint8_t values[CX_BOARD_MAX_SIZE];
    int count = 0;
    for (; cell >= 0; cell = cx_board_move(placer->board, cell, heading)) {
        values[count] = placer->solution[cell];
        cells[count++] = (uint16_t)cell;
    }
    /* One cell would be a given, and a main diagonal is seen from both its ends. */
    if (!style->slanting || (count > 1 && count < placer->board->size))
        cx_offer_clue(
            placer, CX_AS_OUTSIDE,
            (cx_constraint){style->type, style->number(values, count), count, .cells = cells});
}

bool cx_place_outside(cx_clue_placer *placer, const cx_outside_style *style)
{
    int size = placer->board->size;
    for (int side = 0; side < style->sides; side++) {
        cx_move out = cx_neighbours[side], heading = {-out.down, -out.right};
        if (style->slanting)
            heading = (cx_move){-out.down - out.right, out.down - out.right};
        int edge = out.down + out.right < 0 ? 0 : size - 1;
        for (int i = 0; i < size; i++)
            offer_range(placer, style, out.down ? edge * size + i : i * size + edge, heading);
    }
    return !placer->arena->failed;
}
