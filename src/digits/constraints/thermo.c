/* A thermometer: values rise from its first cell, the bulb. */
#include "digits/argument.h"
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

static const char *argue_from_place(const cx_argument *step)
{
    static const char *const ORDINALS[] = {"first", "second",  "third",  "fourth", "fifth",
                                           "sixth", "seventh", "eighth", "ninth"};
    int count = step->primitive->count, after = count - 1 - step->target;
    if (step->most && !step->least)
        return cx_phrase(step->arena,
                         "{cell} has %d cell%s after it on a thermometer, so it {verdict}", after,
                         cx_plural((uint64_t)after));
    const char *place = step->target < (int)CX_COUNT_OF(ORDINALS)
                            ? ORDINALS[step->target]
                            : cx_phrase(step->arena, "number %d", step->target + 1);
    if (step->least && !step->most)
        return cx_phrase(step->arena, "{cell} is %s on a thermometer, so it {verdict}", place);
    return cx_phrase(step->arena, "{cell} is %s on a thermometer of %d cells, so it {verdict}",
                     place, count);
}

static const char *argue(const cx_argument *step)
{
    if (step->target >= 0 && step->fact_count == 0)
        return argue_from_place(step);
    bool is_above = step->target > step->fact;
    if (step->fact_count != 1 || !step->least == !step->most || !step->least == is_above)
        return NULL;
    int distance = is_above ? step->target - step->fact : step->fact - step->target;
    if (distance == 1)
        return is_above ? "{facts}, so {cell}, next on the thermometer, {verdict}"
                        : "{facts}, so {cell}, just before it on the thermometer, {verdict}";
    return cx_phrase(step->arena,
                     "{facts}, so {cell}, %d cells %s it on the thermometer, {verdict}", distance,
                     is_above ? "after" : "before");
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

static int shortfall(const uint8_t *values, int count, int size)
{
    (void)size;
    return values[count - 2] < values[count - 1] ? 0 : -1;
}

static bool place(cx_clue_placer *placer)
{
    return cx_place_lines(placer, &(cx_line_style){&cx_thermo_type, SHORTEST, LONGEST, shortfall});
}

const cx_constraint_type cx_thermo_type = {
    .name = "thermo",
    .aliases = "thermometer",
    .noun = "thermometer",
    .example = "thermo: r1c1 r1c2 r2c3",
    .sentence = "The digits on a thermometer rise from its bulb.",
    .phrase = "Values rise along the thermometer",
    .argue = argue,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_THICK_LINES,
    .draw = draw,
    .place = place,
};
