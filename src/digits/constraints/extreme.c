/* Cells that are above, or below, each of their side neighbours that is not in the same clue. */
#include "digits/check.h"
#include "digits/draw.h"
#include "digits/model.h"

/* The neighbour on that side, if there is one and it is not in the clue; or else -1. */
static int outsider(const cx_constraint *clue, const cx_board *board, int cell, int side)
{
    int other = cx_board_move(board, cell, cx_neighbours[side]);
    for (int i = 0; i < clue->cell_count; i++)
        if (clue->cells[i] == other)
            return -1;
    return other;
}

static bool stands_out(const cx_model *model, int value, int next)
{
    return model->source->type == &cx_maximum_type ? value > next : value < next;
}

static void lower(const cx_constraint *clue, cx_model *model)
{
    for (const uint16_t *cell = clue->cells; cell < clue->cells + clue->cell_count; cell++) {
        for (int side = 0; side < 4; side++) {
            int other = outsider(clue, model->board, *cell, side);
            if (other >= 0)
                cx_model_relation(model, (uint16_t[]){*cell, (uint16_t)other}, 2, stands_out);
        }
    }
}

/* A blank is taken to be as far the right way as it can. */
static void check_pair(cx_inspection *inspection, int above, int below)
{
    const cx_board *board = inspection->board;
    int high = inspection->values[above], low = inspection->values[below];
    if ((high ? high : board->size) <= (low ? low : 1))
        cx_report_violation(inspection, (uint16_t[]){(uint16_t)above, (uint16_t)below}, 2,
                            "%s must be greater than %s", cx_board_cell_name(board, above).text,
                            cx_board_cell_name(board, below).text);
}

static void check(const cx_constraint *clue, cx_inspection *inspection)
{
    bool is_maximum = clue->type == &cx_maximum_type;
    for (const uint16_t *cell = clue->cells; cell < clue->cells + clue->cell_count; cell++) {
        for (int side = 0; side < 4; side++) {
            int other = outsider(clue, inspection->board, *cell, side);
            if (other >= 0)
                check_pair(inspection, is_maximum ? *cell : other, is_maximum ? other : *cell);
        }
    }
}

/* Each arrowhead points to the smaller value, as an inequality sign does. */
static void draw_cell(cx_figure *figure, const cx_board *board, const cx_constraint *clue, int cell)
{
    cx_rectangle square = cx_board_square(board, cell);
    double length = clue->type == &cx_maximum_type ? 0.08 : -0.08, start = 0.39 - length / 2;
    cx_draw_rectangle(&figure->picture, square, CX_FILL, CX_SHADE);
    for (int side = 0; side < 4; side++) {
        cx_move out = cx_neighbours[side];
        if (outsider(clue, board, cell, side) >= 0)
            cx_draw_chevron(&figure->picture,
                            (cx_rectangle){square.x + 0.5 + start * out.right,
                                           square.y + 0.5 + start * out.down, length * out.right,
                                           length * out.down},
                            0.03, CX_BLACK);
    }
}

static void draw(cx_constraints clues, const cx_board *board, cx_figure *figure)
{
    for (const cx_constraint *clue = clues.items; clue < clues.items + clues.count; clue++)
        for (int i = 0; i < clue->cell_count; i++)
            draw_cell(figure, board, clue, clue->cells[i]);
}

const cx_constraint_type cx_maximum_type = {
    .name = "maximum",
    .aliases = "max fortress",
    .noun = "maximum",
    .example = "maximum: r2c2",
    .sentence = "A shaded cell is greater than each neighbour that its arrowheads point to.",
    .variant = "fortress",
    .phrase = "The maximum {first} is above its neighbour {last}",
    .geometry = CX_GEOMETRY_CELLS,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_SHADING,
    .draw = draw,
};

const cx_constraint_type cx_minimum_type = {
    .name = "minimum",
    .aliases = "min",
    .noun = "minimum",
    .example = "minimum: r2c2",
    .sentence = "A shaded cell is less than each neighbour that its arrowheads point in from.",
    .variant = "fortress",
    .phrase = "The minimum {first} is below its neighbour {last}",
    .geometry = CX_GEOMETRY_CELLS,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_SHADING,
    .draw = draw,
};
