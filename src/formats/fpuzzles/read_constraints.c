/* Reads an f-puzzles object's constraints. A key that is not known may be a rule, and is refused.
 */
#include "formats/fpuzzles/reader.h"

/* Keys of the puzzle that are no constraints, and all the keys that a clue may have. */
static const char PLAIN_KEYS[] =
    "size grid title author ruleset solution negative highlightConflicts disabledlogic "
    "truecandidatesoptions successMessage metadata id cruxel:copyright cruxel:level cruxel:rating";
static const char SHAPES[] = "line rectangle circle text cage";
static const char FOG[] = "fogofwar foglight triggereffect";
static const char CLUE_KEYS[] =
    "cell cells cloneCells lines value values direction baseC outlineC fontC width";

/* ---- Cells ---- */

/* Rows and columns count from 1, and a clue outside the grid may be in the 0th. */
static bool read_place(const json_t *name, cx_move *place)
{
    cx_span rest = cx_span_of(json_is_string(name) ? json_string_value(name) : ""), row, column;
    uint64_t down, right;
    if (!cx_span_starts_with(rest, "R") || !cx_next_token(&rest, "RrCc", &row) ||
        !cx_span_starts_with(rest, "C") || !cx_next_token(&rest, "Cc", &column) || rest.size > 0 ||
        !cx_span_to_number(row, &down) || !cx_span_to_number(column, &right))
        return false;
    *place = (cx_move){(int)CX_MIN(down, INT16_MAX) - 1, (int)CX_MIN(right, INT16_MAX) - 1};
    return true;
}

static bool read_cell(const cx_fpuzzles_reader *reader, const json_t *name, int *cell)
{
    cx_move place;
    if (!read_place(name, &place))
        return cx_fpuzzles_fail(reader, "a cell that is not written like R1C1");
    *cell = cx_board_move(&reader->import->board, 0, place);
    return *cell >= 0 || cx_fpuzzles_fail(reader, "a cell outside the grid");
}

/* Where a clue is about a set of cells, it may still name one twice, as a drawn loop does. */
static bool add_cell(cx_fpuzzles_reader *reader, const json_t *name)
{
    cx_constraint *clue = &reader->clue;
    bool is_set = reader->key->shape == CX_SHAPE_MEMBER || clue->type == &cx_renban_type ||
                  clue->type == &cx_nabner_type;
    int cell;
    if (!read_cell(reader, name, &cell))
        return false;
    if (is_set && cx_clue_has_cell(clue, cell))
        return true;
    if (clue->cell_count == CX_BOARD_MAX_CELLS)
        return cx_fpuzzles_fail(reader, "a clue with too many cells");
    reader->cells[clue->cell_count++] = (uint16_t)cell;
    return true;
}

static bool add_cells(cx_fpuzzles_reader *reader, const json_t *names, size_t first)
{
    if (!json_is_array(names))
        return cx_fpuzzles_fail(reader, "a clue without its list of cells");
    for (size_t index = first; index < json_array_size(names); index++)
        if (!add_cell(reader, json_array_get(names, index)))
            return false;
    return true;
}

/* ---- Each shape of clue. What a stray click leaves behind says nothing, and is passed over. ----
 */

static bool take(cx_fpuzzles_reader *reader)
{
    return reader->clue.cell_count == 0 || cx_import_clue(reader->import, reader->clue);
}

static bool read_lines(cx_fpuzzles_reader *reader, const json_t *entry)
{
    const json_t *lines = json_object_get(entry, "lines");
    const cx_constraint_type *type = reader->clue.type;
    int shortest = type == &cx_between_type || type == &cx_zipper_type ? 3 : 2;
    for (size_t index = 0; index < json_array_size(lines); index++) {
        reader->clue.cell_count = 0;
        if (!add_cells(reader, json_array_get(lines, index), 0) ||
            (reader->clue.cell_count >= shortest && !take(reader)))
            return false;
    }
    return json_is_array(lines) || cx_fpuzzles_fail(reader, "a clue without its \"lines\"");
}

static bool read_arrow(cx_fpuzzles_reader *reader, const json_t *entry)
{
    const json_t *lines = json_object_get(entry, "lines");
    cx_constraint *arrow = &reader->clue;
    if (!add_cells(reader, json_object_get(entry, "cells"), 0))
        return false;
    arrow->number = arrow->cell_count;
    for (size_t index = 0; index < json_array_size(lines); index++) {
        const json_t *line = json_array_get(lines, index);
        int start;
        arrow->cell_count = arrow->number;
        if (json_is_array(line) && json_array_size(line) < 2)
            continue;
        if (!read_cell(reader, json_array_get(line, 0), &start))
            return false;
        if (!cx_clue_has_cell(arrow, start))
            return cx_fpuzzles_fail(reader, "a line that does not start in its circle");
        if (!add_cells(reader, line, 1) || !take(reader))
            return false;
    }
    return json_is_array(lines) || cx_fpuzzles_fail(reader, "a clue without its \"lines\"");
}

