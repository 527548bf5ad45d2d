/* Cells that are odd, and cells that are even. */
#include "digits/check.h"
#include "digits/draw.h"
#include "digits/model.h"

#define ODD_VALUES UINT64_C(0x5555555555555555)
#define GRAY 0.78

static void lower(const cx_constraint *clue, cx_model *model)
{
    for (int i = 0; i < clue->cell_count; i++)
        cx_model_restrict(model, clue->cells[i],
                          clue->type == &cx_odd_type ? ODD_VALUES : ~ODD_VALUES);
}

static void check(const cx_constraint *clue, cx_inspection *inspection)
{
    for (const uint16_t *cell = clue->cells; cell < clue->cells + clue->cell_count; cell++) {
        int value = inspection->values[*cell];
        if (value && value % 2 != (clue->type == &cx_odd_type))
            cx_report_violation(inspection, cell, 1, "%s must be %s, so it is not %s",
                                cx_board_cell_name(inspection->board, *cell).text, clue->type->name,
                                cx_board_symbol(inspection->board, value).text);
    }
}

static void draw(cx_constraints clues, const cx_board *board, cx_figure *figure)
{
    for (const cx_constraint *clue = clues.items; clue < clues.items + clues.count; clue++) {
        for (int i = 0; i < clue->cell_count; i++) {
            cx_rectangle square = cx_inset(cx_board_square(board, clue->cells[i]), 0.13);
            if (clue->type == &cx_odd_type)
                cx_draw_circle(&figure->picture, square, CX_FILL, GRAY);
            else
                cx_draw_rectangle(&figure->picture, square, CX_FILL, GRAY);
        }
    }
}

const cx_constraint_type cx_odd_type = {
    .name = "odd",
    .aliases = "odds",
    .noun = "odd clue",
    .label = "odd cell",
    .example = "odd: r1c1 r2c3",
    .sentence = "A digit in a grey circle is odd.",
    .phrase = "{first} is marked as odd",
    .variant = "odd-even",
    .geometry = CX_GEOMETRY_CELLS,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_THICK_LINES,
    .draw = draw,
};

const cx_constraint_type cx_even_type = {
    .name = "even",
    .aliases = "evens",
    .noun = "even clue",
    .label = "even cell",
    .example = "even: r1c1 r2c3",
    .sentence = "A digit in a grey square is even.",
    .phrase = "{first} is marked as even",
    .variant = "odd-even",
    .geometry = CX_GEOMETRY_CELLS,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_THICK_LINES,
    .draw = draw,
};
