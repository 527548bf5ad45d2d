#include "digits/pattern.h"

#include "base/phrase.h"
#include "digits/lines.h"

char cx_pattern_peek(cx_pattern_reader *reader)
{
    cx_span_skip(&reader->rest, " \t");
    if (reader->rest.size == 0)
        return '\0';
    return reader->rest.data[0];
}

bool cx_pattern_take(cx_pattern_reader *reader, char c)
{
    if (cx_pattern_peek(reader) != c)
        return false;
    reader->rest = cx_span_after(reader->rest, 1);
    return true;
}

cx_place cx_pattern_place(const cx_pattern_reader *reader, const char *at)
{
    return reader->line.number ? cx_place_in(reader->line, at) : CX_NOWHERE;
}

bool cx_pattern_take_number(cx_pattern_reader *reader, int most, int *number)
{
    if (!cx_is_digit(cx_pattern_peek(reader)))
        return false;
    const char *digit = reader->rest.data;
    cx_span_skip(&reader->rest, "0123456789");
    for (*number = 0; digit < reader->rest.data; digit++)
        *number = CX_MIN(10 * *number + *digit - '0', most + 1);
    return true;
}

/* ---- Sets of values ---- */

/* Or 0. Letter case counts only where the symbols differ in it. */
static int value_of(const cx_board *board, cx_char symbol)
{
    int found = 0;
    for (int value = 1; value <= board->size; value++) {
        cx_char own =
            board->symbols ? board->symbols[value - 1] : (cx_char)cx_standard_symbol(value);
        if (own == symbol)
            return value;
        if (cx_char_upper(own) == cx_char_upper(symbol))
            found = value;
    }
    return found;
}

/* Two digits together could be one value or two. Gives the one, or 0 if there is no doubt. */
static int doubtful_number(const cx_board *board, cx_span text)
{
    uint64_t number;
    return !board->symbols && text.size >= 2 &&
                   cx_span_to_number((cx_span){text.data, 2}, &number) && number > 9 &&
                   number <= (uint64_t)board->size
               ? (int)number
               : 0;
}

static bool read_value(cx_pattern_reader *reader, int *value)
{
    const cx_board *board = reader->board;
    char next = cx_pattern_peek(reader);
    const char *start = reader->rest.data;
    int doubtful = doubtful_number(board, reader->rest);
    if (doubtful)
        return cx_fail(reader->error, cx_pattern_place(reader, start),
                       "write <%d> for the value %d, and put a space between two values", doubtful,
                       doubtful);
    if (cx_pattern_take(reader, '<'))
        return (cx_pattern_take_number(reader, board->size, value) && *value >= 1 &&
                *value <= board->size && cx_pattern_take(reader, '>')) ||
               cx_fail(reader->error, cx_pattern_place(reader, start),
                       "a value in angle brackets runs from <1> to <%d>", board->size);
    if (reader->rest.size == 0)
        return cx_fail(reader->error, cx_pattern_place(reader, start), "a value is missing here");
    cx_char symbol = cx_next_composed(&reader->rest);
    *value = cx_is_one_of(next, "[]") ? 0 : value_of(board, symbol);
    return *value > 0 ||
           cx_fail(reader->error, cx_pattern_place(reader, start),
                   "'%s' is not a value; they run from %s to %s", cx_char_text(symbol).text,
                   cx_board_symbol(board, 1).text, cx_board_symbol(board, board->size).text);
}

static bool read_range(cx_pattern_reader *reader, uint64_t *values)
{
    const char *start = reader->rest.data;
    int low;
    if (!read_value(reader, &low))
        return false;
    int high = low;
    if (cx_pattern_take(reader, '-') && !read_value(reader, &high))
        return false;
    *values |= cx_values_between(low, high);
    return low <= high || cx_fail(reader->error, cx_pattern_place(reader, start),
                                  "this range runs backwards; put its lower value first");
}

