#include "kinds/codeword/notation/notation.h"

#define BETWEEN_CELLS " \t,"

static bool is_comment(cx_span line)
{
    line = cx_span_trim(line);
    return cx_span_starts_with(line, "#") && !cx_codeword_is_row(line);
}

static bool is_blank_or_comment(cx_span line)
{
    return cx_span_is_blank(line) || is_comment(line);
}

bool cx_codeword_is_row(cx_span line)
{
    int cells = 0, others = 0;
    bool has_word = false;
    for (cx_span token; cx_next_token(&line, BETWEEN_CELLS "/", &token);) {
        bool is_cell = cx_span_only(token, "0123456789#");
        cells += is_cell;
        others += !is_cell;
        has_word |= !is_cell && cx_text_length(token) > 2;
    }
    return cells > 0 && (!has_word || cells > 2 * others);
}

static bool starts_with_pair(cx_span line)
{
    cx_span_skip(&line, " \t");
    size_t digits = cx_span_skip(&line, "0123456789");
    return digits > 0 && cx_span_starts_with(cx_span_trim(line), "=");
}

/* Takes a line's key off its end, and returns the pairs. NULL data if it has none. */
static cx_span take_key(cx_span *line)
{
    if (starts_with_pair(*line)) {
        cx_span pairs = *line;
        line->size = 0;
        return pairs;
    }
    for (size_t at = 0; at < line->size; at++) {
        cx_span value, rest = cx_span_after(*line, at);
        if (cx_span_starts_with(rest, "key") && cx_line_has_key(rest, "key", &value)) {
            line->size = at;
            return value;
        }
    }
    return (cx_span){0};
}

/* A line's rows and its key, of which it may have either or both. */
typedef struct codeword_line {
    cx_span rows, key;
    bool is_whole; /* it has the prefix of a puzzle on one line */
} codeword_line;

static codeword_line parts_of(cx_span line)
{
    codeword_line parts = {.rows = line};
    if (is_comment(line))
        return (codeword_line){.rows = {line.data, 0}};
    parts.is_whole = cx_line_has_key(line, "codeword", NULL);
    if (parts.is_whole)
        cx_line_has_key(line, "codeword", &parts.rows);
    parts.key = take_key(&parts.rows);
    return parts;
}

/* Any line that touches the rows is taken, so that a damaged row is refused and not passed over. */
static bool is_in_body(cx_span line)
{
    return !cx_span_is_blank(line) && !cx_span_starts_with(cx_span_trim(line), "```") &&
           !parts_of(line).key.data;
}

static bool is_key_line(cx_span line)
{
    return cx_line_has_key(line, "key", NULL) || starts_with_pair(line);
}

cx_match cx_codeword_recognise(cx_lines *lines, const cx_options *options, bool named)
{
    (void)options;
    cx_line line;
    if (!cx_lines_next(lines, &line) || (!named && !cx_line_has_key(line.text, "codeword", NULL)))
        return CX_MATCH_NONE;
    codeword_line first = parts_of(line.text);
    if (!cx_codeword_is_row(first.rows) || (!named && !cx_span_find_any(first.rows, "/")))
        return CX_MATCH_NONE;
    if (first.is_whole)
        return CX_MATCH_WHOLE;
    if (!first.key.data && !cx_span_find_any(first.rows, "/"))
        cx_lines_skip(lines, is_in_body);
    for (cx_lines ahead = *lines;
         cx_lines_skip(&ahead, is_blank_or_comment) && cx_lines_take(&ahead, is_key_line);)
        *lines = ahead;
    return CX_MATCH_OPEN;
}

/* The rows of a text, whether lines or slashes part them. */
typedef struct number_rows {
    cx_lines lines;
    cx_line line;
    cx_span rest; /* of the line's rows */
} number_rows;

static bool next_row(number_rows *reader, cx_span *row)
{
    for (;;) {
        while (cx_next_token(&reader->rest, "/", row))
            if (!cx_span_is_blank(*row))
                return true;
        if (!cx_lines_next(&reader->lines, &reader->line))
            return false;
        reader->rest = parts_of(reader->line.text).rows;
    }
}

