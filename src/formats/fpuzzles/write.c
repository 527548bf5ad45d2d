/* Writes a sudoku as an f-puzzles object. */
#include <stdlib.h>

#include "base/unicode.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/fpuzzles/writer.h"

enum {
    LARGEST_SIZE = 16, /* that f-puzzles opens */
    RIM = LARGEST_SIZE + 2,
};

json_t *cx_fpuzzles_cells(const cx_board *board, const uint16_t *cells, int count)
{
    json_t *names = json_array();
    for (int at = 0; at < count; at++)
        names = cx_ipuz_append(names, cx_fpuzzles_cell(board, cells[at]));
    return names;
}

void cx_fpuzzles_add(cx_fpuzzles_writer *writer, const char *list, json_t *item)
{
    json_t *items = json_object_get(writer->root, list);
    writer->root = cx_ipuz_set(writer->root, list,
                               cx_ipuz_append(items ? json_incref(items) : json_array(), item));
}

/* ---- The grid ---- */

/* Only a user script shows given marks, so they are also there as a player's. */
static json_t *add_marks(json_t *entry, uint64_t domain)
{
    json_t *marks = json_array();
    for (; domain; domain &= domain - 1)
        marks = cx_ipuz_append(marks, json_integer(cx_bits_first(domain) + 1));
    entry = cx_ipuz_set(entry, "centerPencilMarks", json_incref(marks));
    return cx_ipuz_set(entry, "givenPencilMarks", marks);
}

static json_t *entry_of(const cx_digits *digits, int cell)
{
    const cx_board *board = digits->board;
    const cx_board usual = cx_board_of_size(board->size);
    json_t *entry = json_object();
    if (digits->givens[cell])
        entry = cx_ipuz_set(cx_ipuz_set(entry, "value", json_integer(digits->givens[cell])),
                            "given", json_true());
    else if (cx_digits_domain(digits, cell) != cx_bits_below(board->size))
        entry = add_marks(entry, cx_digits_domain(digits, cell));
    if (!cx_board_is_divided(board))
        return cx_ipuz_set(entry, "region", json_null());
    int region = cx_board_region(board, cell);
    return region == cx_board_region(&usual, cell)
               ? entry
               : cx_ipuz_set(entry, "region", json_integer(region));
}

static json_t *grid_of(const cx_digits *digits)
{
    json_t *rows = json_array();
    for (int cell = 0; cell < cx_board_cells(digits->board); cell++)
        rows = cx_ipuz_append_cell(rows, digits->board->size, cell, entry_of(digits, cell));
    return rows;
}

/* ---- Clues outside the grid ---- */

static cx_move outside_of(const cx_board *board, int first, cx_move step)
{
    cx_move place = cx_board_step(board, 0, first);
    return (cx_move){place.down - step.down, place.right - step.right};
}

/* The diagonal of a corner cell is the one that cuts that corner off. */
static cx_move heading_of(const cx_constraint *clue, const cx_board *board)
{
    if (clue->cell_count > 1)
        return cx_board_step(board, clue->cells[0], clue->cells[1]);
    bool is_falling = clue->cells[0] % (board->size + 1) != 0;
    return (cx_move){1, is_falling ? 1 : -1};
}

static bool is_reversible(const cx_constraint_type *type)
{
    return type == &cx_sandwich_type || type == &cx_littlekiller_type;
}

/* Finds a free place, at the far end if need be, and says which way the clue looks from there. */
static bool find_place(cx_fpuzzles_writer *writer, bool is_taken[RIM][RIM], cx_move *step)
{
    const cx_constraint *clue = writer->clue;
    *step = heading_of(clue, writer->board);
    for (int end = 0; end <= is_reversible(clue->type); end++) {
        writer->outside =
            outside_of(writer->board, clue->cells[end ? clue->cell_count - 1 : 0], *step);
        bool *taken = &is_taken[writer->outside.down + 1][writer->outside.right + 1];
        if (!*taken)
            return *taken = true;
        *step = (cx_move){-step->down, -step->right};
    }
    return false;
}

static json_t *diagonal_of(const cx_fpuzzles_writer *writer, cx_move step)
{
    json_t *cells = json_array();
    cx_move first = {writer->outside.down + step.down, writer->outside.right + step.right};
    for (int cell = cx_board_move(writer->board, 0, first); cell >= 0;
         cell = cx_board_move(writer->board, cell, step))
        cells = cx_ipuz_append(cells, cx_fpuzzles_cell(writer->board, cell));
    return json_pack("{so so ss+}", "cell", cx_fpuzzles_place(writer->outside), "cells", cells,
                     "direction", step.down < 0 ? "U" : "D", step.right < 0 ? "L" : "R");
}

