/* Cells that repeat others: the halves of a palindrome, and the two lists of a clone. */
#include "digits/draw.h"
#include "digits/lines.h"
#include "digits/notation.h"

/* The cell that repeats the one at a place in the first half. */
static int twin_of(const cx_constraint *clue, int place)
{
    int count = clue->cell_count;
    return clue->cells[clue->type == &cx_clone_type ? count / 2 + place : count - 1 - place];
}

static bool are_equal(const cx_model *model, int value, int next)
{
    (void)model;
    return value == next;
}

static void lower(const cx_constraint *clue, cx_model *model)
{
    for (int i = 0; i < clue->cell_count / 2; i++)
        if (clue->cells[i] != twin_of(clue, i))
            cx_relate_pair(model, clue->cells[i], twin_of(clue, i), are_equal);
}

static void check(const cx_constraint *clue, cx_inspection *inspection)
{
    for (int i = 0; i < clue->cell_count / 2; i++) {
        int value = inspection->values[clue->cells[i]], twin = inspection->values[twin_of(clue, i)];
        if (value && twin && value != twin)
            cx_report_pair(inspection, clue->cells[i], twin_of(clue, i),
                           "differ, but a %s makes them equal", clue->type->noun);
    }
}

const cx_constraint_type cx_palindrome_type = {
    .name = "palindrome",
    .aliases = "palindromeline",
    .traits = CX_RELABELS | CX_HAS_RELATIONS,
    .noun = "palindrome",
    .example = "palindrome: r1c3 r1c4 r2c5",
    .sentence = "A dashed line reads the same from either end.",
    .phrase = "The palindrome repeats a value",
    .least_cells = 2,
    .revisits = true,
    .lower = lower,
    .check = check,
};

/* ---- Clones, whose cells are one list and then the other ---- */

static bool read_clone(cx_constraint_reader *reader, const cx_constraint_type *type, cx_span text)
{
    const char *slash = cx_span_find_any(text, "/");
    if (!slash)
        return cx_fail(reader->error, cx_line_start(reader->line),
                       "a clone has two lists of cells with / between them; write it as %s",
                       type->example);
    uint16_t cells[CX_BOARD_MAX_CELLS];
    cx_constraint clone = {.type = type};
    cx_span second = cx_span_between(slash + 1, cx_span_end(text));
    const char *another = cx_span_find_any(second, "/");
    if (another)
        return cx_fail(reader->error, cx_reader_place(reader, (cx_span){another, 1}),
                       "a clone has only two lists of cells; give each further copy its own line");
    if (!cx_read_cells(reader, cx_span_between(text.data, slash), &clone, cells))
        return false;
    int length = clone.cell_count;
    if (!cx_read_cells(reader, second, &clone, cells))
        return false;
    if (clone.cell_count != 2 * length)
        return cx_fail(reader->error, cx_reader_place(reader, (cx_span){slash, 1}),
                       "this clone has %d cell%s before the / and %d after it", length,
                       cx_plural((uint64_t)length), clone.cell_count - length);
    return cx_take_constraint(reader, clone, cx_line_start(reader->line));
}

static void write_clone(const cx_constraint *clone, const cx_board *board, cx_buffer *out)
{
    int length = clone->cell_count / 2;
    cx_buffer_char(out, ':');
    cx_write_cells(board, clone->cells, length, out);
    cx_buffer_text(out, " /");
    cx_write_cells(board, clone->cells + length, length, out);
}

static bool validate_clone(const cx_constraint *clone, const cx_board *board, cx_place place,
                           cx_error *error)
{
    (void)board;
    return clone->cell_count % 2 == 0 ||
           cx_fail(error, place, "the two lists of this clone are not equally long");
}

const cx_constraint_type cx_clone_type = {
    .name = "clone",
    .aliases = "clones",
    .traits = CX_RELABELS | CX_HAS_RELATIONS,
    .noun = "clone",
    .example = "clone: r1c1 r1c2 / r4c4 r4c5",
    .sentence = "Shaded areas with the same letter hold the same digits in the same places.",
    .phrase = "The clone repeats a value",
    .revisits = true,
    .validate = validate_clone,
    .read_clue = read_clone,
    .write_clue = write_clone,
    .lower = lower,
    .check = check,
};
