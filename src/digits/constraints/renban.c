/* A renban line holds a run of consecutive values. A nabner line holds no two that are. */
#include <stdlib.h>

#include "digits/lines.h"
#include "digits/looks.h"
#include "digits/placer.h"

enum {
    LONGEST_PLACED = 5
};

/* Reports a line that is longer than `longest`. */
static bool inspect_length(const cx_constraint *line, cx_inspection *inspection, int longest)
{
    if (line->cell_count > longest)
        cx_report_violation(
            inspection, line->cells, line->cell_count,
            "the %s at %s has %d cells, but there are values for only %d", line->type->noun,
            cx_board_cell_name(inspection->board, line->cells[0]).text, line->cell_count, longest);
    return line->cell_count <= longest;
}

/* Reports the pairs of values whose difference is not from `least` to `most`. */
static void inspect_differences(const cx_constraint *line, cx_inspection *inspection, int least,
                                int most, const char *fault)
{
    cx_inspect_distinct(inspection, line->cells, line->cell_count, line->type->noun, 0);
    for (int i = 0; i < line->cell_count; i++) {
        for (int j = 0; j < i; j++) {
            int value = inspection->values[line->cells[i]];
            int other = inspection->values[line->cells[j]];
            if (value && other && (abs(value - other) < least || abs(value - other) > most))
                cx_report_pair(inspection, line->cells[j], line->cells[i], "%s %s of %d cells",
                               fault, line->type->noun, line->cell_count);
        }
    }
}

/* ---- Renban ---- */

static void lower_renban(const cx_constraint *line, cx_model *model)
{
    int count = line->cell_count, runs = model->board->size - count + 1;
    cx_model_all_different(model, line->cells, count);
    if (runs <= 1)
        return;
    uint64_t rows[CX_BOARD_MAX_SIZE * CX_BOARD_MAX_SIZE / 2];
    for (int run = 0; run < runs; run++)
        for (int i = 0; i < count; i++)
            rows[run * count + i] = cx_values_between(run + 1, run + count);
    cx_model_table(model, line->cells, count, rows, runs);
}

static void check_renban(const cx_constraint *line, cx_inspection *inspection)
{
    if (inspect_length(line, inspection, inspection->board->size))
        inspect_differences(line, inspection, 1, line->cell_count - 1, "are too far apart for a");
}

static void draw_renban(cx_constraints lines, const cx_board *board, cx_figure *figure)
{
    cx_draw_looks(lines, board, figure, (cx_look){CX_STROKE_SOLID, .width = 0.42, .gray = 0.77});
}

/* The values that are missing from the run. */
static int shortfall(const uint8_t *values, int count, int size)
{
    (void)size;
    uint64_t set = 0;
    for (int i = 0; i < count; i++)
        set |= cx_bit(values[i]);
    int span = cx_bits_last(set) - cx_bits_first(set) + 1;
    return cx_bits_count(set) < count || span > LONGEST_PLACED ? -1 : span - count;
}

static bool place(cx_clue_placer *placer)
{
    return cx_place_lines(placer, &(cx_line_style){&cx_renban_type, 3, LONGEST_PLACED, shortfall});
}

const cx_constraint_type cx_renban_type = {
    .name = "renban",
    .aliases = "renbanline",
    .noun = "renban line",
    .example = "renban: r1c1 r1c2 r2c3",
    .sentence = "A broad grey band holds consecutive digits, in any order.",
    .phrase = "The renban line makes {cells} a run of consecutive values",
    .lower = lower_renban,
    .check = check_renban,
    .layer = CX_LAYER_THICK_LINES,
    .draw = draw_renban,
    .place = place,
};

/* ---- Nabner ---- */

enum {
    LARGEST_WITH_TABLE = 9,
    MOST_SETS_WITH_GAPS = 35, /* of three values, on that board */
};

static int longest_nabner(const cx_board *board)
{
    return (board->size + 1) / 2;
}

static bool leave_a_gap(const cx_model *model, int value, int next)
{
    (void)model;
    return abs(value - next) > 1;
}

/* A row for each set of values with no two neighbours. */
static void lower_sets_with_gaps(const cx_constraint *line, cx_model *model)
{
    uint64_t rows[MOST_SETS_WITH_GAPS * LARGEST_WITH_TABLE], *next = rows;
    for (uint64_t set = 1; set < cx_bit(model->board->size); set++)
        if (!(set & set >> 1) && cx_bits_count(set) == line->cell_count)
            for (int i = 0; i < line->cell_count; i++)
                *next++ = set;
    cx_model_table(model, line->cells, line->cell_count, rows,
                   (int)(next - rows) / line->cell_count);
}

/* The pairs say it all, but the table sees more. */
static void lower_nabner(const cx_constraint *line, cx_model *model)
{
    if (line->cell_count > longest_nabner(model->board)) {
        cx_model_restrict(model, line->cells[0], 0);
        return;
    }
    cx_model_all_different(model, line->cells, line->cell_count);
    for (int i = 0; i < line->cell_count; i++)
        for (int j = 0; j < i; j++)
            cx_relate_pair(model, line->cells[j], line->cells[i], leave_a_gap);
    if (line->cell_count > 2 && model->board->size <= LARGEST_WITH_TABLE)
        lower_sets_with_gaps(line, model);
}

static void check_nabner(const cx_constraint *line, cx_inspection *inspection)
{
    if (inspect_length(line, inspection, longest_nabner(inspection->board)))
        inspect_differences(line, inspection, 2, inspection->board->size, "are consecutive on a");
}

static void draw_nabner(cx_constraints lines, const cx_board *board, cx_figure *figure)
{
    cx_draw_looks(lines, board, figure, (cx_look){CX_STROKE_HOLLOW, .width = 0.2, .gray = 0.4});
}

const cx_constraint_type cx_nabner_type = {
    .name = "nabner",
    .aliases = "nabnerline antirenban",
    .noun = "nabner line",
    .example = "nabner: r1c1 r1c2 r2c3",
    .sentence = "No two digits on a hollow line with no bulb are equal or consecutive.",
    .phrase = "On the nabner line, {cells} may not be equal or consecutive",
    .lower = lower_nabner,
    .check = check_nabner,
    .layer = CX_LAYER_THIN_LINES,
    .draw = draw_nabner,
};
