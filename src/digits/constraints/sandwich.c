/*
 * Sums of a stretch of a row or column whose ends the values decide: the sandwich, between the
 * lowest value and the highest, and the X-sum, whose first value is its length.
 *
 * Each is a table, with a row for each set of values that has the sum and each place for it. The
 * cells inside take the set, and the others its complement. Where that makes too many rows, it is
 * an automaton, which deduces less.
 */
#include "digits/check.h"
#include "digits/model.h"
#include "digits/outside.h"
#include "digits/placer.h"

enum {
    MAX_ROWS = 128
};

typedef struct stretch_table {
    const cx_constraint *clue;
    int size, row_count;
    void (*add_set)(struct stretch_table *table, uint64_t set);
    uint64_t rows[MAX_ROWS * CX_BOARD_MAX_SIZE];
} stretch_table;

/* A row with `inside` from `start` on for as many cells as it has values; or NULL if it is full. */
static uint64_t *add_row(stretch_table *table, uint64_t inside, int start, uint64_t outside)
{
    if (table->row_count++ >= MAX_ROWS)
        return NULL;
    uint64_t *row = table->rows + (table->row_count - 1) * table->size;
    for (int i = 0, end = start + cx_bits_count(inside); i < table->size; i++)
        row[i] = i >= start && i < end ? inside : outside;
    return row;
}

/* Adds each way to complete the set with values from `lowest` to `highest` that make `sum`. */
static void add_sets(stretch_table *table, uint64_t set, int lowest, int highest, int sum)
{
    if (sum == 0)
        table->add_set(table, set);
    for (int value = CX_MIN(highest, sum); value >= lowest && table->row_count <= MAX_ROWS &&
                                           (value + lowest) * (value - lowest + 1) / 2 >= sum;
         value--)
        add_sets(table, set | cx_bit(value - 1), lowest, value - 1, sum - value);
}

static void lower_table_or(const cx_machine *machine, const stretch_table *table, cx_model *model)
{
    if (table->row_count <= MAX_ROWS)
        cx_model_table(model, table->clue->cells, table->size, table->rows, table->row_count);
    else
        cx_model_automaton(model, table->clue->cells, table->size, machine);
}

/* ---- Sandwich ---- */

static void add_fillings(stretch_table *table, uint64_t filling)
{
    uint64_t crusts = cx_bit(0) | cx_bit(table->size - 1);
    int length = cx_bits_count(filling);
    for (int start = 1; start + length < table->size; start++) {
        uint64_t *row =
            add_row(table, filling, start, cx_bits_below(table->size) & ~filling & ~crusts);
        if (row)
            row[start - 1] = row[start + length] = crusts;
    }
}

/* Between the crusts, the state is INSIDE plus the sum so far. */
enum {
    BEFORE,
    AFTER,
    INSIDE
};

static uint64_t step_sandwich(const void *data, uint64_t state, int place, int value)
{
    const cx_constraint *clue = data;
    uint64_t full = INSIDE + (uint64_t)clue->number;
    if (value == 1 || value == clue->cell_count)
        state = state == BEFORE ? INSIDE : state == full ? AFTER : CX_REJECT;
    else if (state >= INSIDE)
        state += (uint64_t)value;
    return state > full || (place == clue->cell_count - 1 && state != AFTER) ? CX_REJECT : state;
}

static void lower_sandwich(const cx_constraint *clue, cx_model *model)
{
    stretch_table table = {clue, clue->cell_count, .add_set = add_fillings};
    add_sets(&table, 0, 2, table.size - 1, clue->number);
    lower_table_or(&(cx_machine){BEFORE, step_sandwich, clue}, &table, model);
}

static void check_sandwich(const cx_constraint *clue, cx_inspection *inspection)
{
    int size = clue->cell_count, crusts[2], found = 0, most = size * (size - 1) / 2 - 1;
    for (int i = 0; i < size && found < 2; i++)
        if (inspection->values[clue->cells[i]] == 1 || inspection->values[clue->cells[i]] == size)
            crusts[found++] = i;
    if (found == 2)
        cx_inspect_sum(inspection, clue, clue->cells + crusts[0] + 1, crusts[1] - crusts[0] - 1,
                       true);
    else if (clue->number > most)
        cx_report_clue(inspection, clue, "adds up to at most %d, not %d", most, clue->number);
}

