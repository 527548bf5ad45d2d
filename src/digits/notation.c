#include "digits/notation.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/phrase.h"
#include "digits/model.h"

enum {
    MAX_CONSTRAINTS = 5 * CX_BOARD_MAX_CELLS,
    LARGEST_NUMBER = 9999,
    MAX_NAME_WORDS = 3,
    MAX_LOWERED_SIZE = 10000000,
    /* So many clues on a board this small cannot come near that, unless they have patterns. */
    SMALL_SIZE = 9,
    FEW_CLUES = 200,
};

cx_place cx_reader_place(const cx_constraint_reader *reader, cx_span part)
{
    cx_line line = reader->line;
    return line.number ? cx_place_in(line, CX_MIN(part.data, cx_span_end(line.text))) : CX_NOWHERE;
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
        if (cell >= cx_board_cells(reader->board))
            return cx_fail(reader->error, cx_reader_place(reader, word),
                           "this %s has a cell outside the grid", clue->type->noun);
        if (cx_bitset_has(seen->bits, (size_t)cell) && !clue->type->revisits)
            return cx_fail(reader->error, cx_reader_place(reader, word), "%s is in this %s twice",
                           cx_board_cell_name(reader->board, cell).text, clue->type->noun);
        cx_bitset_add(seen->bits, (size_t)cell);
    }
    return true;
}

static bool is_in_range(const cx_constraint_type *type, int64_t number)
{
    return number >= (type->number_use != CX_NUMBER_FROM_ZERO) &&
           number <= (type->largest_number ? type->largest_number : LARGEST_NUMBER);
}

static bool refuse_number(const cx_constraint_type *type, cx_place place, cx_error *error)
{
    if (!type->number_noun)
        return cx_fail(error, place, "this %s has no number; write it as %s", type->noun,
                       type->example);
    return cx_fail(error, place, "%s %s's %s is a number from %d to %d",
                   cx_is_one_of(type->noun[0], "aeiouX") ? "an" : "a", type->noun,
                   type->number_noun, type->number_use != CX_NUMBER_FROM_ZERO,
                   type->largest_number ? type->largest_number : LARGEST_NUMBER);
}

static bool validate_cell_count(const cx_constraint *clue, cx_place place, cx_error *error)
{
    const cx_constraint_type *type = clue->type;
    int count = clue->cell_count, least = type->least_cells;
    int most = type->most_cells ? type->most_cells : CX_BOARD_MAX_CELLS;
    if (count == 0)
        return cx_fail(error, place, "this %s has no cells; write it as %s", type->noun,
                       type->example);
    if (count < least || (count > most && least == most))
        return cx_fail(error, place, "this %s has %d cell%s, but needs %s%d; write it as %s",
                       type->noun, count, cx_plural((uint64_t)count),
                       least == most ? "" : "at least ", least, type->example);
    return count <= most || cx_fail_limit(error, place, "this %s has %d cells, but the limit is %d",
                                          type->noun, count, most);
}

static bool validate_clue(const cx_constraint *clue, const cx_board *board, cx_place place,
                          cx_error *error)
{
    const cx_constraint_type *type = clue->type;
    bool is_left_out = clue->number == 0 && type->number_use == CX_NUMBER_OPTIONAL;
    /* A type that reads its own clues may keep what it likes in the number. */
    if (!is_left_out && (type->number_noun ? !is_in_range(type, clue->number) : !type->read_clue))
        return refuse_number(type, place, error);
    for (int i = 0; i < clue->value_count; i++)
        if (clue->values[i] < 1 || clue->values[i] > board->size)
            return cx_fail(error, place, "this %s has the value %d, but they run from 1 to %d",
                           type->noun, clue->values[i], board->size);
    if (clue->pattern && strpbrk(clue->pattern, "\r\n"))
        return cx_fail(error, place, "this %s has a line break in its pattern", type->noun);
    return validate_cell_count(clue, place, error);
}

