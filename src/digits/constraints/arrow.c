/* An arrow: its first cell, or a pill of several read as a number, is the sum of the rest. */
#include <limits.h>

#include "digits/argument.h"
#include "digits/lines.h"
#include "digits/looks.h"
#include "digits/placer.h"

enum {
    LONGEST_PILL = 4 /* no arrow is long enough to add up to five digits */
};

static int pill_of(const cx_constraint *arrow)
{
    return CX_MAX(arrow->number, 1);
}

/* A value above 9 is written with both its digits: 12 and then 3 read as 123. */
static int append(int number, int value)
{
    return number * (value > 9 ? 100 : 10) + value;
}

/* ---- Lowering ---- */

/* With such values in a pill, a cell has no fixed weight. */
static bool is_linear(const cx_constraint *arrow, const cx_board *board)
{
    return pill_of(arrow) == 1 || board->size <= 9;
}

typedef struct arrow_shape {
    int pill, count, size;
} arrow_shape;

/* The state is the pill's number so far, and then what is left of it. */
static uint64_t count_down(const void *data, uint64_t state, int place, int value)
{
    const arrow_shape *arrow = data;
    bool in_pill = place < arrow->pill;
    int next = in_pill ? append((int)state, value) : (int)state - value;
    int cells_left = arrow->count - (in_pill ? arrow->pill : place + 1);
    return next < 0 || next > cells_left * arrow->size ? CX_REJECT : (uint64_t)next;
}

static void lower(const cx_constraint *arrow, cx_model *model)
{
    arrow_shape shape = {pill_of(arrow), arrow->cell_count, model->board->size};
    if (!is_linear(arrow, model->board)) {
        cx_line_automaton(model, arrow, &(cx_machine){0, count_down, &shape});
        return;
    }
    int weights[CX_PRIMITIVE_MAX_CELLS];
    for (int i = shape.count - 1, place_value = 1; i >= 0; i--) {
        weights[i] = i < shape.pill ? -place_value : 1;
        place_value *= i < shape.pill ? 10 : 1;
    }
    cx_model_weighted_sum(model, arrow->cells, weights, shape.count, 0);
}

static bool validate(const cx_constraint *arrow, const cx_board *board, cx_place place,
                     cx_error *error)
{
    arrow_shape shape = {pill_of(arrow), arrow->cell_count, board->size};
    if (shape.pill > LONGEST_PILL)
        return cx_fail(error, place,
                       "an arrow's number says how many cells its pill has, from 1 to %d",
                       LONGEST_PILL);
    if (shape.count <= shape.pill)
        return cx_fail(error, place, "this arrow has no cells after its %s",
                       shape.pill > 1 ? "pill" : "circle");
    return is_linear(arrow, board) ||
           cx_line_automaton_fits(arrow, board, &(cx_machine){0, count_down, &shape}, place, error);
}

static const char *argue(const cx_argument *step)
{
    if (!is_linear(step->clue, step->board))
        return NULL;
    bool is_circle = pill_of(step->clue) == 1 && step->target >= 0 &&
                     step->primitive->cells[step->target] == step->clue->cells[0];
    if (!is_circle || !step->least == !step->most || step->clue->cell_count < 3)
        return "The arrow makes {equation}";
    return cx_phrase(step->arena,
                     "%s arrow's other cells add up to at %s %d, so its circle {cell} {verdict}",
                     step->has_facts ? "As {facts}, the" : "The", step->least ? "least" : "most",
                     step->least + step->most);
}

/* ---- Checking ---- */

static void check(const cx_constraint *arrow, cx_inspection *inspection)
{
    int pill = pill_of(arrow);
    cx_sum_range number = {0, 0};
    for (int i = 0; i < pill; i++) {
        cx_sum_range value = cx_sum_bounds(inspection, &arrow->cells[i], 1);
        number = (cx_sum_range){append(number.least, value.least), append(number.most, value.most)};
    }
    cx_sum_range sum = cx_sum_bounds(inspection, arrow->cells + pill, arrow->cell_count - pill);
    bool is_above = sum.least > number.most;
    if (is_above || sum.most < number.least)
        cx_report_violation(inspection, arrow->cells, arrow->cell_count,
                            "the arrow at %s adds up to %s, but its %s holds %s",
                            cx_board_cell_name(inspection->board, arrow->cells[0]).text,
                            cx_say_bound(inspection, sum, is_above), pill > 1 ? "pill" : "circle",
                            cx_say_bound(inspection, number, !is_above));
}

