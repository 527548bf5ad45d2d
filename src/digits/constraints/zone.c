/* A zone: a group of cells, beside the rows, columns and boxes, whose values all differ. */
#include "digits/check.h"
#include "digits/draw.h"
#include "digits/model.h"

static bool validate(const cx_constraint *zone, const cx_board *board, cx_place place,
                     cx_error *error)
{
    return zone->cell_count <= board->size ||
           cx_fail(error, place, "the values in a zone differ, so it has at most %d cells",
                   board->size);
}

static void lower(const cx_constraint *zone, cx_model *model)
{
    cx_model_all_different(model, zone->cells, zone->cell_count);
}

static void check(const cx_constraint *zone, cx_inspection *inspection)
{
    cx_inspect_distinct(inspection, zone->cells, zone->cell_count, "zone", 0);
}

/* Shading cannot tell one zone from another, so where there are several they are also listed. */
static void draw(cx_constraints zones, const cx_board *board, cx_figure *figure)
{
    for (const cx_constraint *zone = zones.items; zone < zones.items + zones.count; zone++) {
        for (int i = 0; i < zone->cell_count; i++)
            cx_draw_rectangle(&figure->picture, cx_board_square(board, zone->cells[i]), CX_FILL,
                              CX_SHADE);
        if (zones.count > 1)
            cx_list_clue(figure, board, zone, cx_figure_say(figure, "Zones"), "•");
    }
}

const cx_constraint_type cx_zone_type = {
    .name = "zone",
    .traits = CX_RELABELS,
    .noun = "zone",
    .example = "zone: r2c2 r2c5 r2c8",
    .sentence = "The digits in a shaded zone differ.",
    .geometry = CX_GEOMETRY_AREA,
    .validate = validate,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_SHADING,
    .draw = draw,
};
