/* Cages whose values may repeat: the four operations of calcudoku, and the plain sum. */
#include "digits/cage_outline.h"
#include "digits/check.h"
#include "digits/model.h"
#include "digits/placer.h"

enum {
    /* No number has over 1,600 divisors, so a product's automaton is then never too large. */
    MOST_FACTORS = CX_AUTOMATON_MAX_NODES / 2048,
    LARGEST_PLACED = 4,
};

/* ---- Sums ---- */

static void lower_sum(const cx_constraint *cage, cx_model *model)
{
    cx_model_sum(model, cage->cells, cage->cell_count, cage->number);
}

static void check_sum(const cx_constraint *cage, cx_inspection *inspection)
{
    cx_inspect_sum(inspection, cage, cage->cells, cage->cell_count, false);
}

/* ---- Products ---- */

/* The state is what the remaining cells must multiply to. */
static uint64_t divide_out(const void *data, uint64_t state, int place, int value)
{
    const cx_constraint *cage = data;
    uint64_t rest = state / (uint64_t)value;
    bool is_last = place == cage->cell_count - 1;
    return state % (uint64_t)value != 0 || (is_last && rest != 1) ? CX_REJECT : rest;
}

static void check_product(const cx_constraint *cage, cx_inspection *inspection)
{
    int64_t product = 1, most = 1;
    for (int i = 0; i < cage->cell_count; i++) {
        int value = inspection->values[cage->cells[i]];
        product = CX_MIN(product * CX_MAX(value, 1), INT64_C(1) << 32);
        most = CX_MIN(most * (value ? value : inspection->board->size), INT64_C(1) << 32);
    }
    if (cage->number % product != 0 || most < cage->number)
        cx_report_clue(inspection, cage, "cannot multiply to %d", cage->number);
}

/* ---- Differences and quotients, which are of the highest value and the lowest ---- */

static int highest_for(const cx_constraint *cage, int lowest)
{
    return cage->type == &cx_subtraction_type ? lowest + cage->number : lowest * cage->number;
}

/* The state has the lowest value so far in its second byte, and the highest in its first. */
static uint64_t widen_range(const void *data, uint64_t state, int place, int value)
{
    const cx_constraint *cage = data;
    int low = place == 0 ? value : CX_MIN((int)(state >> 8), value);
    int high = CX_MAX((int)(state & 0xFF), value), wanted = highest_for(cage, low);
    if (high > wanted || (high < wanted && place == cage->cell_count - 1))
        return CX_REJECT;
    return (uint64_t)low << 8 | (uint64_t)high;
}

static void check_range(const cx_constraint *cage, cx_inspection *inspection)
{
    int size = inspection->board->size, low = size, high = 1, blanks = 0;
    for (int i = 0; i < cage->cell_count; i++) {
        int value = inspection->values[cage->cells[i]];
        low = value ? CX_MIN(low, value) : low;
        high = CX_MAX(high, value);
        blanks += value == 0;
    }
    bool is_empty = blanks == cage->cell_count;
    for (int lowest = 1; lowest <= low; lowest++) {
        int highest = highest_for(cage, lowest);
        int missing = is_empty ? 1 + (highest > lowest) : (lowest < low) + (highest > high);
        if (highest >= high && highest <= size && missing <= blanks)
            return;
    }
    cx_report_clue(inspection, cage, "cannot have a %s of %d", cage->type->number_noun,
                   cage->number);
}

/* ---- Lowering those three ---- */

static cx_machine machine_of(const cx_constraint *cage)
{
    if (cage->type == &cx_multiplication_type)
        return (cx_machine){(uint64_t)cage->number, divide_out, cage};
    return (cx_machine){0, widen_range, cage};
}

static bool accepts_pair(const cx_model *model, int value, int next)
{
    cx_machine machine = machine_of(model->source);
    cx_move step = cx_board_step(model->board, model->source->cells[0], model->source->cells[1]);
    if (value == next && (step.down == 0 || step.right == 0))
        return false;
    uint64_t state = machine.step(machine.data, machine.start, 0, value);
    return state != CX_REJECT && machine.step(machine.data, state, 1, next) != CX_REJECT;
}

static void lower(const cx_constraint *cage, cx_model *model)
{
    cx_machine machine = machine_of(cage);
    if (cage->cell_count == 2)
        cx_model_relation(model, cage->cells, 2, accepts_pair);
    else
        cx_model_automaton(model, cage->cells, cage->cell_count, &machine);
}

