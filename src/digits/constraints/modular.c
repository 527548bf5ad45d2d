/*
 * Lines on which classes of values take turns: low, middle and high on an entropic line, and the
 * remainders on a modular one. Any stretch with as many cells as there are classes has one of each.
 */
#include "base/phrase.h"
#include "digits/argument.h"
#include "digits/lines.h"
#include "digits/looks.h"

enum {
    USUAL_PERIOD = 3
};

/* How many classes there are. */
static int period_of(const cx_constraint *line, const cx_board *board)
{
    (void)board;
    return line->number ? line->number : USUAL_PERIOD;
}

static int class_of(const cx_constraint *line, const cx_board *board, int value)
{
    return line->type == &cx_entropic_type ? (value - 1) * USUAL_PERIOD / board->size
                                           : value % period_of(line, board);
}

static bool are_alike(const cx_model *model, int value, int next)
{
    return class_of(model->source, model->board, value) ==
           class_of(model->source, model->board, next);
}

static bool are_unlike(const cx_model *model, int value, int next)
{
    return !are_alike(model, value, next);
}

/* Classes repeat with the period, so it is enough that those of the first stretch differ. */
static void lower(const cx_constraint *line, cx_model *model)
{
    int period = period_of(line, model->board), stretch = CX_MIN(period, line->cell_count);
    for (int i = 0; i < stretch; i++)
        for (int j = 0; j < i; j++)
            cx_relate_pair(model, line->cells[j], line->cells[i], are_unlike);
    for (int start = 0; start < stretch; start++) {
        uint16_t alike[CX_PRIMITIVE_MAX_CELLS];
        int count = 0;
        for (int i = start; i < line->cell_count; i += period)
            alike[count++] = line->cells[i];
        cx_model_relation(model, alike, count, are_alike);
    }
}

static const char *argue(const cx_argument *step)
{
    const uint64_t *followers = step->primitive->followers;
    if (!followers)
        return NULL;
    bool are_same = followers[0] & 1;
    if (step->clue->type == &cx_entropic_type)
        return are_same ? "The entropic line puts {cells} in the same third of the values"
                        : "The entropic line puts {cells} in different thirds of the values";
    return cx_phrase(step->arena, "The modular line gives {cells} %s on division by %d",
                     are_same ? "the same remainder" : "different remainders",
                     period_of(step->clue, step->board));
}

static void check(const cx_constraint *line, cx_inspection *inspection)
{
    const cx_board *board = inspection->board;
    bool is_entropic = line->type == &cx_entropic_type;
    cx_inspect_steps(inspection, line);
    for (int i = 0; i < line->cell_count; i++) {
        for (int j = i - 1; j >= 0; j--) {
            int value = inspection->values[line->cells[i]];
            int other = inspection->values[line->cells[j]];
            bool same = class_of(line, board, value) == class_of(line, board, other);
            if (value && other && same != ((i - j) % period_of(line, board) == 0))
                cx_report_pair(inspection, line->cells[j], line->cells[i],
                               "are %d apart along %s line, so they %s %s", i - j,
                               is_entropic ? "an entropic" : "a modular", same ? "cannot" : "must",
                               is_entropic ? "be in the same third of the values"
                                           : "have the same remainder");
        }
    }
}

static bool validate_entropic(const cx_constraint *line, const cx_board *board, cx_place place,
                              cx_error *error)
{
    return board->size >= period_of(line, board) ||
           cx_fail(error, place,
                   "an entropic line needs low, middle and high values, and this grid has only %d",
                   board->size);
}

static void describe_entropic(cx_constraints lines, const cx_board *board, cx_prose *out)
{
    const char *ranges[] = {"", "", ""};
    for (int first = 1, last = 1; first <= board->size; first = ++last) {
        int third = class_of(lines.items, board, first);
        while (last < board->size && class_of(lines.items, board, last + 1) == third)
            last++;
        ranges[third] =
            cx_phrase(&out->arena, last > first ? "%s–%s" : "%s",
                      cx_board_symbol(board, first).text, cx_board_symbol(board, last).text);
    }
    CX_PROSE_SAYF(out,
                  "Any three cells in a row on a dotted line hold a low digit (%s), a middle one "
                  "(%s) and a high one (%s).",
                  ranges[0], ranges[1], ranges[2]);
}

static void draw_entropic(cx_constraints lines, const cx_board *board, cx_figure *figure)
{
    cx_draw_looks(lines, board, figure, (cx_look){CX_STROKE_DOTTED, .width = 0.15, .gray = 0.58});
}

const cx_constraint_type cx_entropic_type = {
    .name = "entropic",
    .aliases = "entropy entropicline entropyline",
    .noun = "entropic line",
    .example = "entropic: r1c1 r1c2 r2c3",
    .sentence = "Any three cells in a row on a dotted line hold a low, a middle and a high digit.",
    .phrase = "Low, middle and high values take turns along the entropic line",
    .argue = argue,
    .describe = describe_entropic,
    .most_cells = CX_PRIMITIVE_MAX_CELLS,
    .revisits = true,
    .validate = validate_entropic,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_THIN_LINES,
    .draw = draw_entropic,
};

static void say_modular(int period, const char *tagged, cx_prose *out)
{
    if (period == 2)
        CX_PROSE_SAYF(out, "Odd and even digits alternate along a zigzag line%s.", tagged);
    else
        CX_PROSE_SAYF(out,
                      "Any %d digits in a row on a zigzag line%s have different remainders when "
                      "divided by %d.",
                      period, tagged, period);
}

static void describe_modular(cx_constraints lines, const cx_board *board, cx_prose *out)
{
    cx_describe_numbers(lines, board, out, period_of, say_modular);
}

static void draw_modular(cx_constraints lines, const cx_board *board, cx_figure *figure)
{
    cx_draw_looks(lines, board, figure, (cx_look){CX_STROKE_ZIGZAG, .width = 0.16, .gray = 0.55});
    cx_draw_numbers(lines, board, figure, period_of);
}

const cx_constraint_type cx_modular_type = {
    .name = "modular",
    .aliases = "modularline mod",
    .noun = "modular line",
    .example = "modular: r1c1 r1c2 r2c3",
    .sentence = "Remainders take turns along a zigzag line.",
    .phrase = "Remainders take turns along the modular line",
    .argue = argue,
    .describe = describe_modular,
    .number_noun = "modulus",
    .most_cells = CX_PRIMITIVE_MAX_CELLS,
    .revisits = true,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_THIN_LINES,
    .draw = draw_modular,
};
