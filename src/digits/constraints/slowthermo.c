/* A slow thermometer: values never fall from its first cell, the bulb. */
#include "digits/lines.h"
#include "digits/looks.h"

static bool never_falls(const cx_model *model, int value, int next)
{
    (void)model;
    return value <= next;
}

static void lower(const cx_constraint *thermo, cx_model *model)
{
    cx_model_relation(model, thermo->cells, thermo->cell_count, never_falls);
}

static void check(const cx_constraint *thermo, cx_inspection *inspection)
{
    for (int i = 0, last = -1; i < thermo->cell_count; i++) {
        int cell = thermo->cells[i];
        if (inspection->values[cell] == 0)
            continue;
        if (last >= 0 && inspection->values[cell] < inspection->values[last])
            cx_report_pair(inspection, last, cell, "fall along the slow thermometer at %s",
                           cx_board_cell_name(inspection->board, thermo->cells[0]).text);
        last = cell;
    }
}

static void draw(cx_constraints lines, const cx_board *board, cx_figure *figure)
{
    cx_draw_looks(lines, board, figure,
                  (cx_look){CX_STROKE_HOLLOW, 0.3, 0.5, .start = CX_END_CIRCLE});
}

const cx_constraint_type cx_slowthermo_type = {
    .name = "slowthermo",
    .aliases = "slowthermometer",
    .noun = "slow thermometer",
    .example = "slowthermo: r1c1 r1c2 r2c3",
    .sentence = "The digits on a hollow thermometer rise or stay the same from its bulb.",
    .phrase = "Values never fall along the slow thermometer",
    .revisits = true,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_THIN_LINES,
    .draw = draw,
};
