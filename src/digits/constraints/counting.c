/* Counting circles: a value that stands in any of them stands in exactly that many. */
#include "digits/check.h"
#include "digits/draw.h"
#include "digits/model.h"

static void lower(const cx_constraint *circles, cx_model *model)
{
    uint64_t uses[CX_BOARD_MAX_SIZE];
    for (int value = 1; value <= model->board->size; value++)
        uses[value - 1] = cx_bit(0) | cx_bit(value);
    cx_model_cardinality(model, circles->cells, circles->cell_count, uses);
}

static void check(const cx_constraint *circles, cx_inspection *inspection)
{
    int counts[CX_BOARD_MAX_SIZE + 1] = {0}; /* of each value, and of blanks at 0 */
    for (int i = 0; i < circles->cell_count; i++)
        counts[inspection->values[circles->cells[i]]]++;
    for (const uint16_t *cell = circles->cells; cell < circles->cells + circles->cell_count;
         cell++) {
        int value = inspection->values[*cell], count = counts[value];
        if (value && (count > value || count + counts[0] < value))
            cx_report_violation(inspection, cell, 1,
                                "the %s in %s must stand in %d circle%s, but is in %d",
                                cx_board_symbol(inspection->board, value).text,
                                cx_board_cell_name(inspection->board, *cell).text, value,
                                cx_plural((uint64_t)value), count);
    }
}

/* Circles all look alike, so where there are several sets they are also listed. */
static void draw(cx_constraints sets, const cx_board *board, cx_figure *figure)
{
    for (const cx_constraint *set = sets.items; set < sets.items + sets.count; set++) {
        for (int i = 0; i < set->cell_count; i++)
            cx_draw_circle(&figure->picture, cx_inset(cx_board_square(board, set->cells[i]), 0.08),
                           0.025, CX_BLACK);
        if (sets.count > 1)
            cx_list_clue(figure, board, set,
                         cx_figure_say(figure, "Circles that are counted together"), "•");
    }
}

const cx_constraint_type cx_counting_type = {
    .name = "counting",
    .aliases = "countingcircles",
    .noun = "counting clue",
    .label = "counting circle",
    .example = "counting: r1c1 r2c3 r4c2",
    .sentence = "A digit in a thin black circle says how many such circles hold that digit.",
    .phrase = "A value in one of the counting circles, which start at {first}, stands in just that "
              "many of them",
    .geometry = CX_GEOMETRY_CELLS,
    .most_cells = CX_PRIMITIVE_MAX_CELLS,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_THIN_LINES,
    .draw = draw,
};