static bool measure(cx_lines lines, int *width, int *height, cx_error *error)
{
    number_rows reader = {.lines = lines, .rest = cx_span_of("")};
    for (cx_span row, cell; next_row(&reader, &row); ++*height) {
        cx_place place = cx_place_in(reader.line, row.data);
        int count = 0;
        while (cx_next_token(&row, BETWEEN_CELLS, &cell))
            count++;
        if (count > CX_GRID_MAX_SIDE || *height == CX_GRID_MAX_SIDE)
            return cx_fail_limit(error, place, "the grid is past the limit of %d by %d cells",
                                 CX_GRID_MAX_SIDE, CX_GRID_MAX_SIDE);
        if (*height > 0 && count != *width)
            return cx_fail(error, place, "row %d has %d cell%s, but the rows above it have %d",
                           *height + 1, count, cx_plural((uint64_t)count), *width);
        *width = count;
    }
    return *width > 0 || cx_fail(error, ((cx_place){lines.number, 1}),
                                 "a codeword needs rows of spaced numbers and #");
}

static bool read_cells(cx_codeword_builder *builder, cx_lines lines)
{
    number_rows reader = {.lines = lines, .rest = cx_span_of("")};
    int cell = 0;
    for (cx_span row, text; next_row(&reader, &row);)
        for (; cx_next_token(&row, BETWEEN_CELLS, &text); cell++)
            if (!cx_span_only(text, "#") &&
                !cx_codeword_put_number(builder, cell, text, cx_place_in(reader.line, text.data)))
                return false;
    return true;
}

bool cx_key_read_pairs(cx_key_reader reader, cx_line line, cx_span pairs)
{
    for (cx_span left, right; cx_next_token(&pairs, " \t,;=", &left);) {
        cx_place place = cx_place_in(line, left.data);
        cx_span_skip(&pairs, " \t");
        if (cx_span_skip(&pairs, "=") != 1 || !cx_next_token(&pairs, " \t,;", &right))
            return cx_fail(reader.error, place, "expected a number and its letter, such as 5=E");
        bool is_turned = !cx_is_digit(left.data[0]) && cx_is_digit(right.data[0]);
        if (!cx_key_put(reader, is_turned ? right : left, is_turned ? left : right, place))
            return false;
    }
    return true;
}

const cx_puzzle *cx_codeword_parse(cx_lines lines, const cx_labels *labels, cx_context *context)
{
    cx_codeword_builder builder;
    cx_place start = {lines.number, 1};
    int width = 0, height = 0;
    if (!measure(lines, &width, &height, &context->error) ||
        !cx_codeword_begin(&builder, width, height, labels, context) ||
        !read_cells(&builder, lines))
        return NULL;
    for (cx_line line; cx_lines_next(&lines, &line);) {
        cx_span pairs = parts_of(line.text).key;
        if (pairs.data && !cx_key_read_pairs(cx_own_key(&builder), line, pairs))
            return NULL;
    }
    return (const cx_puzzle *)cx_codeword_end(&builder, start);
}

static void write_rows(const cx_codeword *codeword, int cell_width, char between, cx_buffer *out)
{
    const cx_grid *grid = &codeword->grid;
    for (int cell = 0; cell < cx_grid_size(grid); cell++) {
        if (cell > 0)
            cx_buffer_char(out, cell % grid->width ? ' ' : between);
        cx_buffer_printf(out, "%*s", cell_width,
                         cx_grid_is_open(grid, cell) ? grid->cells[cell].number : "#");
    }
}

static void write_key(const cx_codeword *codeword, char before, cx_buffer *out)
{
    if (codeword->starters)
        cx_buffer_printf(out, "%ckey:", before);
    CX_EACH_BIT (symbol, codeword->starters)
        cx_buffer_printf(out, " %s=%s", cx_symbol_name(codeword, symbol),
                         cx_char_text(codeword->key[symbol]).text);
}

void cx_codeword_write(const cx_puzzle *puzzle, cx_buffer *out)
{
    const cx_codeword *codeword = cx_as_codeword(puzzle);
    write_rows(codeword, codeword->present < cx_bit(9) ? 1 : 2, '\n', out);
    write_key(codeword, '\n', out);
    cx_buffer_char(out, '\n');
}

bool cx_codeword_write_line(const cx_puzzle *puzzle, cx_buffer *out)
{
    const cx_codeword *codeword = cx_as_codeword(puzzle);
    cx_buffer_text(out, "codeword: ");
    write_rows(codeword, 1, '/', out);
    cx_buffer_text(out, codeword->grid.height == 1 ? "/" : "");
    write_key(codeword, ' ', out);
    return true;
}