static bool validate(const cx_constraint *constraint, const cx_board *board, cx_place place,
                     cx_error *error)
{
    const cx_constraint_type *type = constraint->type;
    uint16_t house[CX_BOARD_MAX_SIZE];
    if (type->form == CX_FORM_CLUE && !validate_clue(constraint, board, place, error))
        return false;
    if (type->validate && !type->validate(constraint, board, place, error))
        return false;
    return !type->house || type->house(board, 0, house) ||
           cx_fail(error, place, "a %dx%d grid has no room for the %ss of %s", board->width,
                   board->height, type->noun, type->name);
}

/* Every verb builds a model, which no timeout cuts short, so its size has a limit. */
static bool weigh(cx_constraint_reader *reader, const cx_constraint *clue, cx_place place)
{
    if (clue->type->form != CX_FORM_CLUE ||
        (reader->board->size <= SMALL_SIZE && !clue->pattern &&
         CX_BUFFER_COUNT(&reader->found, cx_constraint) < FEW_CLUES))
        return true;
    int64_t size = cx_lowered_size(clue, reader->board);
    if (size < 0)
        return cx_fail_memory(reader->error);
    reader->lowered_size += size;
    return reader->lowered_size <= MAX_LOWERED_SIZE ||
           cx_fail_limit(reader->error, place,
                         "with this %s, the puzzle's clues need too large automata and tables: the "
                         "limit is %d entries in all",
                         clue->type->noun, MAX_LOWERED_SIZE);
}

static const void *keep(cx_arena *arena, const void *items, int count, size_t item_size)
{
    return count > 0 ? cx_arena_copy(arena, items, (size_t)count * item_size) : NULL;
}

bool cx_take_constraint(cx_constraint_reader *reader, cx_constraint constraint, cx_place place)
{
    cx_arena *arena = reader->arena;
    if (CX_BUFFER_COUNT(&reader->found, cx_constraint) == MAX_CONSTRAINTS)
        return cx_fail_limit(reader->error, place, "the limit is %d clues", MAX_CONSTRAINTS);
    if (!note_cells(reader, &constraint, &(cell_set){0}, reader->line.text) ||
        !validate(&constraint, reader->board, place, reader->error) ||
        !weigh(reader, &constraint, place))
        return false;
    constraint.cells = keep(arena, constraint.cells, constraint.cell_count, sizeof(uint16_t));
    constraint.values = keep(arena, constraint.values, constraint.value_count, sizeof(uint8_t));
    if (constraint.pattern)
        constraint.pattern = cx_arena_string(arena, cx_span_of(constraint.pattern));
    cx_buffer_add(&reader->found, &constraint, sizeof constraint);
    return !(reader->found.failed || arena->failed) || cx_fail_memory(reader->error);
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
    if (*count + CX_MAX(down, across) >= CX_BOARD_MAX_CELLS)
        return cx_fail_limit(reader->error, cx_reader_place(reader, word),
                             "the limit is %d cells in a clue", CX_BOARD_MAX_CELLS);
    for (int step = 0, steps = CX_MAX(down, across); step <= steps; step++)
        cells[(*count)++] = (uint16_t)(first + (last - first) / CX_MAX(steps, 1) * step);
    return true;
}

bool cx_read_cells(const cx_constraint_reader *reader, cx_span text, cx_constraint *clue,
                   uint16_t *cells)
{
    cell_set seen = {0};
    clue->cells = cells;
    for (cx_span word; cx_next_token(&text, CX_CLUE_SEPARATORS, &word);)
        if (!read_range(reader, word, cells, &clue->cell_count) ||
            !note_cells(reader, clue, &seen, word))
            return false;
    return true;
}

bool cx_read_value(const cx_constraint_reader *reader, cx_span word, uint8_t *value)
{
    const cx_board *board = reader->board;
    uint64_t number = 0;
    (void)cx_span_to_number(word, &number);
    for (int other = board->size; other > 0; other--) {
        cx_char_string symbol = cx_board_symbol(board, other);
        if (cx_span_is(word, symbol.text))
            number = (uint64_t)other;
        if (cx_span_equal(word, cx_span_of(symbol.text)))
            break;
    }
    *value = (uint8_t)number;
    return (number >= 1 && number <= (uint64_t)board->size) ||
           cx_fail(reader->error, cx_reader_place(reader, word),
                   "'%.*s' is not a value; they run from %s to %s",
                   CX_SPAN_ARGS(cx_text_clip(word, 20)), cx_board_symbol(board, 1).text,
                   cx_board_symbol(board, board->size).text);
}