bool cx_pattern_read_set(cx_pattern_reader *reader, uint64_t *values)
{
    uint64_t all = cx_bits_below(reader->board->size);
    *values = all;
    if (cx_pattern_take(reader, '.'))
        return true;
    const char *start = reader->rest.data;
    if (!cx_pattern_take(reader, '[')) {
        int value = 0;
        bool sound = read_value(reader, &value);
        *values = sound ? cx_bit(value - 1) : 0;
        return sound;
    }
    bool is_negated = cx_pattern_take(reader, '^');
    uint64_t listed = 0;
    while (!cx_pattern_take(reader, ']')) {
        if (reader->rest.size == 0)
            return cx_fail(reader->error, cx_pattern_place(reader, start), "this [ is not closed");
        if (!cx_pattern_take(reader, ',') && !read_range(reader, &listed))
            return false;
    }
    *values = is_negated ? all & ~listed : listed;
    return (listed && *values) ||
           cx_fail(reader->error, cx_pattern_place(reader, start), "these brackets allow no value");
}

/* ---- Clues ---- */

bool cx_read_pattern_clue(cx_constraint_reader *reader, const cx_constraint_type *type,
                          cx_span text, bool (*parse)(cx_pattern_reader *reader))
{
    const char *colon = cx_span_find_any(text, ":");
    cx_span pattern = cx_span_trim(cx_span_between(text.data, colon ? colon : text.data));
    if (pattern.size == 0)
        return cx_fail(reader->error, cx_reader_place(reader, text),
                       "this %s needs its pattern and then a colon; write it as %s", type->noun,
                       type->example);
    if (!parse(&(cx_pattern_reader){reader->board, pattern, reader->line, reader->error}))
        return false;
    uint16_t cells[CX_BOARD_MAX_CELLS];
    cx_constraint clue = {type, .pattern = cx_arena_string(reader->arena, pattern)};
    if (!clue.pattern)
        return cx_fail_memory(reader->error);
    return cx_read_cells(reader, cx_span_between(colon, cx_span_end(text)), &clue, cells) &&
           cx_take_constraint(reader, clue, cx_line_start(reader->line));
}

void cx_write_pattern_clue(const cx_constraint *clue, const cx_board *board, cx_buffer *out)
{
    cx_buffer_printf(out, " %s:", clue->pattern);
    cx_write_cells(board, clue->cells, clue->cell_count, out);
}

/* The number of a line's pattern among those seen so far, which it joins if it is new. */
static int number_pattern(cx_buffer *seen, const char *pattern)
{
    size_t number = 0, count = CX_BUFFER_COUNT(seen, const char *);
    while (number < count && strcmp(CX_BUFFER_ITEMS(seen, const char *)[number], pattern) != 0)
        number++;
    if (number == count)
        cx_buffer_add(seen, &pattern, sizeof pattern);
    return (int)number;
}

const char *cx_list_patterns(cx_constraints lines, cx_arena *arena)
{
    cx_buffer seen = {0};
    cx_list patterns = {.arena = arena};
    for (int i = 0, listed = 0; i < lines.count; i++)
        if (number_pattern(&seen, lines.items[i].pattern) == listed)
            cx_list_add(&patterns, cx_phrase(arena, "%s: %s", cx_letter_tag(listed++).text,
                                             lines.items[i].pattern));
    arena->failed |= seen.failed;
    cx_buffer_free(&seen);
    return cx_list_join(&patterns, "; ", "; ");
}

void cx_draw_patterns(cx_constraints lines, const cx_board *board, cx_figure *figure, cx_look look)
{
    cx_buffer seen = {0};
    cx_draw_looks(lines, board, figure, look);
    for (const cx_constraint *line = lines.items; line < lines.items + lines.count; line++)
        cx_draw_tag(figure, board, line->cells[0], line->cells[line->cell_count > 1],
                    cx_letter_tag(number_pattern(&seen, line->pattern)).text);
    figure->picture.shapes.failed |= seen.failed;
    cx_buffer_free(&seen);
}