/* ---- X-sum ---- */

static void add_opening(stretch_table *table, uint64_t set)
{
    uint64_t first = cx_bit(cx_bits_count(set) - 1);
    uint64_t *row =
        set & first ? add_row(table, set & ~first, 1, cx_bits_below(table->size) & ~set) : NULL;
    if (row)
        row[0] = first;
}

/*
 * The state has the sum that is still wanted, and in its first byte the cells that are left for it.
 * Only sums that so many different values can make are kept, so even a 36x36 board's is not too
 * large.
 */
static uint64_t step_xsum(const void *data, uint64_t state, int place, int value)
{
    const cx_constraint *clue = data;
    if (place > 0 && state == 0)
        return 0;
    int left = (place == 0 ? value : (int)(state & 0xFF)) - 1;
    int wanted = (place == 0 ? clue->number : (int)(state >> 8)) - value;
    int spread = left * (left - 1) / 2;
    if (wanted < left + spread || wanted > left * clue->cell_count - spread)
        return CX_REJECT;
    return (uint64_t)wanted << 8 | (uint64_t)left;
}

static void lower_xsum(const cx_constraint *clue, cx_model *model)
{
    stretch_table table = {clue, clue->cell_count, .add_set = add_opening};
    add_sets(&table, 0, 1, table.size, clue->number);
    lower_table_or(&(cx_machine){0, step_xsum, clue}, &table, model);
}

static void check_xsum(const cx_constraint *clue, cx_inspection *inspection)
{
    int length = inspection->values[clue->cells[0]];
    int most = clue->cell_count * (clue->cell_count + 1) / 2;
    if (length > 0)
        cx_inspect_sum(inspection, clue, clue->cells, length, true);
    else if (clue->number > most)
        cx_report_clue(inspection, clue, "adds up to at most %d, not %d", most, clue->number);
}

/* ---- Generating ---- */

static int sum_between_crusts(const uint8_t *values, int count)
{
    int sum = 0, crusts = 0;
    for (int i = 0; i < count; i++) {
        bool is_crust = values[i] == 1 || values[i] == count;
        sum += crusts == 1 && !is_crust ? values[i] : 0;
        crusts += is_crust;
    }
    return sum;
}

static bool place(cx_clue_placer *placer)
{
    placer->as_set = true;
    return cx_place_outside(placer, &(cx_outside_style){&cx_sandwich_type, CX_TOP_AND_LEFT,
                                                        .number = sum_between_crusts});
}

const cx_constraint_type cx_sandwich_type = {
    .name = "sandwich",
    .aliases = "sandwichsum",
    .traits = CX_HAS_OUTSIDE_CLUES,
    .noun = "sandwich",
    .example = "sandwich 8: r1c1-r1c9",
    .sentence = "A number outside the grid is the sum between the lowest digit and the highest in "
                "its row or column.",
    .phrase = "In {line}, the sandwich between 1 and {highest} adds up to {number}",
    .describe = cx_describe_outside_clues,
    .geometry = CX_GEOMETRY_ROW_OR_COLUMN,
    .number_noun = "sum",
    .number_use = CX_NUMBER_FROM_ZERO,
    .validate = cx_validate_row_or_column,
    .lower = lower_sandwich,
    .check = check_sandwich,
    .layer = CX_LAYER_OUTLINES,
    .draw = cx_draw_outside_clues,
    .place = place,
};

const cx_constraint_type cx_xsum_type = {
    .name = "xsum",
    .aliases = "xsums",
    .traits = CX_HAS_OUTSIDE_CLUES,
    .noun = "X-sum",
    .example = "xsum 27: r1c1-r1c9",
    .sentence = "A number outside the grid is the sum of the first X digits from there, where X is "
                "the first of them.",
    .phrase =
        "The X-sum makes {first} say how many cells of {line}, from that end, add up to {number}",
    .variant = "x-sum",
    .describe = cx_describe_outside_clues,
    .geometry = CX_GEOMETRY_ROW_OR_COLUMN,
    .number_noun = "total",
    .number_use = CX_NUMBER_REQUIRED,
    .validate = cx_validate_row_or_column,
    .lower = lower_xsum,
    .check = check_xsum,
    .layer = CX_LAYER_OUTLINES,
    .draw = cx_draw_outside_clues,
};
