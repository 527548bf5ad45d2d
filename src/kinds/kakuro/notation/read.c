/* Reading a kakuro, or an attempt at one. Rows have a line each, or share one with `/` between. */
#include "base/unicode.h"
#include "kinds/kakuro/kakuro.h"
#include "kinds/margins.h"

#define SPACES " \t"
#define BLANKS "._"

enum {
    LARGEST_SUM = 9999,
    LONGEST_QUOTE = 20,
};

typedef struct row_source {
    cx_lines lines;
    cx_line line;
    cx_span rest; /* of the line */
    const char *joiners;
} row_source;

static row_source start_rows(cx_lines lines)
{
    cx_lines ahead = lines;
    cx_line line = {cx_span_of(""), lines.number}, second;
    bool is_joined = cx_lines_next_filled(&ahead, &line) && !cx_lines_next_filled(&ahead, &second);
    return (row_source){lines, line, cx_span_of(""), is_joined ? "/" : ""};
}

static bool next_row(row_source *rows, cx_span *row)
{
    if (cx_span_is_blank(rows->rest) && cx_lines_next_filled(&rows->lines, &rows->line))
        rows->rest = rows->line.text;
    return !cx_span_is_blank(rows->rest) && cx_next_token(&rows->rest, rows->joiners, row);
}

/* Many people write 0 or a dash for a sum that is left out. */
static bool read_sum(cx_span text, uint16_t *sum)
{
    uint64_t number = 0;
    bool is_sum = text.size == 0 || cx_span_is(text, "-") || cx_span_to_number(text, &number);
    *sum = (uint16_t)number;
    return is_sum && number <= LARGEST_SUM;
}

static bool read_square(cx_span text, cx_square *square)
{
    const char *slash = memchr(text.data, '\\', text.size);
    char first = text.data[0];
    *square = (cx_square){.is_white = !slash && first != '#'};
    if (slash)
        return read_sum(cx_span_between(text.data, slash), &square->sums[CX_RUN_DOWN]) &&
               read_sum(cx_span_between(slash + 1, cx_span_end(text)),
                        &square->sums[CX_RUN_ACROSS]);
    square->given = cx_is_digit(first) ? (uint8_t)(first - '0') : 0;
    return text.size == 1 && cx_is_one_of(first, "#123456789" BLANKS);
}

typedef struct survey {
    bool has_only_cells, has_clue, has_sum_down, has_white, is_joined;
} survey;

static survey survey_of(cx_span line)
{
    survey found = {true, cx_span_find_any(line, "\\") != NULL,
                    .is_joined = cx_span_find_any(line, "/") != NULL};
    for (cx_span token; found.has_only_cells && cx_next_token(&line, SPACES "/", &token);) {
        cx_square square;
        found.has_only_cells = read_square(token, &square);
        found.has_sum_down |= square.sums[CX_RUN_DOWN] > 0;
        found.has_white |= square.is_white;
    }
    return found;
}

/* With white cells it is no top row, so a blank line above it does not end the grid. */
static bool is_later_row(cx_span line)
{
    survey row = survey_of(line);
    return row.has_clue && row.has_white && !row.is_joined;
}

cx_match cx_kakuro_recognise(cx_lines *lines, const cx_options *options, bool named)
{
    (void)options;
    cx_line line;
    if (!cx_lines_next(lines, &line) || (!named && !memchr(line.text.data, '\\', line.text.size)))
        return CX_MATCH_NONE;
    survey top = survey_of(line.text);
    if (named ? !top.has_only_cells && !top.has_clue : !top.has_only_cells || !top.has_sum_down)
        return CX_MATCH_NONE;
    if (top.has_only_cells && top.is_joined)
        return CX_MATCH_WHOLE;
    for (cx_lines ahead = *lines;;) {
        cx_lines_skip(&ahead, cx_is_in_paragraph);
        *lines = ahead;
        if (!cx_lines_skip(&ahead, cx_span_is_blank) || !cx_lines_take(&ahead, is_later_row))
            return CX_MATCH_OPEN;
    }
}

/* ---- A puzzle ---- */

/* Where a square was typed. Its column is only worked out for an error. */
typedef struct origin {
    cx_line line;
    const char *at;
} origin;

typedef struct grid_reader {
    cx_squares grid;
    origin *origins;
    int count, origin_count, whites;
    cx_context *context;
} grid_reader;

static bool read_row(grid_reader *reader, cx_line line, cx_span row)
{
    cx_squares *grid = &reader->grid;
    cx_context *context = reader->context;
    int width = 0;
    for (cx_span token; cx_next_token(&row, SPACES, &token); width++) {
        cx_square square;
        if (!read_square(token, &square))
            return cx_fail(&context->error, cx_place_in(line, token.data),
                           "'%.*s' is not a cell of a kakuro; write #, a dot, a digit from 1 to 9 "
                           "or a clue such as 16\\7, with spaces between",
                           CX_SPAN_ARGS(cx_text_clip(token, LONGEST_QUOTE)));
        reader->whites += square.is_white;
        if (CX_MAX(width, grid->height) == CX_KAKURO_MAX_SIDE ||
            reader->whites > CX_BOARD_MAX_CELLS)
            return cx_fail_limit(&context->error, cx_place_in(line, token.data),
                                 "the limits of a kakuro are %dx%d, and %d white cells",
                                 CX_KAKURO_MAX_SIDE, CX_KAKURO_MAX_SIDE, CX_BOARD_MAX_CELLS);
        if (!CX_APPEND(context->arena, grid->items, reader->count, square) ||
            !CX_APPEND(context->scratch, reader->origins, reader->origin_count,
                       ((origin){line, token.data})))
            return cx_fail_memory(&context->error);
    }
    if (grid->height++ == 0)
        grid->width = width;
    return width == grid->width ||
           cx_fail(&context->error, cx_place_in(line, cx_span_end(row)),
                   "row %d has %d cell%s, but the first has %d", grid->height, width,
                   cx_plural((uint64_t)width), grid->width);
}

