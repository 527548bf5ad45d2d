/* Cells that repeat others: the halves of a palindrome, and the two lists of a clone. */
#include <stdlib.h>

#include "base/phrase.h"
#include "digits/lines.h"
#include "digits/looks.h"
#include "digits/notation.h"

#define CLONE_GRAY 0.9

enum {
    LONGEST_TAG = 20 /* characters that can still be read in a cell */
};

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

static void draw_palindromes(cx_constraints lines, const cx_board *board, cx_figure *figure)
{
    cx_draw_looks(lines, board, figure, (cx_look){CX_STROKE_DASHED, .width = 0.13, .gray = 0.6});
}

const cx_constraint_type cx_palindrome_type = {
    .name = "palindrome",
    .aliases = "palindromeline",
    .traits = CX_RELABELS,
    .noun = "palindrome",
    .example = "palindrome: r1c3 r1c4 r2c5",
    .sentence = "A dashed line reads the same from either end.",
    .phrase = "The palindrome makes {cells} equal",
    .revisits = true,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_THIN_LINES,
    .draw = draw_palindromes,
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

/* Whether the second list is the first moved, and so has the same shape. */
static bool is_shifted(const cx_constraint *clone, const cx_board *board)
{
    int first = clone->cells[0], twin = twin_of(clone, 0), width = board->width;
    cx_move shift = {twin / width - first / width, twin % width - first % width};
    for (int i = 0; i < clone->cell_count / 2; i++)
        if (cx_board_move(board, clone->cells[i], shift) != twin_of(clone, i))
            return false;
    return true;
}

/* Whether no cell of one list is in the other, or beside it. */
static bool lie_apart(const cx_constraint *clone, const cx_board *board)
{
    int length = clone->cell_count / 2, width = board->width;
    for (const uint16_t *cell = clone->cells; cell < clone->cells + length; cell++)
        for (const uint16_t *twin = clone->cells + length; twin < clone->cells + 2 * length; twin++)
            if (abs(*cell / width - *twin / width) + abs(*cell % width - *twin % width) < 2)
                return false;
    return true;
}

/* Where the shapes do not show which cells go together, each pair has a number. */
static bool needs_numbers(const cx_constraint *clone, const cx_board *board)
{
    return clone->cell_count > 2 && !(is_shifted(clone, board) && lie_apart(clone, board));
}

static void describe_clones(cx_constraints clones, const cx_board *board, cx_prose *out)
{
    bool has_numbers = false;
    for (int i = 0; i < clones.count; i++)
        has_numbers |= needs_numbers(&clones.items[i], board);
    cx_prose_say(out, cx_clone_type.sentence);
    if (has_numbers)
        cx_prose_say(out, "Where a number follows the letter, it shows which two cells match.");
}

/* A cell of several clones has all their tags. */
static void draw_clones(cx_constraints clones, const cx_board *board, cx_figure *figure)
{
    cx_arena *arena = figure->picture.arena;
    const char **tags = CX_NEW(arena, const char *, (size_t)cx_board_cells(board));
    for (int number = 0; tags && number < clones.count; number++) {
        const cx_constraint *clone = &clones.items[number];
        bool is_numbered = needs_numbers(clone, board);
        for (int i = 0; i < clone->cell_count; i++) {
            const char **tag = &tags[clone->cells[i]];
            if (*tag && strlen(*tag) > LONGEST_TAG)
                continue;
            *tag = cx_phrase(
                arena, "%s%s%s%s", *tag ? *tag : "", *tag ? " " : "", cx_letter_tag(number).text,
                is_numbered ? cx_phrase(arena, "%d", i % (clone->cell_count / 2) + 1) : "");
        }
    }
    for (int cell = 0; tags && cell < cx_board_cells(board); cell++) {
        if (!tags[cell])
            continue;
        cx_draw_rectangle(&figure->picture, cx_board_square(board, cell), CX_FILL, CLONE_GRAY);
        cx_draw_tag(figure, board, cell, cell, tags[cell]);
    }
}

const cx_constraint_type cx_clone_type = {
    .name = "clone",
    .aliases = "clones",
    .traits = CX_RELABELS,
    .noun = "clone",
    .example = "clone: r1c1 r1c2 / r4c4 r4c5",
    .sentence = "Shaded areas with the same letter hold the same digits in the same places.",
    .phrase = "The clone makes {cells} equal",
    .describe = describe_clones,
    .geometry = CX_GEOMETRY_COPY,
    .revisits = true,
    .validate = validate_clone,
    .read_clue = read_clone,
    .write_clue = write_clone,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_SHADING,
    .draw = draw_clones,
};