/* ---- Constraints ---- */

static int distance(const cx_board *board, int from, int to)
{
    cx_move step = cx_board_step(board, from, to);
    return abs(step.down) + abs(step.right);
}

/* The shaft leaves the pill from its nearest cell. */
static json_t *arrow_of(const cx_constraint *arrow, const cx_board *board)
{
    int pill = cx_clue_number(arrow, board), tail = arrow->cells[pill], start = arrow->cells[0];
    for (int at = 1; at < pill; at++)
        if (distance(board, arrow->cells[at], tail) < distance(board, start, tail))
            start = arrow->cells[at];
    json_t *line = json_pack("[o]", cx_fpuzzles_cell(board, start));
    for (int at = pill; at < arrow->cell_count; at++)
        line = cx_ipuz_append(line, cx_fpuzzles_cell(board, arrow->cells[at]));
    return json_pack("{s[o] so}", "lines", line, "cells",
                     cx_fpuzzles_cells(board, arrow->cells, pill));
}

static json_t *quad_of(const cx_constraint *quad, const cx_board *board)
{
    uint16_t around[4];
    for (int at = 0; at < 4; at++)
        around[at] = (uint16_t)(quad->cells[0] + at / 2 * board->size + at % 2);
    json_t *values = json_array();
    for (int at = 0; at < quad->value_count; at++)
        values = cx_ipuz_append(values, json_integer(quad->values[at]));
    return json_pack("{so so}", "cells", cx_fpuzzles_cells(board, around, 4), "values", values);
}

static json_t *entry_for(const cx_fpuzzles_writer *writer, cx_move heading)
{
    const cx_constraint *clue = writer->clue;
    const cx_board *board = writer->board;
    int half = clue->cell_count / 2;
    switch (writer->key->shape) {
    case CX_SHAPE_LINES:
        return json_pack("{s[o]}", "lines",
                         cx_fpuzzles_cells(board, clue->cells, clue->cell_count));
    case CX_SHAPE_ARROW:
        return arrow_of(clue, board);
    case CX_SHAPE_CLONE:
        return json_pack("{so so}", "cells", cx_fpuzzles_cells(board, clue->cells, half),
                         "cloneCells", cx_fpuzzles_cells(board, clue->cells + half, half));
    case CX_SHAPE_QUAD:
        return quad_of(clue, board);
    case CX_SHAPE_OUTSIDE:
        return json_pack("{so}", "cell", cx_fpuzzles_place(writer->outside));
    case CX_SHAPE_DIAGONAL:
        return diagonal_of(writer, heading);
    default:
        return json_pack("{so}", "cells", cx_fpuzzles_cells(board, clue->cells, clue->cell_count));
    }
}

/* A dot shows its number, so the usual one is left out. A line shows none. */
static json_t *add_value(const cx_fpuzzles_writer *writer, json_t *entry)
{
    const cx_fpuzzles_key *key = writer->key;
    int number = cx_clue_number(writer->clue, writer->board);
    bool is_needed = number != cx_usual_number(key->type, writer->board->size) ||
                     key->shape == CX_SHAPE_LINES || key->type->number_use != CX_NUMBER_OPTIONAL;
    if (key->letter)
        return cx_ipuz_set(entry, "value", json_string(key->letter));
    return key->has_number && is_needed ? cx_ipuz_set(entry, "value", json_sprintf("%d", number))
                                        : entry;
}

static void add_constraint(cx_fpuzzles_writer *writer, cx_move heading)
{
    const cx_fpuzzles_key *key = writer->key;
    const char *name =
        cx_arena_printf(writer->arena, "%s%s", writer->is_own ? CX_OWN_PREFIX : "", key->name);
    if (key->shape == CX_SHAPE_FLAG) {
        writer->root = cx_ipuz_set(writer->root, name, json_true());
    } else if (key->shape == CX_SHAPE_NEGATIVE) {
        cx_fpuzzles_add(writer, "negative", json_string(name));
    } else if (key->shape == CX_SHAPE_MEMBER) {
        for (int at = 0; at < writer->clue->cell_count; at++)
            cx_fpuzzles_add(writer, name,
                            json_pack("{so}", "cell",
                                      cx_fpuzzles_cell(writer->board, writer->clue->cells[at])));
    } else {
        cx_fpuzzles_add(writer, name, add_value(writer, entry_for(writer, heading)));
    }
    if (key->color)
        cx_fpuzzles_draw(writer);
}

