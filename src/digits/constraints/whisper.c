/* A whisper line: neighbours differ by at least its number. */
#include <stdlib.h>

#include "digits/argument.h"
#include "digits/lines.h"
#include "digits/looks.h"
#include "digits/placer.h"

static int gap_of(const cx_constraint *line, const cx_board *board)
{
    return line->number ? line->number : (board->size + 1) / 2;
}

static bool are_far_apart(const cx_model *model, int value, int next)
{
    return abs(value - next) >= gap_of(model->source, model->board);
}

static void lower(const cx_constraint *line, cx_model *model)
{
    cx_model_relation(model, line->cells, line->cell_count, are_far_apart);
}

static const char *argue(const cx_argument *step)
{
    return cx_phrase(step->arena, "Neighbours differ by at least %d along the whisper line",
                     gap_of(step->clue, step->board));
}

static void check(const cx_constraint *line, cx_inspection *inspection)
{
    const cx_board *board = inspection->board;
    int gap = gap_of(line, board);
    if (line->cell_count == 1)
        return;
    cx_inspect_steps(inspection, line);
    if (gap >= board->size)
        cx_report_violation(inspection, line->cells, line->cell_count,
                            "no two values differ by %d, as the whisper line at %s needs", gap,
                            cx_board_cell_name(board, line->cells[0]).text);
    for (int i = 0; i < line->cell_count; i++) {
        int cell = line->cells[i], value = inspection->values[cell];
        int earlier = i > 0 ? inspection->values[line->cells[i - 1]] : 0;
        if (value && earlier && abs(value - earlier) < gap)
            cx_report_pair(inspection, line->cells[i - 1], cell,
                           "differ by less than %d on a whisper line", gap);
        else if (value && value - gap < 1 && value + gap > board->size)
            cx_report_violation(inspection, &line->cells[i], 1,
                                "the %s in %s is on a whisper line, but no value differs from it "
                                "by %d",
                                cx_board_symbol(board, value).text,
                                cx_board_cell_name(board, cell).text, gap);
    }
}

static void say(int gap, const char *tagged, cx_prose *out)
{
    CX_PROSE_SAYF(out, "Neighbours on a dark grey line%s differ by at least %d.", tagged, gap);
}

static void describe(cx_constraints lines, const cx_board *board, cx_prose *out)
{
    cx_describe_numbers(lines, board, out, gap_of, say);
}

static void draw(cx_constraints lines, const cx_board *board, cx_figure *figure)
{
    cx_draw_looks(lines, board, figure, (cx_look){CX_STROKE_SOLID, .width = 0.15, .gray = 0.55});
    cx_draw_numbers(lines, board, figure, gap_of);
}

static int shortfall(const uint8_t *values, int count, int size)
{
    return 2 * abs(values[count - 1] - values[count - 2]) >= size ? 0 : -1;
}

static bool place(cx_clue_placer *placer)
{
    return cx_place_lines(placer, &(cx_line_style){&cx_whisper_type, 3, 8, shortfall});
}

const cx_constraint_type cx_whisper_type = {
    .name = "whisper",
    .aliases = "whispers whisperline germanwhisper germanwhispers",
    .noun = "whisper line",
    .example = "whisper: r1c1 r1c2 r2c3",
    .sentence = "Neighbours on a dark grey line are far apart.",
    .argue = argue,
    .describe = describe,
    .number_noun = "least difference",
    .revisits = true,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_THIN_LINES,
    .draw = draw,
    .place = place,
};
