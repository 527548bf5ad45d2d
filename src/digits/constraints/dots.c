/* Marks on the side between two cells: Kropki's white and black dots, X, V and inequality signs. */
#include <stdlib.h>

#include "base/phrase.h"
#include "digits/argument.h"
#include "digits/check.h"
#include "digits/draw.h"
#include "digits/model.h"
#include "digits/placer.h"

/* In cells. */
#define MARK_SIZE 0.3
#define DOT_SIZE 0.24

#define WHITE 1.0

static bool validate(const cx_constraint *mark, const cx_board *board, cx_place place,
                     cx_error *error)
{
    cx_move step = cx_board_step(board, mark->cells[0], mark->cells[1]);
    return abs(step.down) + abs(step.right) == 1 ||
           cx_fail(error, place, "%s and %s do not touch along a side, so no %s fits between them",
                   cx_board_cell_name(board, mark->cells[0]).text,
                   cx_board_cell_name(board, mark->cells[1]).text, mark->type->noun);
}

static int usual_number(const cx_constraint_type *type)
{
    return type == &cx_difference_type ? 1
           : type == &cx_ratio_type    ? 2
           : type == &cx_x_type        ? 10
                                       : 5;
}

/* Its difference, ratio or sum. */
static int number_of(const cx_constraint *mark)
{
    return mark->number ? mark->number : usual_number(mark->type);
}

/* Cells that share a side share a row or a column, so equal values never fit. */
static bool fits(const cx_constraint *mark, int first, int second)
{
    int low = CX_MIN(first, second), high = CX_MAX(first, second);
    if (mark->type == &cx_greater_type)
        return first > second;
    if (mark->type == &cx_difference_type)
        return high - low == number_of(mark);
    if (mark->type == &cx_ratio_type)
        return low < high && high == low * number_of(mark);
    return low < high && low + high == number_of(mark);
}

static bool holds(const cx_model *model, int value, int next)
{
    return fits(model->source, value, next);
}

static void lower(const cx_constraint *mark, cx_model *model)
{
    cx_model_relation(model, mark->cells, 2, holds);
    if (mark->type == &cx_x_type || mark->type == &cx_v_type)
        cx_model_sum(model, mark->cells, 2, number_of(mark));
}

static const char *argue(const cx_argument *step)
{
    const cx_constraint *mark = step->clue;
    int number = number_of(mark);
    if (step->target >= 0 && step->fact_count == 1 && number == usual_number(mark->type))
        return cx_phrase(step->arena, "{facts}, so across the %s {cell} {verdict}",
                         mark->type->noun);
    if (mark->type == &cx_difference_type)
        return cx_phrase(step->arena, "The white dot makes {cells} differ by %d", number);
    if (mark->type != &cx_ratio_type)
        return cx_phrase(step->arena, "The %s makes {cells} add up to %d", mark->type->noun,
                         number);
    return cx_phrase(step->arena, "The black dot makes one of {cells} %s the other",
                     number == 2 ? "twice" : cx_phrase(step->arena, "%d times", number));
}

static void check(const cx_constraint *mark, cx_inspection *inspection)
{
    const cx_board *board = inspection->board;
    int first = inspection->values[mark->cells[0]], second = inspection->values[mark->cells[1]];
    for (int one = first ? first : 1; one <= (first ? first : board->size); one++)
        for (int other = second ? second : 1; other <= (second ? second : board->size); other++)
            if (fits(mark, one, other))
                return;
    cx_report_violation(inspection, mark->cells, 2, "the %s between %s and %s %s%s%s%s",
                        mark->type->noun, cx_board_cell_name(board, mark->cells[0]).text,
                        cx_board_cell_name(board, mark->cells[1]).text,
                        first || second ? "does not allow " : "fits no values",
                        first ? cx_board_symbol(board, first).text : "",
                        first && second ? " and " : "",
                        second ? cx_board_symbol(board, second).text : "");
}

/* ---- Wording and drawing ---- */

static bool is_numbered(const cx_constraint *dot)
{
    return number_of(dot) != usual_number(dot->type);
}

static void describe(cx_constraints dots, const cx_board *board, cx_prose *out)
{
    (void)board;
    int numbered = 0;
    for (int i = 0; i < dots.count; i++)
        numbered += is_numbered(&dots.items[i]);
    if (numbered < dots.count)
        cx_prose_say(out, dots.items->type->sentence);
    const char *instead = numbered < dots.count ? cx_prose_part(out, " instead") : "";
    if (numbered > 0 && dots.items->type == &cx_ratio_type)
        CX_PROSE_SAYF(out, "A number in a black dot is the ratio between its two digits%s.",
                      instead);
    else if (numbered > 0)
        CX_PROSE_SAYF(out, "A number in a white dot is the difference between its two digits%s.",
                      instead);
}

/* The square that a mark fills. Those that share a side stand in a row along it. */
static cx_rectangle spot_of(const cx_constraint *mark, const cx_board *board)
{
    const uint16_t *cells = mark->cells;
    int before = 0, after = 0;
    for (int i = 0; i < board->constraints.count; i++) {
        const cx_constraint *other = &board->constraints.items[i];
        if (other->type->check == check &&
            other->cells[0] + other->cells[1] == cells[0] + cells[1] &&
            (other->cells[0] == cells[0] || other->cells[0] == cells[1])) {
            before += other < mark;
            after += other > mark;
        }
    }
    double shift = (before - after) * CX_MIN(MARK_SIZE, 1.0 / (before + after + 1)) / 2;
    cx_move step = cx_board_step(board, cells[0], cells[1]);
    cx_rectangle cell = cx_board_square(board, cells[0]);
    return cx_square_around(cell.x + 0.5 + step.right / 2.0 + (step.down ? shift : 0),
                            cell.y + 0.5 + step.down / 2.0 + (step.right ? shift : 0), MARK_SIZE);
}

