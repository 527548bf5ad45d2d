#include "kinds/codeword/notation/notation.h"

#include "grid/typed_grid.h"

enum {
    MOST_KEYS_ABOVE = 32 /* or a batch of equations would be read to its end from each line */
};

/* Whether the line was meant as a row of numbers, sound or not, rather than as a title. */
static bool is_row(cx_span line)
{
    int cells = 0, others = 0;
    bool has_word = false;
    for (cx_span token; cx_next_token(&line, " /" CX_CELL_SEPARATORS, &token);) {
        bool is_cell = cx_span_only(token, "0123456789#");
        cells += is_cell;
        others += !is_cell;
        has_word |= !is_cell && cx_text_length(token) > 2;
    }
    return cells > 0 && (!has_word || cells > 2 * others);
}

static bool is_comment(cx_span line)
{
    line = cx_span_trim(line);
    return cx_span_starts_with(line, "#") && !is_row(line);
}

static bool is_blank_or_comment(cx_span line)
{
    return cx_span_is_blank(line) || is_comment(line);
}

/* "5=E", or a slip for it such as "5:E" or "5 is E", which must not pass for a title. */
static bool starts_with_pair(cx_span line)
{
    cx_span_skip(&line, " \t");
    size_t digits = cx_span_skip(&line, "0123456789");
    cx_span sign = cx_span_trim(line), letter;
    if (digits == 0 || cx_span_starts_with(sign, "="))
        return digits > 0;
    line = cx_span_starts_with(sign, "is ") ? cx_span_after(sign, 2) : sign;
    return (cx_span_skip(&line, ":->") > 0 || line.data != sign.data) &&
           cx_next_token(&line, " \t,;.", &letter) && cx_text_length(letter) == 1;
}

/* Whether it is little but numbers with a letter for each, in any style: "1Q 4Z", "Given Q=1". */
static bool pairs_up(cx_span line)
{
    int numbers = 0, letters = 0, words = 0;
    bool has_sign = cx_span_find_any(line, "=") || cx_find_text(line, " is ");
    for (cx_span rest = line; rest.size > 0;) {
        numbers += cx_span_skip(&rest, "0123456789") > 0;
        int length = 0;
        while (rest.size > 0 && !cx_is_digit(rest.data[0]) &&
               cx_char_is_letter(cx_next_composed(&rest)))
            length++;
        letters += length == 1;
        words += length > 1;
    }
    return numbers > 0 && letters == numbers && !cx_span_find_any(line, "#") &&
           words <= (numbers > 1 || has_sign ? numbers + 1 : 0);
}

/* "Starter letters:", which has its pairs on the lines below. */
static bool is_key_heading(cx_span line)
{
    int words = 0;
    for (cx_span word; cx_next_token(&line, " \t:", &word); words++)
        if (!cx_span_is_among(word, "key starter starters given givens hints letters"))
            return false;
    return words > 0;
}

/* Takes a line's key off its end, and returns the pairs. NULL data if it has none. */
static cx_span take_key(cx_span *line)
{
    const char *colon = cx_span_find_any(*line, ":");
    cx_span pairs = colon ? cx_span_between(colon + 1, cx_span_end(*line)) : *line;
    bool is_bare = starts_with_pair(*line);
    bool is_caption =
        colon && cx_is_ascii_letter(line->data[0]) && (starts_with_pair(pairs) || pairs_up(pairs));
    for (size_t at = 0; colon && !is_bare && at < line->size; at++) {
        cx_span rest = cx_span_after(*line, at);
        if (is_caption ||
            (cx_span_starts_with(rest, "key") && cx_line_has_key(rest, "key", NULL))) {
            line->size = at;
            return pairs;
        }
    }
    if (!is_bare && !pairs_up(*line))
        return (cx_span){0};
    pairs = *line;
    line->size = 0;
    return pairs;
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
    if (is_key_heading(line))
        return (codeword_line){.rows = {line.data, 0}, .key = {line.data, 0}};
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
    codeword_line parts = parts_of(line);
    return parts.key.data && !parts.is_whole && cx_span_is_blank(parts.rows);
}

