#include "digits/notation.h"

#include <stdlib.h>

enum {
    MAX_CONSTRAINTS = 5 * CX_BOARD_MAX_CELLS,
    LARGEST_NUMBER = 9999,
};

cx_place cx_reader_place(const cx_constraint_reader *reader, cx_span part)
{
    cx_line line = reader->line;
    return line.number ? cx_place_in(line, CX_MIN(part.data, cx_span_end(line.text))) : CX_NOWHERE;
}

const char *cx_list_constraint_types(cx_form form, cx_arena *arena)
{
    const char *list = "";
    const cx_constraint_type *type;
    for (size_t i = 0; list && (type = cx_constraint_type_at(i)); i++)
        if (type->form == form)
            list = cx_arena_printf(arena, "%s%s%s", list, *list ? ", " : "", type->name);
    return list ? list : "";
}

/* ---- Gathering ---- */

typedef struct cell_set {
    int count;
    uint64_t bits[CX_BOARD_MAX_CELLS / 64 + 1];
} cell_set;

/* Notes the cells that a clue has gained by `word`, and refuses one that it already has. */
static bool note_cells(const cx_constraint_reader *reader, const cx_constraint *clue,
                       cell_set *seen, cx_span word)
{
    for (; seen->count < clue->cell_count; seen->count++) {
        int cell = clue->cells[seen->count];
        if (cx_bitset_has(seen->bits, (size_t)cell))
            return cx_fail(reader->error, cx_reader_place(reader, word), "%s is in this %s twice",
                           cx_board_cell_name(reader->board, cell).text, clue->type->noun);
        cx_bitset_add(seen->bits, (size_t)cell);
    }
    return true;
}

static bool validate(const cx_constraint *constraint, const cx_board *board, cx_place place,
                     cx_error *error)
{
    const cx_constraint_type *type = constraint->type;
    uint16_t house[CX_BOARD_MAX_SIZE];
    if (type->house && !type->house(board, 0, house))
        return cx_fail(error, place, "a %dx%d grid has no room for the %ss of %s", board->width,
                       board->height, type->noun, type->name);
    if (type->form == CX_FORM_CLUE && constraint->cell_count == 0)
        return cx_fail(error, place, "this %s has no cells; write it as %s", type->noun,
                       type->example);
    if (constraint->number > LARGEST_NUMBER)
        return cx_fail(error, place, "a %s's %s is a number from 1 to %d", type->noun,
                       type->number_noun, LARGEST_NUMBER);
    return !type->validate || type->validate(constraint, board, place, error);
}

bool cx_take_constraint(cx_constraint_reader *reader, cx_constraint constraint, cx_place place)
{
    if (CX_BUFFER_COUNT(&reader->found, cx_constraint) == MAX_CONSTRAINTS)
        return cx_fail_limit(reader->error, place, "the limit is %d clues", MAX_CONSTRAINTS);
    if (!note_cells(reader, &constraint, &(cell_set){0}, reader->line.text) ||
        !validate(&constraint, reader->board, place, reader->error))
        return false;
    if (constraint.cell_count > 0)
        constraint.cells = cx_arena_copy(reader->arena, constraint.cells,
                                         (size_t)constraint.cell_count * sizeof(uint16_t));
    cx_buffer_add(&reader->found, &constraint, sizeof constraint);
    return !(reader->found.failed || reader->arena->failed) || cx_fail_memory(reader->error);
}

bool cx_finish_constraints(cx_constraint_reader *reader, bool sound)
{
    cx_constraints found = {CX_BUFFER_ITEMS(&reader->found, cx_constraint),
                            (int)CX_BUFFER_COUNT(&reader->found, cx_constraint)};
    if (sound && found.count > 0 && !cx_board_add(reader->board, found, reader->arena))
        sound = cx_fail_memory(reader->error);
    cx_buffer_free(&reader->found);
    return sound;
}

/* ---- Reading ---- */

bool cx_names_a_cell(cx_span text)
{
    int row, column;
    for (cx_span word; cx_next_token(&text, CX_CLUE_SEPARATORS "-", &word);)
        if (cx_parse_cell_name(word, &row, &column))
            return true;
    return false;
}

bool cx_read_cell(const cx_constraint_reader *reader, cx_span name, int *cell)
{
    const cx_board *board = reader->board;
    int row, column;
    if (!cx_parse_cell_name(name, &row, &column))
        return cx_fail(reader->error, cx_reader_place(reader, name),
                       "'%.*s' is not a cell; write r1c3 for row 1, column 3",
                       CX_SPAN_ARGS(cx_text_clip(name, 20)));
    if (row >= board->height || column >= board->width)
        return cx_fail(reader->error, cx_reader_place(reader, name), "%s is outside the %dx%d grid",
                       cx_cell_name(row, column).text, board->width, board->height);
    *cell = row * board->width + column;
    return true;
}