static void draw_dot(cx_drawing *picture, const cx_constraint *dot, cx_rectangle spot)
{
    double gray = dot->type == &cx_ratio_type ? CX_BLACK : WHITE;
    if (!is_numbered(dot))
        spot = cx_inset(spot, (MARK_SIZE - DOT_SIZE) / 2);
    cx_draw_circle(picture, spot, CX_FILL, gray);
    cx_draw_circle(picture, spot, 0.025, CX_BLACK);
    if (is_numbered(dot))
        cx_draw_text(picture, cx_inset(spot, 0.03),
                     cx_span_of(cx_phrase(picture->arena, "%d", dot->number)),
                     (cx_type){0.23, CRUXEL_FONT_BOLD, CRUXEL_ALIGN_CENTER, WHITE - gray});
}

/* A letter or a sign, in a gap of the ruling. */
static void draw_sign(cx_drawing *picture, const cx_constraint *mark, cx_rectangle spot,
                      cx_move step)
{
    cx_draw_circle(picture, spot, CX_FILL, WHITE);
    if (mark->type == &cx_greater_type)
        cx_draw_chevron(picture,
                        (cx_rectangle){spot.x + MARK_SIZE / 2 - 0.06 * step.right,
                                       spot.y + MARK_SIZE / 2 - 0.06 * step.down, 0.12 * step.right,
                                       0.12 * step.down},
                        0.04, CX_BLACK);
    else
        cx_draw_text(picture, spot, cx_span_of(mark->type->noun),
                     (cx_type){MARK_SIZE, CRUXEL_FONT_BOLD, CRUXEL_ALIGN_CENTER, CX_BLACK});
}

static void draw(cx_constraints marks, const cx_board *board, cx_figure *figure)
{
    for (const cx_constraint *mark = marks.items; mark < marks.items + marks.count; mark++) {
        if (mark->type->number_noun)
            draw_dot(&figure->picture, mark, spot_of(mark, board));
        else
            draw_sign(&figure->picture, mark, spot_of(mark, board),
                      cx_board_step(board, mark->cells[0], mark->cells[1]));
    }
}

/* ---- Generating ---- */

static bool place_dots(cx_clue_placer *placer)
{
    return cx_place_marks(placer, &cx_ratio_type, fits, false) &&
           cx_place_marks(placer, &cx_difference_type, fits, false);
}

static bool place_xv(cx_clue_placer *placer)
{
    return cx_place_marks(placer, &cx_x_type, fits, false) &&
           cx_place_marks(placer, &cx_v_type, fits, false);
}

/* A sudoku has every sign within its boxes, and a futoshiki only those that it needs. */
static bool place_signs(cx_clue_placer *placer)
{
    placer->as_set = cx_board_is_divided(placer->board);
    return cx_place_marks(placer, &cx_greater_type, fits, placer->as_set);
}

const cx_constraint_type cx_difference_type = {
    .name = "difference",
    .aliases = "white whitedot consecutive",
    .noun = "white dot",
    .example = "difference: r1c1 r1c2",
    .sentence = "Two digits with a white dot between them are consecutive.",
    .variant = "kropki",
    .argue = argue,
    .describe = describe,
    .geometry = CX_GEOMETRY_SIDE,
    .number_noun = "difference",
    .least_cells = 2,
    .most_cells = 2,
    .validate = validate,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_OUTLINES,
    .draw = draw,
    .place = place_dots,
};

const cx_constraint_type cx_ratio_type = {
    .name = "ratio",
    .aliases = "black blackdot",
    .noun = "black dot",
    .example = "ratio: r1c1 r1c2",
    .sentence = "Of two digits with a black dot between them, one is double the other.",
    .variant = "kropki",
    .argue = argue,
    .describe = describe,
    .geometry = CX_GEOMETRY_SIDE,
    .number_noun = "ratio",
    .least_cells = 2,
    .most_cells = 2,
    .validate = validate,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_OUTLINES,
    .draw = draw,
};

const cx_constraint_type cx_x_type = {
    .name = "x",
    .noun = "X",
    .example = "x: r1c1 r1c2",
    .sentence = "Two digits with an X between them add up to 10.",
    .variant = "xv",
    .argue = argue,
    .geometry = CX_GEOMETRY_SIDE,
    .least_cells = 2,
    .most_cells = 2,
    .validate = validate,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_OUTLINES,
    .draw = draw,
    .place = place_xv,
};

const cx_constraint_type cx_v_type = {
    .name = "v",
    .noun = "V",
    .example = "v: r1c1 r1c2",
    .sentence = "Two digits with a V between them add up to 5.",
    .variant = "xv",
    .argue = argue,
    .geometry = CX_GEOMETRY_SIDE,
    .least_cells = 2,
    .most_cells = 2,
    .validate = validate,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_OUTLINES,
    .draw = draw,
};

const cx_constraint_type cx_greater_type = {
    .name = "greater",
    .aliases = "greaterthan inequality",
    .noun = "inequality sign",
    .example = "greater: r1c1 r1c2",
    .sentence = "An inequality sign points to the smaller digit.",
    .phrase = "The sign makes {first} greater than {last}",
    .geometry = CX_GEOMETRY_SIDE,
    .least_cells = 2,
    .most_cells = 2,
    .validate = validate,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_OUTLINES,
    .draw = draw,
    .place = place_signs,
};