static size_t skip_letters(cx_span *text)
{
    size_t letters = 0;
    while (letters < text->size && cx_is_ascii_letter(text->data[letters]))
        letters++;
    *text = cx_span_after(*text, letters);
    return letters;
}

const cx_constraint_type *cx_take_clue_name(cx_span *line)
{
    const char *start = line->data, *end = cx_span_end(*line);
    if (skip_letters(line) == 0)
        return NULL;
    const char *word_ends[MAX_NAME_WORDS] = {line->data};
    int words = 1;
    for (cx_span rest = *line;
         words < MAX_NAME_WORDS && cx_span_skip(&rest, " -_") && skip_letters(&rest);) {
        /* The r of r1c1 is no word. */
        if (rest.size > 0 && cx_is_digit(rest.data[0]) && !cx_is_ascii_letter(rest.data[-2]))
            break;
        word_ends[words++] = rest.data;
    }
    while (words-- > 0) {
        const cx_constraint_type *type = cx_clue_named(cx_span_between(start, word_ends[words]));
        if (type) {
            *line = cx_span_between(word_ends[words], end);
            return type;
        }
    }
    return NULL;
}

/* Takes the sign after a number, if it makes the name of another type: `cage 7+` is a "cage+". */
static void take_sign(cx_span *text, cx_constraint *clue)
{
    cx_span rest = *text, sign;
    cx_span_skip(&rest, " \t");
    char name[32];
    if (rest.size == 0 || cx_is_one_of(rest.data[0], CX_CLUE_SEPARATORS "rR") ||
        !cx_next_token(&rest, CX_CLUE_SEPARATORS, &sign))
        return;
    (void)snprintf(name, sizeof name, "%s%.*s", clue->type->name,
                   CX_SPAN_ARGS(cx_text_clip(sign, 8)));
    const cx_constraint_type *type = cx_clue_named(cx_span_of(name));
    if (type && type != clue->type) {
        clue->type = type;
        *text = rest;
    }
}

static bool take_number(const cx_constraint_reader *reader, cx_span *text, cx_constraint *clue)
{
    const cx_constraint_type *type = clue->type;
    cx_span rest = *text, word;
    if (!cx_next_token(&rest, CX_CLUE_SEPARATORS, &word) || cx_is_ascii_letter(word.data[0]))
        return type->number_use == CX_NUMBER_OPTIONAL ||
               cx_fail(reader->error, cx_reader_place(reader, *text),
                       "this %s needs its %s; write it as %s", type->noun, type->number_noun,
                       type->example);
    *text = cx_span_between(word.data, cx_span_end(*text));
    cx_span digits = {word.data, cx_span_skip(text, "0123456789")};
    take_sign(text, clue);
    uint64_t number;
    if (text->data < cx_span_end(word) || !cx_span_to_number(digits, &number) ||
        number > INT32_MAX || !is_in_range(clue->type, (int64_t)number))
        return refuse_number(clue->type, cx_reader_place(reader, word), reader->error);
    clue->number = (int)number;
    return true;
}

bool cx_read_clue(cx_constraint_reader *reader, const cx_constraint_type *type, cx_span text)
{
    if (type->read_clue)
        return type->read_clue(reader, type, text);
    uint16_t cells[CX_BOARD_MAX_CELLS];
    cx_constraint clue = {.type = type};
    return (!type->number_noun || take_number(reader, &text, &clue)) &&
           cx_read_cells(reader, text, &clue, cells) &&
           cx_take_constraint(reader, clue, cx_line_start(reader->line));
}

/* A plus joins two names. Where no name follows it, it is the sign of the one before. */
static bool starts_with_sign(cx_span text)
{
    if (!cx_span_starts_with(text, "+"))
        return false;
    cx_span rest = cx_span_trim(cx_span_after(text, 1));
    return rest.size == 0 || cx_is_one_of(rest.data[0], ",;+") || cx_span_starts_with(rest, "and ");
}