/* Adds a cell, or the cells of a range such as r1c1-r1c9, to the end of the clue. */
static bool read_range(const cx_constraint_reader *reader, cx_span word, uint16_t *cells,
                       int *count)
{
    const char *dash = cx_span_find_any(word, "-");
    bool is_range = dash && dash > word.data && dash + 1 < cx_span_end(word);
    int first, last, width = reader->board->width;
    if (!cx_read_cell(reader, is_range ? cx_span_between(word.data, dash) : word, &first) ||
        !cx_read_cell(reader, is_range ? cx_span_between(dash + 1, cx_span_end(word)) : word,
                      &last))
        return false;
    int down = abs(last / width - first / width), across = abs(last % width - first % width);
    if (down > 0 && across > 0 && down != across)
        return cx_fail(reader->error, cx_reader_place(reader, word),
                       "%.*s does not run along a row, a column or a diagonal", CX_SPAN_ARGS(word));
    for (int step = 0, steps = CX_MAX(down, across); step <= steps; step++)
        cells[(*count)++] = (uint16_t)(first + (last - first) / CX_MAX(steps, 1) * step);
    return true;
}

bool cx_read_clue(cx_constraint_reader *reader, const cx_constraint_type *type, cx_span text)
{
    uint16_t cells[CX_BOARD_MAX_CELLS + CX_BOARD_MAX_SIZE];
    cx_constraint clue = {type, .cells = cells};
    cx_span rest = text, word;
    if (type->number_noun && cx_next_token(&rest, CX_CLUE_SEPARATORS, &word) &&
        !cx_is_ascii_letter(word.data[0])) {
        uint64_t number;
        if (!cx_span_to_number(word, &number) || number == 0 || number > LARGEST_NUMBER)
            return cx_fail(reader->error, cx_reader_place(reader, word),
                           "a %s's %s is a number from 1 to %d", type->noun, type->number_noun,
                           LARGEST_NUMBER);
        clue.number = (int)number;
        text = rest;
    }
    cell_set seen = {0};
    while (cx_next_token(&text, CX_CLUE_SEPARATORS, &word))
        if (!read_range(reader, word, cells, &clue.cell_count) ||
            !note_cells(reader, &clue, &seen, word))
            return false;
    return cx_take_constraint(reader, clue, cx_line_start(reader->line));
}

bool cx_next_rule_name(cx_span *names, cx_span *name)
{
    static const char separators[] = " \t,;+";
    do {
        if (!cx_next_token(names, separators, name))
            return false;
    } while (cx_span_is(*name, "and"));
    cx_span second;
    if (cx_span_is(*name, "anti") && cx_next_token(names, separators, &second))
        *name = cx_span_between(name->data, cx_span_end(second));
    return true;
}

bool cx_read_rules(cx_constraint_reader *reader, cx_span names)
{
    cx_place place = cx_reader_place(reader, names);
    if (names.size == 0)
        return cx_fail(reader->error, place, "name a rule, such as diagonal");
    for (cx_span name; cx_next_rule_name(&names, &name);) {
        const cx_constraint_type *type = cx_constraint_type_named(name);
        if (!type || type->form != CX_FORM_RULE)
            return cx_fail(reader->error, place, "there is no rule '%.*s'; the rules are %s",
                           CX_SPAN_ARGS(cx_text_clip(name, 40)),
                           cx_list_constraint_types(CX_FORM_RULE, reader->arena));
        if (!cx_take_constraint(reader, (cx_constraint){.type = type}, place))
            return false;
    }
    return true;
}

/* ---- Writing ---- */

static void write_clue(const cx_board *board, const cx_constraint *clue, cx_buffer *out)
{
    cx_buffer_text(out, clue->type->name);
    if (clue->number > 0)
        cx_buffer_printf(out, " %d", clue->number);
    cx_buffer_char(out, ':');
    for (int i = 0; i < clue->cell_count; i++)
        cx_buffer_printf(out, " %s", cx_board_cell_name(board, clue->cells[i]).text);
    cx_buffer_char(out, '\n');
}

void cx_write_constraints(const cx_board *board, cx_buffer *out)
{
    for (int i = 0; i < board->constraints.count; i++) {
        const cx_constraint_type *type = board->constraints.items[i].type;
        if (type->form == CX_FORM_CLUE)
            write_clue(board, &board->constraints.items[i], out);
        else if (type->form == CX_FORM_RULE)
            cx_buffer_printf(out, "rule: %s\n", type->name);
        else if (type->form == CX_FORM_DIVISION)
            type->write(board, out);
    }
}