/* ---- Drawing ---- */

static bool reads_forwards(const cx_constraint *arrow)
{
    for (int i = 1; i < pill_of(arrow); i++)
        if (arrow->cells[i] < arrow->cells[i - 1])
            return false;
    return true;
}

static void describe(cx_constraints arrows, const cx_board *board, cx_prose *out)
{
    (void)board;
    bool has_circles = false, has_pills = false, has_numbers = false;
    for (int i = 0; i < arrows.count; i++) {
        has_circles |= pill_of(&arrows.items[i]) == 1;
        has_pills |= pill_of(&arrows.items[i]) > 1;
        has_numbers |= !reads_forwards(&arrows.items[i]);
    }
    if (!has_pills)
        cx_prose_say(out, cx_arrow_type.sentence);
    else
        CX_PROSE_SAYF(out,
                      "The digits along an arrow add up to the number in its %s, read from left to "
                      "right or downwards%s.",
                      cx_prose_part(out, has_circles ? "circle or pill" : "pill"),
                      has_numbers ? cx_prose_part(out, " unless small numbers give another order")
                                  : "");
}

/* The shaft leaves from the cell of the pill that is nearest to it. */
static int root_of(const cx_constraint *arrow, const cx_board *board)
{
    int next = arrow->cells[pill_of(arrow)], root = 0, least = INT_MAX;
    for (int i = 0; i < pill_of(arrow); i++) {
        int down = arrow->cells[i] / board->width - next / board->width;
        int across = arrow->cells[i] % board->width - next % board->width;
        if (down * down + across * across <= least) {
            least = down * down + across * across;
            root = arrow->cells[i];
        }
    }
    return root;
}

static void draw_pill(const cx_constraint *arrow, const cx_board *board, cx_figure *figure,
                      double gray)
{
    cx_draw_look(figure, board, arrow->cells, pill_of(arrow),
                 (cx_look){CX_STROKE_HOLLOW, .width = CX_CIRCLE_WIDTH, .gray = gray});
    for (int i = 0; i < pill_of(arrow) && !reads_forwards(arrow); i++)
        cx_draw_tag(figure, board, arrow->cells[i], arrow->cells[i],
                    (char[]){(char)('1' + i), '\0'});
}

static void draw(cx_constraints arrows, const cx_board *board, cx_figure *figure)
{
    for (const cx_constraint *arrow = arrows.items; arrow < arrows.items + arrows.count; arrow++) {
        int pill = pill_of(arrow), length = arrow->cell_count - pill;
        cx_look look = CX_THIN_LOOK(pill > 1 ? CX_END_HIDDEN : CX_END_CIRCLE, CX_END_ARROWHEAD);
        uint16_t shaft[CX_PRIMITIVE_MAX_CELLS] = {(uint16_t)root_of(arrow, board)};
        memcpy(shaft + 1, arrow->cells + pill, (size_t)length * sizeof *shaft);
        cx_draw_look(figure, board, shaft, length + 1, look);
        cx_list_if_skipping(figure, board, arrow, shaft, length + 1);
        if (pill > 1)
            draw_pill(arrow, board, figure, look.gray);
    }
}

/* ---- Generating ---- */

static int shortfall(const uint8_t *values, int count, int size)
{
    (void)size;
    int left = values[0];
    for (int i = 1; i < count; i++)
        left -= values[i];
    return left;
}

static bool place(cx_clue_placer *placer)
{
    return cx_place_lines(placer, &(cx_line_style){&cx_arrow_type, 3, 5, shortfall});
}

const cx_constraint_type cx_arrow_type = {
    .name = "arrow",
    .aliases = "arrowline",
    .noun = "arrow",
    .example = "arrow: r1c1 r1c2 r2c3",
    .sentence = "The digits along an arrow add up to the one in its circle.",
    .phrase = "The number at the start is the sum of the rest of the arrow",
    .argue = argue,
    .describe = describe,
    .number_noun = "pill length",
    .least_cells = 2,
    .most_cells = CX_PRIMITIVE_MAX_CELLS,
    .revisits = true,
    .validate = validate,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_THIN_LINES,
    .draw = draw,
    .place = place,
};
