/* A thermometer: values rise from its first cell, the bulb. */
#include "digits/check.h"
#include "digits/draw.h"
#include "digits/model.h"
#include "digits/placer.h"

#define GRAY 0.7

enum {
    SHORTEST = 3, /* that is generated */
    LONGEST = 7,
};

static bool rises(const cx_model *model, int value, int next)
{
    (void)model;
    return value < next;
}

static void lower(const cx_constraint *thermo, cx_model *model)
{
    cx_model_all_different(model, thermo->cells, thermo->cell_count);
    cx_model_relation(model, thermo->cells, thermo->cell_count, rises);
}

/* Each value must leave room for the cells before and after it, blank or not. */
static void check(const cx_constraint *thermo, cx_inspection *inspection)
{
    const cx_board *board = inspection->board;
    const uint16_t *cells = thermo->cells;
    cx_cell_string bulb = cx_board_cell_name(board, cells[0]);
    int count = thermo->cell_count;
    if (count > board->size)
        cx_report_violation(inspection, cells, count,
                            "the thermometer at %s has %d cells, but there are only %d values",
                            bulb.text, count, board->size);
    for (int i = 0, last = -1; i < count; i++) {
        int value = inspection->values[cells[i]];
        if (value == 0)
            continue;
        int earlier = last < 0 ? 0 : inspection->values[cells[last]];
        if (last >= 0 && value - earlier < i - last)
            cx_report_violation(
                inspection, (uint16_t[]){cells[last], cells[i]}, 2,
                "the thermometer at %s cannot rise from the %s in %s to the %s in %s", bulb.text,
                cx_board_symbol(board, earlier).text, cx_board_cell_name(board, cells[last]).text,
                cx_board_symbol(board, value).text, cx_board_cell_name(board, cells[i]).text);
        else if (value <= i || value + count - 1 - i > board->size)
            cx_report_violation(inspection, &cells[i], 1,
                                "the %s in %s is too %s for its place on the thermometer at %s",
                                cx_board_symbol(board, value).text,
                                cx_board_cell_name(board, cells[i]).text,
                                value <= i ? "low" : "high", bulb.text);
        last = i;
    }
}

static void draw(cx_constraints thermos, const cx_board *board, cx_figure *figure)
{
    for (int i = 0; i < thermos.count; i++) {
        cx_draw_path(figure, board, &thermos.items[i], 0.28, GRAY);
        cx_draw_disc(figure, board, thermos.items[i].cells[0], 0.8, GRAY);
    }
}

/* ---- Generating ---- */

/*
 * The free neighbour with the next value up, or -1. So that lines can be read, a step never turns
 * back from `heading`, and never slants between two used cells.
 */
static int next_up(const cx_clue_placer *placer, const bool *used, int cell, cx_move *heading)
{
    cx_move last = *heading;
    const cx_board *board = placer->board;
    const uint8_t *values = placer->solution;
    int best = -1;
    for (size_t side = 0; side < CX_COUNT_OF(cx_neighbours); side++) {
        cx_move move = cx_neighbours[side];
        int next = cx_board_move(board, cell, move);
        if (next < 0 || used[next] || move.down * last.down + move.right * last.right < 0 ||
            (used[cell + move.right] && used[next - move.right]))
            continue;
        if (values[next] > values[cell] && (best < 0 || values[next] < values[best])) {
            best = next;
            *heading = move;
        }
    }
    return best;
}

/* Climbs from random cells until about two cells in five are covered. */
static bool place(cx_clue_placer *placer)
{
    int cells = cx_board_cells(placer->board), covered = 0, count = 0;
    uint16_t *members = CX_NEW(placer->arena, uint16_t, (size_t)cells);
    cx_constraint *list = CX_NEW(placer->arena, cx_constraint, (size_t)cells / SHORTEST);
    if (!members || !list)
        return false;
    bool used[CX_BOARD_MAX_CELLS] = {false};
    for (int try = 0; try < 4 * cells && 5 * covered < 2 * cells; try++) {
        uint16_t *path = members + covered;
        int length = 0, cell = (int)cx_random_below(placer->random, (uint32_t)cells);
        for (cx_move heading = {0, 0}; cell >= 0 && !used[cell] && length < LONGEST;
             cell = next_up(placer, used, cell, &heading))
            used[path[length++] = (uint16_t)cell] = true;
        if (length >= SHORTEST) {
            list[count++] = (cx_constraint){&cx_thermo_type, .cell_count = length, .cells = path};
            covered += length;
        }
        for (int i = 0; length < SHORTEST && i < length; i++)
            used[path[i]] = false;
    }
    return count > 0 && cx_board_add(placer->board, (cx_constraints){list, count}, placer->arena);
}

const cx_constraint_type cx_thermo_type = {
    .name = "thermo",
    .aliases = "thermometer",
    .traits = CX_HAS_RELATIONS,
    .noun = "thermometer",
    .example = "thermo: r1c1 r1c2 r2c3",
    .sentence = "The digits on a thermometer rise from its bulb.",
    .phrase = "Values rise along the thermometer",
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_THICK_LINES,
    .draw = draw,
    .place = place,
};
