/* A skyscraper clue: how many values of a row or column are higher than all those before them. */
#include "digits/check.h"
#include "digits/model.h"
#include "digits/outside.h"
#include "digits/placer.h"

/*
 * The state has the highest value so far in its second byte, and how many were seen in its first.
 * The values differ, so the highest of k cells is at least k.
 */
static uint64_t look_on(const void *data, uint64_t state, int place, int value)
{
    const cx_constraint *clue = data;
    int highest = (int)(state >> 8), seen = (int)(state & 0xFF) + (value > highest);
    if (value == highest)
        return CX_REJECT;
    highest = CX_MAX(highest, value);
    int higher = clue->cell_count - highest, unseen = clue->number - seen;
    if (highest <= place || unseen > higher || unseen < (higher > 0))
        return CX_REJECT;
    return (uint64_t)highest << 8 | (uint64_t)seen;
}

static void lower(const cx_constraint *clue, cx_model *model)
{
    cx_model_automaton(model, clue->cells, clue->cell_count, &(cx_machine){0, look_on, clue});
}

/* A blank may be seen or not. Only a value with no blank before it, or the top one, surely is. */
static void check(const cx_constraint *clue, cx_inspection *inspection)
{
    int size = inspection->board->size, highest = 0, least = 1, possible = 0, most = size;
    bool has_blank = false;
    for (int i = 0; i < size && highest < size; i++) {
        int value = inspection->values[clue->cells[i]];
        has_blank |= value == 0;
        possible += value == 0 || value > highest;
        least += value > highest && value < size && !has_blank;
        highest = CX_MAX(highest, value);
        most = CX_MIN(most, possible + size - highest);
    }
    const char *bound = least == most ? "" : clue->number < least ? "at least " : "at most ";
    if (clue->number < least || clue->number > most)
        cx_report_clue(inspection, clue, "sees %s%d, not %d", bound,
                       clue->number < least ? least : most, clue->number);
}

static int count_seen(const uint8_t *values, int count)
{
    int seen = 0;
    for (int i = 0, highest = 0; i < count; highest = CX_MAX(highest, values[i]), i++)
        seen += values[i] > highest;
    return seen;
}

/* An easy puzzle has all its clues. */
static bool place(cx_clue_placer *placer)
{
    placer->as_set = placer->gentle;
    return cx_place_outside(
        placer, &(cx_outside_style){&cx_skyscraper_type, CX_ALL_SIDES, .number = count_seen});
}

const cx_constraint_type cx_skyscraper_type = {
    .name = "skyscraper",
    .aliases = "skyscrapers towers",
    .traits = CX_HAS_OUTSIDE_CLUES,
    .noun = "skyscraper clue",
    .example = "skyscraper 3: r1c1-r1c9",
    .sentence = "A number outside the grid says how many digits are seen from there, where a "
                "higher one hides the lower ones behind it.",
    .phrase = "The clue beside {first} sees {number} of the skyscrapers in {line}",
    .describe = cx_describe_outside_clues,
    .geometry = CX_GEOMETRY_ROW_OR_COLUMN,
    .number_noun = "count",
    .number_use = CX_NUMBER_REQUIRED,
    .validate = cx_validate_row_or_column,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_OUTLINES,
    .draw = cx_draw_outside_clues,
    .place = place,
};
