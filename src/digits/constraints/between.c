/* Lines whose ends bound the cells between them: from inside, or for a lockout from outside. */
#include <stdlib.h>

#include "digits/argument.h"
#include "digits/lines.h"
#include "digits/looks.h"

enum {
    USUAL_LOCKOUT = 4
};

static bool is_lockout(const cx_constraint *line)
{
    return line->type == &cx_lockout_type;
}

/* The least difference between the ends. */
static int gap_of(const cx_constraint *line, const cx_board *board)
{
    (void)board;
    if (!is_lockout(line))
        return line->cell_count > 2 ? 2 : 0;
    return line->number ? line->number : USUAL_LOCKOUT;
}

/* A table with a row for each pair of ends. */
static void lower(const cx_constraint *line, cx_model *model)
{
    int size = model->board->size, count = line->cell_count, row_count = 0;
    cx_arena scratch = {0};
    uint64_t *rows = CX_NEW(&scratch, uint64_t, (size_t)size * (size_t)size * (size_t)count);
    for (int first = 1; rows && first <= size; first++) {
        for (int last = 1; last <= size; last++) {
            int low = CX_MIN(first, last), high = CX_MAX(first, last);
            if (high - low < gap_of(line, model->board))
                continue;
            uint64_t *row = rows + count * row_count++;
            for (int i = 1; i < count - 1; i++)
                row[i] = is_lockout(line) ? cx_bits_below(size) & ~cx_values_between(low, high)
                                          : cx_values_between(low + 1, high - 1);
            row[0] = cx_bit(first - 1);
            row[count - 1] = cx_bit(last - 1);
        }
    }
    model->arena->failed |= !rows;
    cx_line_table(model, line, rows, row_count);
    cx_arena_free(&scratch);
}

/* Whether an inner value is wrong whatever the blank ends turn out to be. */
static bool is_misplaced(const cx_constraint *line, int value, int first, int last, int size)
{
    if (value == first || value == last)
        return true;
    if (first && last)
        return ((first < value) == (value < last)) == is_lockout(line);
    return !is_lockout(line) && (value == 1 || value == size);
}

static const char *argue_lockout(const cx_argument *step)
{
    return cx_phrase(step->arena,
                     "The lockout line's ends, {start} and {end}, differ by at least %d and keep "
                     "its other cells out of their range",
                     gap_of(step->clue, step->board));
}

static void check(const cx_constraint *line, cx_inspection *inspection)
{
    const cx_board *board = inspection->board;
    int start = line->cells[0], end = cx_line_end(line);
    int first = inspection->values[start], last = inspection->values[end];
    if (first && last && abs(first - last) < gap_of(line, board))
        cx_report_pair(inspection, start, end, "end a %s, but differ by less than %d",
                       line->type->noun, gap_of(line, board));
    for (int i = 1; i < line->cell_count - 1; i++) {
        int value = inspection->values[line->cells[i]];
        if (value && is_misplaced(line, value, first, last, board->size))
            cx_report_violation(
                inspection, (uint16_t[]){line->cells[i], (uint16_t)start, (uint16_t)end}, 3,
                "the %s in %s is not %s the ends of its %s, %s and %s",
                cx_board_symbol(board, value).text, cx_board_cell_name(board, line->cells[i]).text,
                is_lockout(line) ? "outside" : "between", line->type->noun,
                cx_board_cell_name(board, start).text, cx_board_cell_name(board, end).text);
    }
}

static void draw_between(cx_constraints lines, const cx_board *board, cx_figure *figure)
{
    cx_draw_looks(lines, board, figure, CX_THIN_LOOK(CX_END_CIRCLE, CX_END_CIRCLE));
}

const cx_constraint_type cx_between_type = {
    .name = "between",
    .aliases = "betweenline",
    .noun = "between line",
    .example = "between: r1c1 r1c2 r2c3",
    .sentence = "The digits on a plain line that joins two circles lie strictly between those in "
                "the circles.",
    .phrase = "The between line's other cells lie strictly between its ends, {start} and {end}",
    .most_cells = CX_PRIMITIVE_MAX_CELLS,
    .revisits = true,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_THIN_LINES,
    .draw = draw_between,
};

static void say_lockout(int gap, const char *tagged, cx_prose *out)
{
    CX_PROSE_SAYF(out,
                  "Two diamonds on a line%s differ by at least %d, and the digits that join "
                  "them are higher or lower than both.",
                  tagged, gap);
}

static void describe_lockouts(cx_constraints lines, const cx_board *board, cx_prose *out)
{
    cx_describe_numbers(lines, board, out, gap_of, say_lockout);
}

static void draw_lockouts(cx_constraints lines, const cx_board *board, cx_figure *figure)
{
    cx_draw_looks(lines, board, figure, CX_THIN_LOOK(CX_END_DIAMOND, CX_END_DIAMOND));
    cx_draw_numbers(lines, board, figure, gap_of);
}

const cx_constraint_type cx_lockout_type = {
    .name = "lockout",
    .aliases = "lockoutline",
    .noun = "lockout line",
    .example = "lockout: r1c1 r1c2 r2c3",
    .sentence = "The digits on a line that joins two diamonds lie outside the range of those in "
                "the diamonds.",
    .argue = argue_lockout,
    .describe = describe_lockouts,
    .number_noun = "least difference",
    .least_cells = 2,
    .most_cells = CX_PRIMITIVE_MAX_CELLS,
    .revisits = true,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_THIN_LINES,
    .draw = draw_lockouts,
};