bool cx_next_rule_name(cx_span *names, cx_span *name)
{
    static const char separators[] = " \t,;+";
    const char *end = cx_span_end(*names);
    do {
        if (!cx_next_token(names, separators, name))
            return false;
    } while (cx_span_is(*name, "and"));
    cx_span rest = *names, second;
    if (cx_next_token(&rest, separators, &second)) {
        cx_span both = cx_span_between(name->data, cx_span_end(second));
        if (cx_span_is(*name, "anti") || cx_constraint_type_named(both))
            *name = cx_span_only(second, "-_") ? *name : both;
    }
    name->size += starts_with_sign(cx_span_between(cx_span_end(*name), end));
    *names = cx_span_between(cx_span_end(*name), end);
    return true;
}

/* Empty when memory runs out. */
static const char *list_rules(cx_arena *arena)
{
    cx_list names = {.arena = arena};
    const cx_constraint_type *type;
    for (size_t i = 0; (type = cx_constraint_type_at(i)); i++)
        if (type->form == CX_FORM_RULE)
            cx_list_add(&names, type->name);
    return cx_list_join(&names, ", ", ", ");
}

bool cx_read_rules(cx_constraint_reader *reader, cx_span names)
{
    cx_place place = cx_reader_place(reader, names);
    if (names.size == 0)
        return cx_fail(reader->error, place, "name a rule, such as diagonal");
    for (cx_span name; cx_next_rule_name(&names, &name);) {
        const cx_constraint_type *type = cx_rule_named(name);
        if (!type)
            return cx_fail(reader->error, place, "there is no rule '%.*s'; the rules are %s",
                           CX_SPAN_ARGS(cx_text_clip(name, 40)), list_rules(reader->arena));
        if (!cx_take_constraint(reader, (cx_constraint){.type = type}, place))
            return false;
    }
    return true;
}

/* ---- Writing ---- */

void cx_write_cells(const cx_board *board, const uint16_t *cells, int count, cx_buffer *out)
{
    for (int i = 0; i < count; i++) {
        cx_buffer_char(out, ' ');
        cx_buffer_text(out, cx_board_cell_name(board, cells[i]).text);
    }
}

void cx_write_values(const cx_board *board, const uint8_t *values, int count, cx_buffer *out)
{
    for (int i = 0; i < count; i++) {
        if (board->symbols)
            cx_buffer_printf(out, " %s", cx_board_symbol(board, values[i]).text);
        else
            cx_buffer_printf(out, " %d", values[i]);
    }
}

void cx_write_clue(const cx_constraint *clue, const cx_board *board, cx_buffer *out)
{
    const cx_constraint_type *type = clue->type;
    cx_span stem = cx_span_strip_end(cx_span_of(type->name), "+-*/");
    cx_buffer_add(out, stem.data, stem.size);
    if (type->write_clue) {
        type->write_clue(clue, board, out);
        return;
    }
    if (clue->number > 0 || type->number_use != CX_NUMBER_OPTIONAL) {
        cx_buffer_char(out, ' ');
        cx_buffer_number(out, (uint64_t)clue->number);
        cx_buffer_text(out, cx_span_end(stem));
    }
    cx_buffer_char(out, ':');
    cx_write_cells(board, clue->cells, clue->cell_count, out);
}

void cx_write_constraints(const cx_board *board, cx_buffer *out)
{
    for (int i = 0; i < board->constraints.count; i++) {
        const cx_constraint_type *type = board->constraints.items[i].type;
        if (type->form == CX_FORM_CLUE) {
            cx_write_clue(&board->constraints.items[i], board, out);
            cx_buffer_char(out, '\n');
        } else if (type->form == CX_FORM_RULE) {
            cx_buffer_printf(out, "rule: %s\n", type->name);
        } else if (type->form == CX_FORM_DIVISION) {
            type->write(board, out);
        }
    }
}

void cx_write_marks(const cx_digits *digits, int cell, cx_buffer *out)
{
    const cx_board *board = digits->board;
    cx_buffer_printf(out, "marks %s:", cx_board_cell_name(board, cell).text);
    for (uint64_t values = cx_digits_domain(digits, cell); values; values &= values - 1)
        cx_buffer_printf(out, " %s", cx_board_symbol(board, cx_bits_first(values) + 1).text);
    cx_buffer_char(out, '\n');
}
