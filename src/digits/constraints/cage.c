/* A killer's cage: cells that all differ, and add up to its number if it has one. */
#include "digits/cage_outline.h"
#include "digits/check.h"
#include "digits/model.h"
#include "digits/placer.h"

enum {
    LARGEST_CAGE = 5 /* that is generated */
};

static bool validate(const cx_constraint *cage, const cx_board *board, cx_place place,
                     cx_error *error)
{
    return cage->cell_count <= board->size ||
           cx_fail(error, place, "the values in a cage differ, so it has at most %d cells",
                   board->size);
}

static void lower(const cx_constraint *cage, cx_model *model)
{
    cx_model_all_different(model, cage->cells, cage->cell_count);
    if (cage->number > 0)
        cx_model_sum(model, cage->cells, cage->cell_count, cage->number);
}

static void check(const cx_constraint *cage, cx_inspection *inspection)
{
    cx_inspect_distinct(inspection, cage->cells, cage->cell_count, "cage", 0);
    if (cage->number > 0)
        cx_inspect_sum(inspection, cage, cage->cells, cage->cell_count, true);
}

/* ---- Generating ---- */

static void label(cx_constraint *cage, const uint8_t *values, cx_clue_placer *placer)
{
    (void)placer;
    cage->type = &cx_cage_type;
    for (int i = 0; i < cage->cell_count; i++)
        cage->number += values[i];
}

static bool place(cx_clue_placer *placer)
{
    return cx_place_cages(placer, &(cx_cage_style){LARGEST_CAGE, .distinct = true, .label = label});
}

const cx_constraint_type cx_cage_type = {
    .name = "cage",
    .aliases = "killercage",
    .traits = CX_HAS_CORNER_LABELS,
    .noun = "cage",
    .label = "killer cage",
    .example = "cage 15: r1c3 r1c4 r1c5",
    .sentence = "The digits in a cage differ, and add up to its total.",
    .variant = "killer",
    .geometry = CX_GEOMETRY_AREA,
    .number_noun = "sum",
    .validate = validate,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_OUTLINES,
    .draw = cx_draw_cages,
    .place = place,
};