const cx_constraint_type cx_sum_type = {
    .name = "sum",
    .aliases = "total",
    .traits = CX_HAS_CORNER_LABELS,
    .noun = "sum",
    .label = "sum cage",
    .example = "sum 23: r1c1 r1c2 r2c2 r2c3",
    .sentence = "The digits in a cage marked Σ add up to its number, and may repeat.",
    .phrase = "The sum of {cells} is {number}",
    .geometry = CX_GEOMETRY_AREA,
    .number_noun = "total",
    .number_use = CX_NUMBER_REQUIRED,
    .most_cells = CX_PRIMITIVE_MAX_CELLS,
    .lower = lower_sum,
    .check = check_sum,
    .layer = CX_LAYER_OUTLINES,
    .draw = cx_draw_cages,
};

/* ---- Generating ---- */

static void set_label(cx_constraint *cage, const cx_constraint_type *type, int number)
{
    cage->type = type;
    cage->number = number;
}

/* Pairs are mostly differences and quotients, which larger cages cannot be. */
static void label(cx_constraint *cage, const uint8_t *values, cx_clue_placer *placer)
{
    int sum = 0, product = 1, low = values[0], high = values[0];
    for (int i = 0; i < cage->cell_count; i++) {
        sum += values[i];
        product *= values[i];
        low = CX_MIN(low, values[i]);
        high = CX_MAX(high, values[i]);
    }
    uint32_t lot = cx_random_below(placer->random, 6);
    bool is_pair = cage->cell_count == 2;
    if (is_pair && lot > 0 && lot < 4 && high % low == 0)
        set_label(cage, &cx_division_type, high / low);
    else if (is_pair && lot < 3)
        set_label(cage, &cx_subtraction_type, high - low);
    else if (lot % 2 && cage->cell_count > 1)
        set_label(cage, &cx_multiplication_type, product);
    else
        set_label(cage, &cx_addition_type, sum);
}

static bool place(cx_clue_placer *placer)
{
    return cx_place_cages(placer, &(cx_cage_style){LARGEST_PLACED, .label = label});
}

const cx_constraint_type cx_addition_type = {
    .name = "cage+",
    .traits = CX_HAS_CORNER_LABELS,
    .noun = "addition cage",
    .example = "cage 7+: r1c1 r1c2",
    .sentence = "The digits in a + cage add up to its number, and may repeat.",
    .phrase = "The cage of {cells} adds up to {number}",
    .variant = "calcudoku",
    .geometry = CX_GEOMETRY_AREA,
    .number_noun = "sum",
    .number_use = CX_NUMBER_REQUIRED,
    .most_cells = CX_PRIMITIVE_MAX_CELLS,
    .lower = lower_sum,
    .check = check_sum,
    .layer = CX_LAYER_OUTLINES,
    .draw = cx_draw_cages,
    .place = place,
};

const cx_constraint_type cx_multiplication_type = {
    .name = "cage*",
    .aliases = "cagex cage× product",
    .traits = CX_HAS_CORNER_LABELS,
    .noun = "multiplication cage",
    .example = "cage 12*: r1c1 r1c2 r2c1",
    .sentence = "The digits in a × cage multiply to its number, and may repeat.",
    .variant = "calcudoku",
    .phrase = "The cage of {cells} multiplies to {number}",
    .geometry = CX_GEOMETRY_AREA,
    .number_noun = "product",
    .number_use = CX_NUMBER_REQUIRED,
    .largest_number = INT32_MAX,
    .most_cells = MOST_FACTORS,
    .lower = lower,
    .check = check_product,
    .layer = CX_LAYER_OUTLINES,
    .draw = cx_draw_cages,
};

const cx_constraint_type cx_subtraction_type = {
    .name = "cage-",
    .aliases = "cage− cage–",
    .traits = CX_HAS_CORNER_LABELS,
    .noun = "subtraction cage",
    .example = "cage 3-: r1c1 r1c2",
    .sentence = "In a − cage, the highest digit less the lowest is its number.",
    .variant = "calcudoku",
    .phrase = "The cage of {cells} has a difference of {number}",
    .geometry = CX_GEOMETRY_AREA,
    .number_noun = "difference",
    .number_use = CX_NUMBER_FROM_ZERO,
    .most_cells = CX_PRIMITIVE_MAX_CELLS,
    .lower = lower,
    .check = check_range,
    .layer = CX_LAYER_OUTLINES,
    .draw = cx_draw_cages,
};

const cx_constraint_type cx_division_type = {
    .name = "cage/",
    .aliases = "cage÷",
    .traits = CX_HAS_CORNER_LABELS,
    .noun = "division cage",
    .example = "cage 2/: r1c1 r1c2",
    .sentence = "In a ÷ cage, the highest digit divided by the lowest is its number.",
    .variant = "calcudoku",
    .phrase = "The cage of {cells} has a quotient of {number}",
    .geometry = CX_GEOMETRY_AREA,
    .number_noun = "quotient",
    .number_use = CX_NUMBER_REQUIRED,
    .most_cells = CX_PRIMITIVE_MAX_CELLS,
    .lower = lower,
    .check = check_range,
    .layer = CX_LAYER_OUTLINES,
    .draw = cx_draw_cages,
};