static bool refuse(const cx_fpuzzles_writer *writer, const char *fault, cx_error *error)
{
    cx_buffer line = {0};
    cx_write_clue(writer->clue, writer->board, &line);
    cx_span shown = cx_text_clip(cx_buffer_view(&line), 60);
    (void)cx_fail_as(error, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE,
                     "an f-puzzles or SudokuPad link %s '%.*s%s'; use .txt, or print the puzzle",
                     fault, CX_SPAN_ARGS(shown), shown.size < line.size ? "..." : "");
    cx_buffer_free(&line);
    return false;
}

/* Adds either the clues that could stand at the far end of their cells, or all the others. */
static bool add_constraints(cx_fpuzzles_writer *writer, bool reversible, bool is_taken[RIM][RIM],
                            cx_error *error)
{
    cx_constraints all = writer->board->constraints;
    for (writer->clue = all.items; writer->clue < all.items + all.count; writer->clue++) {
        const cx_constraint_type *type = writer->clue->type;
        if (type->form == CX_FORM_IMPLIED || type->form == CX_FORM_DIVISION ||
            type == &cx_noboxes_type || is_reversible(type) != reversible)
            continue;
        cx_move heading = {0};
        writer->key = cx_fpuzzles_key_for(writer->clue, writer->board, &writer->is_own);
        if (!writer->key)
            return refuse(writer, "has no way to show", error);
        if (writer->key->shape >= CX_SHAPE_OUTSIDE && !find_place(writer, is_taken, &heading))
            return refuse(writer, "has another clue in the place of", error);
        add_constraint(writer, heading);
    }
    return true;
}

/* ---- The puzzle ---- */

static json_t *add_labels(json_t *root, const cx_digits *digits, const cx_labels *labels,
                          cx_arena *arena)
{
    cx_buffer rules = {0};
    if (labels->note)
        cx_buffer_printf(&rules, "%s\n\n", labels->note);
    cx_fpuzzles_describe(digits->board, digits->marks, &rules);
    const char *const members[][2] = {
        {"title", labels->title},
        {"author", labels->author},
        {"ruleset", cx_buffer_keep(&rules, arena)},
        {CX_OWN_PREFIX "copyright", labels->copyright},
        {CX_OWN_PREFIX "level", labels->level},
        {CX_OWN_PREFIX "rating", labels->rating},
    };
    for (size_t index = 0; index < CX_COUNT_OF(members); index++)
        if (members[index][1])
            root = cx_ipuz_set(root, members[index][0], json_string(members[index][1]));
    return root;
}

static bool check_grid(const cx_digits *digits, cx_error *error)
{
    if (digits->board->size > LARGEST_SIZE)
        return cx_fail_as(error, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE,
                          "an f-puzzles or SudokuPad link holds grids of up to %d by %d; use .txt",
                          LARGEST_SIZE, LARGEST_SIZE);
    for (int cell = 0; cell < cx_board_cells(digits->board); cell++)
        if (!cx_digits_domain(digits, cell))
            return cx_fail_as(error, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE,
                              "the pencil marks leave no value for %s, which a link cannot say",
                              cx_board_cell_name(digits->board, cell).text);
    return true;
}

json_t *cx_fpuzzles_write(const cx_sudoku *sudoku, cx_context *context)
{
    cx_board board = *sudoku->digits.board;
    cx_digits digits = {&board, sudoku->digits.givens, sudoku->digits.marks};
    cx_error *error = &context->error;
    if (!check_grid(&digits, error) ||
        !(cx_split_compound_rules(&board, context->arena) || cx_fail_memory(error)))
        return NULL;
    json_t *root = add_labels(json_pack("{si}", "size", board.size), &digits, sudoku->base.labels,
                              context->arena);
    cx_fpuzzles_writer writer = {&board, context->arena,
                                 .root = cx_ipuz_set(root, "grid", grid_of(&digits))};
    bool is_taken[RIM][RIM] = {0};
    if (add_constraints(&writer, false, is_taken, error) &&
        add_constraints(&writer, true, is_taken, error) && (writer.root || cx_fail_memory(error)))
        return writer.root;
    json_decref(writer.root);
    return NULL;
}