/* What is wrong with the square, to follow its name; or NULL. */
static const char *flaw_of(const cx_squares *grid, int square)
{
    static const char *const no_run[] = {"has a sum down, but no white cell below it",
                                         "has a sum across, but no white cell to its right"};
    static const char *const no_sum[] = {"starts a run down, but no sum stands above it",
                                         "starts a run across, but no sum stands to its left"};
    const cx_square *own = &grid->items[square];
    int lone = 0;
    for (int way = CX_RUN_DOWN; way <= CX_RUN_ACROSS; way++) {
        const cx_square *clue = cx_clue_before(grid, square, way);
        bool lacks_sum = own->is_white && !(clue && (clue->is_white || clue->sums[way]));
        bool goes_on = (lacks_sum || own->sums[way]) && cx_whites_beside(grid, square, way, 1) > 0;
        if (own->sums[way] && !goes_on)
            return no_run[way];
        if (lacks_sum && goes_on)
            return no_sum[way];
        lone += lacks_sum;
    }
    return lone == 2 ? "is white, but belongs to no sum" : NULL;
}

static bool read_grid(grid_reader *reader, cx_lines lines)
{
    cx_error *error = &reader->context->error;
    row_source rows = start_rows(lines);
    for (cx_span row; next_row(&rows, &row);)
        if (!read_row(reader, rows.line, row))
            return false;
    for (int square = 0, width = reader->grid.width; square < reader->count; square++) {
        const char *flaw = flaw_of(&reader->grid, square);
        const origin *typed = &reader->origins[square];
        if (flaw)
            return cx_fail(error, cx_place_in(typed->line, typed->at), "%s %s",
                           cx_cell_name(square / width, square % width).text, flaw);
    }
    return reader->whites > 0 ||
           cx_fail(error, cx_line_start(rows.line), "the kakuro has no white cell");
}

const cx_puzzle *cx_kakuro_parse(cx_lines lines, const cx_labels *labels, cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    grid_reader reader = {.context = context};
    bool is_read = read_grid(&reader, lines);
    cx_arena_rewind(context->scratch, mark);
    cx_kakuro *kakuro = is_read ? cx_kakuro_new(reader.grid, labels, context->arena) : NULL;
    return kakuro ? &kakuro->base : NULL;
}

/* ---- An attempt ---- */

/* A clue is one square, and so is any other character, with spaces between or not. */
static bool next_square(cx_span *row, cx_span *text)
{
    if (!cx_next_token(row, SPACES "()", text))
        return false;
    if (!memchr(text->data, '\\', text->size)) {
        *row = cx_span_between(text->data + 1, cx_span_end(*row));
        text->size = 1;
    }
    return true;
}

static bool read_attempted_row(const cx_squares *grid, int number, cx_line line, cx_span row,
                               uint8_t *values, cx_error *error)
{
    int column = 0;
    for (cx_span text; next_square(&row, &text); column++) {
        if (column >= grid->width)
            continue;
        const cx_square *wanted = &grid->items[number * grid->width + column];
        cx_square found;
        bool is_square = read_square(text, &found) || cx_span_is(text, "0");
        if (!is_square || found.is_white != wanted->is_white)
            return cx_fail(error, cx_place_in(line, text.data), "%s is %s",
                           cx_cell_name(number, column).text,
                           wanted->is_white ? "white, so it takes a digit from 1 to 9, or a dot"
                                            : "not white, so it takes # or its clue");
        if (found.is_white)
            values[wanted->cell] = found.given;
    }
    return column == grid->width ||
           cx_fail(error, cx_place_in(line, cx_span_end(row)),
                   "row %d has %d cell%s, but the puzzle's rows have %d", number + 1, column,
                   cx_plural((uint64_t)column), grid->width);
}

bool cx_kakuro_read_attempt(const cx_kakuro *kakuro, cx_lines attempt, uint8_t *values,
                            cx_error *error)
{
    row_source rows = start_rows(attempt);
    int height = 0;
    for (cx_span row; next_row(&rows, &row); height++) {
        if (height >= kakuro->grid.height && cx_is_ascii_letter(row.data[0]))
            break; /* the remarks that `solve` writes below its grid */
        if (height < kakuro->grid.height &&
            !read_attempted_row(&kakuro->grid, height, rows.line, row, values, error))
            return false;
    }
    return height == kakuro->grid.height ||
           cx_fail(error, cx_line_start(rows.line),
                   "the attempt has %d row%s, but the puzzle has %d", height,
                   cx_plural((uint64_t)height), kakuro->grid.height);
}