static bool read_clone(cx_fpuzzles_reader *reader, const json_t *entry)
{
    const json_t *cells = json_object_get(entry, "cells"),
                 *copy = json_object_get(entry, "cloneCells");
    if (json_array_size(cells) != json_array_size(copy))
        return cx_fpuzzles_fail(reader, "two lists that are not equally long");
    return add_cells(reader, cells, 0) && add_cells(reader, copy, 0) && take(reader);
}

static bool read_quad(cx_fpuzzles_reader *reader, const json_t *entry)
{
    const json_t *list = json_object_get(entry, "values");
    cx_constraint quad = {&cx_quad_type, .cell_count = 1, .cells = reader->cells};
    uint8_t values[4];
    if (!add_cells(reader, json_object_get(entry, "cells"), 0))
        return false;
    int corner = CX_BOARD_MAX_CELLS, size = reader->import->board.size;
    for (int at = 0; at < reader->clue.cell_count; at++)
        corner = CX_MIN(corner, reader->cells[at]);
    for (int at = 0; at < 4; at++)
        if (reader->clue.cell_count != 4 ||
            !cx_clue_has_cell(&reader->clue, corner + at / 2 * size + at % 2))
            return cx_fpuzzles_fail(reader, "cells that are not the four around a corner");
    if (json_array_size(list) > sizeof values || (cx_fpuzzles_is_set(list) && !json_is_array(list)))
        return cx_fpuzzles_fail(reader, "values that are not a list of up to four");
    for (size_t index = 0; index < json_array_size(list); index++)
        values[quad.value_count++] =
            (uint8_t)CX_MIN(cx_ipuz_number(json_array_get(list, index)), UINT8_MAX);
    quad.values = values;
    reader->cells[0] = (uint16_t)corner;
    return quad.value_count == 0 || cx_import_clue(reader->import, quad);
}

static bool read_outside(cx_fpuzzles_reader *reader, const json_t *entry)
{
    const cx_board *board = &reader->import->board;
    cx_span way = cx_fpuzzles_text(reader, entry, "direction");
    cx_move place;
    if (cx_fpuzzles_text(reader, entry, "value").size == 0)
        return true;
    if (!read_place(json_object_get(entry, "cell"), &place))
        return cx_fpuzzles_fail(reader, "a cell that is not written like R0C1");
    cx_move step = {(place.down < 0) - (place.down >= board->size),
                    (place.right < 0) - (place.right >= board->size)};
    if (reader->key->shape == CX_SHAPE_DIAGONAL && !cx_span_is_among(way, "UL UR DL DR"))
        return cx_fpuzzles_fail(reader, "a \"direction\" that is none of UL, UR, DL and DR");
    if (reader->key->shape == CX_SHAPE_DIAGONAL)
        step = (cx_move){cx_span_starts_with(way, "U") ? -1 : 1,
                         cx_ascii_upper(way.data[1]) == 'L' ? -1 : 1};
    int first =
        cx_board_move(board, 0, (cx_move){place.down + step.down, place.right + step.right});
    if (first < 0 || cx_board_move(board, 0, place) >= 0)
        return cx_fpuzzles_fail(reader, "a clue that does not look into the grid from its edge");
    return cx_import_ray(reader->import, reader->clue, first, step);
}

/* ---- Keys ---- */

static bool is_listed_as_negative(const cx_fpuzzles_reader *reader, const char *name)
{
    const json_t *list = json_object_get(reader->root, "negative");
    for (size_t index = 0; index < json_array_size(list); index++)
        if (cx_span_is(cx_ipuz_text(json_array_get(list, index), reader->import->context->arena),
                       name))
            return true;
    return false;
}

/* Finds the first key of the name in hand that has its meaning, and `letter` unless that is NULL.
 */
static bool find_key(cx_fpuzzles_reader *reader, bool is_negative, const cx_span *letter)
{
    cx_span name = cx_span_of(reader->name);
    bool is_own = cx_span_starts_with(name, CX_OWN_PREFIX);
    const char *misfit = "";
    const cx_fpuzzles_key *key;
    name = cx_span_after(name, is_own ? strlen(CX_OWN_PREFIX) : 0);
    for (size_t index = 0; (key = cx_fpuzzles_key_at(index)); index++) {
        if (!cx_span_is(name, key->name) || is_negative != (key->shape == CX_SHAPE_NEGATIVE) ||
            (key->is_own && !is_own) ||
            (letter && key->letter && !cx_span_is(*letter, key->letter)))
            continue;
        reader->key = key;
        if (is_own || !key->misfit || key->fits(NULL, &reader->import->board))
            return true;
        misfit = key->misfit;
    }
    return letter ? cx_fpuzzles_refuse(reader, "with the value", *letter)
                  : cx_fpuzzles_refuse(reader, misfit, (cx_span){0});
}