/* One row, with or without the key after it. */
static bool is_lone_row(cx_span line)
{
    codeword_line parts = parts_of(line);
    return !parts.is_whole && is_row(parts.rows) && !cx_span_find_any(parts.rows, "/:");
}

/* Takes the next line that says anything, if it passes the test. */
static bool take_past_gap(cx_lines *lines, bool (*test)(cx_span line))
{
    cx_lines ahead = *lines;
    cx_skip_own_lines(&ahead, is_blank_or_comment);
    bool is_taken = cx_take_own_line(&ahead, test);
    *lines = is_taken ? ahead : *lines;
    return is_taken;
}

static bool is_row_without_key(cx_span line)
{
    return is_lone_row(line) && is_in_body(line);
}

/* The rows go on past blank lines, up to a key or a title. */
static void skip_rows(cx_lines *lines)
{
    do
        cx_skip_own_lines(lines, is_in_body);
    while (take_past_gap(lines, is_row_without_key));
    take_past_gap(lines, is_lone_row);
}

static void skip_keys(cx_lines *lines)
{
    while (take_past_gap(lines, is_key_line))
        continue;
}

/* More rows for a puzzle on one line, unlike "# 2", which is a remark. */
static bool is_further_row(cx_span line)
{
    int cells = 0;
    for (cx_span rest = line, cell; cx_next_token(&rest, " /" CX_CELL_SEPARATORS, &cell);)
        cells++;
    return cells > 2 && is_lone_row(line);
}

static bool is_whole_puzzle(cx_span line)
{
    return cx_line_has_key(line, "codeword", NULL) && is_row(parts_of(line).rows);
}

/* With no `kind:` line, only the prefix says that it is a codeword, and keys may stand above. */
static bool has_prefix(cx_lines lines)
{
    cx_line line;
    for (int keys = 0; keys <= MOST_KEYS_ABOVE && cx_lines_next_filled(&lines, &line); keys++) {
        if (is_whole_puzzle(line.text))
            return cx_span_find_any(parts_of(line.text).rows, "/");
        if (!cx_span_find_any(line.text, "0123456789:") || !is_key_line(line.text))
            break;
    }
    return false;
}

cx_match cx_codeword_recognise(cx_lines *lines, const cx_options *options, bool named)
{
    (void)options;
    cx_line line;
    if ((!named && !has_prefix(*lines)) || !cx_lines_next(lines, &line))
        return CX_MATCH_NONE;
    codeword_line first = parts_of(line.text);
    bool is_key_first = is_key_line(line.text), is_joined = cx_span_find_any(first.rows, "/");
    if (!is_key_first && !is_row(first.rows))
        return CX_MATCH_NONE;
    if (is_key_first) {
        skip_keys(lines);
        cx_lines_skip(lines, is_blank_or_comment);
    }
    bool is_whole = first.is_whole || (is_key_first && cx_lines_take(lines, is_whole_puzzle));
    if (is_whole || is_joined)
        cx_skip_own_lines(lines, is_further_row);
    else if (is_key_first || !first.key.data)
        skip_rows(lines);

    /* Where keys stand above their rows, one that has more rows below it is the next puzzle's. */
    cx_lines end = *lines;
    skip_keys(&end);
    cx_lines below = end;
    if (!is_key_first || !take_past_gap(&below, is_whole ? is_whole_puzzle : is_lone_row))
        *lines = end;
    return is_whole ? CX_MATCH_WHOLE : CX_MATCH_OPEN;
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
    cx_typed_grid typed = {context->arena, CX_GRID_MAX_SIDE, .noun = "cell"};
    cx_line line;
    for (cx_lines rows = lines; cx_lines_next(&rows, &line);)
        cx_typed_grid_add(&typed, (cx_passage){line, parts_of(line.text).rows}, "/");
    if (!cx_typed_grid_cut(&typed, &context->error) ||
        !cx_codeword_begin(&builder, typed.width, typed.height, labels, context))
        return NULL;
    for (int index = 0; index < typed.width * typed.height; index++) {
        cx_passage cell = typed.cells[index];
        if (!cx_span_only(cell.text, "#") &&
            !cx_codeword_put_number(&builder, index, cell.text, cx_passage_place(cell)))
            return NULL;
    }
    while (cx_lines_next(&lines, &line)) {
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
