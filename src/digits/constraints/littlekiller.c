/* A little killer: the sum along a diagonal, on which values may repeat. */
#include "digits/check.h"
#include "digits/model.h"
#include "digits/outside.h"
#include "digits/placer.h"

static void lower(const cx_constraint *clue, cx_model *model)
{
    cx_model_sum(model, clue->cells, clue->cell_count, clue->number);
}

static void check(const cx_constraint *clue, cx_inspection *inspection)
{
    cx_inspect_sum(inspection, clue, clue->cells, clue->cell_count, false);
}

static int add_up(const uint8_t *values, int count)
{
    int sum = 0;
    for (int i = 0; i < count; i++)
        sum += values[i];
    return sum;
}

static bool place(cx_clue_placer *placer)
{
    return cx_place_outside(
        placer, &(cx_outside_style){&cx_littlekiller_type, CX_ALL_SIDES, add_up, .slanting = true});
}

const cx_constraint_type cx_littlekiller_type = {
    .name = "littlekiller",
    .aliases = "littlekillersum lk",
    .traits = CX_HAS_OUTSIDE_CLUES,
    .noun = "little killer",
    .example = "littlekiller 6: r1c3-r3c1",
    .sentence = "A number with an arrow is the sum along that diagonal, where digits may repeat.",
    .phrase = "The little killer from {first} to {last} adds up to {number}",
    .geometry = CX_GEOMETRY_DIAGONAL,
    .number_noun = "sum",
    .number_use = CX_NUMBER_REQUIRED,
    .validate = cx_validate_diagonal,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_OUTLINES,
    .draw = cx_draw_outside_clues,
    .place = place,
};