static bool read_number(cx_fpuzzles_reader *reader, const json_t *entry)
{
    const cx_fpuzzles_key *key = reader->key;
    const json_t *given = json_object_get(entry, "value");
    cx_span value = cx_fpuzzles_text(reader, entry, "value");
    uint64_t number = key->usual ? (uint64_t)key->usual(reader->import->board.size) : 0;
    if (cx_fpuzzles_is_set(given) && !json_is_string(given) && !json_is_integer(given))
        return cx_fpuzzles_fail(reader, "a value that is not a whole number");
    /* Only a cage takes 0 for no number, as cruxel does. */
    if (value.size > 0 && !key->letter &&
        (!key->has_number || !cx_span_to_number(value, &number) || number > INT32_MAX ||
         (number == 0 && cx_usual_number(key->type, reader->import->board.size) > 0)))
        return cx_fpuzzles_refuse(reader, "with the value", value);
    reader->clue.number = (int)number;
    return true;
}

static bool read_clue(cx_fpuzzles_reader *reader, const json_t *entry)
{
    const char *unknown = cx_fpuzzles_unknown_member(entry, CLUE_KEYS);
    cx_span letter = cx_fpuzzles_text(reader, entry, "value");
    if (unknown)
        return cx_fpuzzles_refuse(reader, "with the setting", cx_span_of(unknown));
    if (!json_is_object(entry))
        return cx_fpuzzles_fail(reader, "a damaged clue");
    /* Solvers disagree on whether a blank mark lifts the negative constraint. */
    if (reader->key->letter && letter.size == 0 && !is_listed_as_negative(reader, reader->name))
        return true;
    if ((reader->key->letter && !find_key(reader, false, &letter)) || !read_number(reader, entry))
        return false;
    reader->clue.type = reader->key->type;
    if (reader->key->shape == CX_SHAPE_MEMBER)
        return add_cell(reader, json_object_get(entry, "cell"));
    reader->clue.cell_count = 0;
    switch (reader->key->shape) {
    case CX_SHAPE_LINES:
        return read_lines(reader, entry);
    case CX_SHAPE_ARROW:
        return read_arrow(reader, entry);
    case CX_SHAPE_CLONE:
        return read_clone(reader, entry);
    case CX_SHAPE_QUAD:
        return read_quad(reader, entry);
    case CX_SHAPE_CELLS:
        return add_cells(reader, json_object_get(entry, "cells"), 0) && take(reader);
    default:
        return read_outside(reader, entry);
    }
}

static bool read_clues(cx_fpuzzles_reader *reader, const json_t *list)
{
    if (!find_key(reader, false, NULL))
        return false;
    if (reader->key->shape == CX_SHAPE_FLAG)
        return cx_fpuzzles_fail(reader, "a list where true or false belongs");
    reader->has_drawn_key |= reader->key->color != NULL;
    reader->clue = (cx_constraint){.cells = reader->cells};
    for (size_t index = 0; index < json_array_size(list); index++)
        if (!read_clue(reader, json_array_get(list, index)))
            return false;
    return reader->key->shape != CX_SHAPE_MEMBER || take(reader);
}

static bool read_flag(cx_fpuzzles_reader *reader, const json_t *value)
{
    if (!find_key(reader, false, NULL))
        return false;
    if (reader->key->shape != CX_SHAPE_FLAG || !json_is_true(value))
        return cx_fpuzzles_fail(reader, "a value of the wrong kind");
    return cx_import_rule(reader->import, reader->key->type);
}

/* Reads either the lists of clues or the flags. */
static bool read_keys(cx_fpuzzles_reader *reader, bool wants_lists)
{
    const char *name;
    json_t *value;
    json_object_foreach((json_t *)reader->root, name, value)
    {
        cx_span word = cx_span_of(name);
        if (!cx_fpuzzles_is_set(value) || json_is_array(value) != wants_lists ||
            cx_span_is_among(word, PLAIN_KEYS) || cx_span_is_among(word, SHAPES) ||
            cx_span_is_among(word, FOG))
            continue;
        reader->name = name;
        if (!(wants_lists ? read_clues(reader, value) : read_flag(reader, value)))
            return false;
    }
    return true;
}

static bool read_negatives(cx_fpuzzles_reader *reader)
{
    const json_t *list = json_object_get(reader->root, "negative");
    reader->name = "negative";
    if (cx_fpuzzles_is_set(list) && !json_is_array(list))
        return cx_fpuzzles_fail(reader, "a value of the wrong kind");
    for (size_t index = 0; index < json_array_size(list); index++) {
        cx_span name = cx_ipuz_text(json_array_get(list, index), reader->import->context->arena);
        reader->name = name.data;
        if (cx_span_is_among(name, FOG))
            cx_lose(&reader->decoration, "fog");
        else if (!find_key(reader, true, NULL) ||
                 !cx_import_rule(reader->import, reader->key->type))
            return false;
    }
    return true;
}

/* What a rule means may depend on the clues, so those come first. */
bool cx_fpuzzles_read_constraints(cx_fpuzzles_reader *reader)
{
    return cx_import_commit(reader->import, read_keys(reader, true)) &&
           cx_import_commit(reader->import, read_keys(reader, false) && read_negatives(reader));
}
