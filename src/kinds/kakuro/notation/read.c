/* Reading a kakuro, or an attempt at one. Rows have a line each, or share one with `/` between. */
#include "grid/notation.h"
#include "grid/typed_grid.h"
#include "kinds/kakuro/kakuro.h"
#include "kinds/margins.h"

enum {
    LARGEST_SUM = 9999,
    LONGEST_QUOTE = 20,
};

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
    char first = text.size > 0 ? text.data[0] : (char)'.';
    *square = (cx_square){.is_white = !slash && first != '#'};
    if (slash)
        return read_sum(cx_span_between(text.data, slash), &square->sums[CX_RUN_DOWN]) &&
               read_sum(cx_span_between(slash + 1, cx_span_end(text)),
                        &square->sums[CX_RUN_ACROSS]);
    square->given = cx_is_digit(first) ? (uint8_t)(first - '0') : 0;
    return text.size <= 1 && cx_is_one_of(first, "#123456789._");
}

typedef struct survey {
    bool has_only_cells, has_clue, has_sum_down, has_sum_across, has_white, is_joined;
} survey;

static survey survey_of(cx_span line)
{
    survey found = {true, cx_span_find_any(line, "\\") != NULL,
                    .is_joined = cx_span_find_any(line, "/") != NULL};
    for (cx_span token;
         found.has_only_cells && cx_next_token(&line, " /" CX_CELL_SEPARATORS, &token);) {
        cx_square square;
        found.has_only_cells = read_square(token, &square);
        found.has_sum_down |= square.sums[CX_RUN_DOWN] > 0;
        found.has_sum_across |= square.sums[CX_RUN_ACROSS] > 0;
        found.has_white |= square.is_white;
    }
    return found;
}

/* Whether it is a row, but no top row: a blank line above it ends nothing. */
static bool is_later_row(cx_span line)
{
    survey row = survey_of(line);
    if (row.has_clue)
        return !row.is_joined && (row.has_white || row.has_sum_across || !row.has_sum_down);
    /* "# 2" is a remark. */
    return row.has_only_cells && !row.is_joined && cx_span_find_any(line, "#") &&
           !(cx_span_starts_with(line, "# ") && line.size == 3 && cx_is_digit(line.data[2])) &&
           cx_span_find_any(cx_span_trim(line), " " CX_CELL_SEPARATORS);
}

static bool is_blank_or_remark(cx_span line)
{
    return cx_span_is_blank(line) ||
           (cx_span_starts_with(line, "#") && !cx_span_find_any(line, "\\") && !is_later_row(line));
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
    if (top.has_only_cells && top.is_joined) {
        cx_skip_own_lines(lines, is_later_row); /* for the parser to refuse */
        return CX_MATCH_WHOLE;
    }
    for (cx_lines ahead = *lines;;) {
        cx_skip_own_lines(&ahead, cx_is_in_paragraph);
        *lines = ahead;
        cx_skip_own_lines(&ahead, is_blank_or_remark);
        if (!cx_take_own_line(&ahead, is_later_row))
            return CX_MATCH_OPEN;
    }
}

/* The remarks that `solve` writes may follow `height` rows. */
static bool cut_rows(cx_typed_grid *typed, cx_lines lines, int height, cx_context *context)
{
    typed->arena = context->arena;
    typed->longest_side = CX_KAKURO_MAX_SIDE;
    typed->noun = "cell";
    for (cx_line line, next; cx_lines_next_filled(&lines, &line);) {
        cx_lines ahead = lines;
        bool is_joined = typed->height == 0 && !cx_lines_next_filled(&ahead, &next);
        if (typed->height >= height && cx_is_ascii_letter(line.text.data[0]))
            break;
        if (cx_span_find_any(line.text, "\\.123456789") || !cx_grid_is_comment(line.text))
            cx_typed_grid_add(typed, (cx_passage){line, line.text}, is_joined ? "/" : "");
    }
    return cx_typed_grid_cut(typed, &context->error);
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

static bool read_squares(const cx_typed_grid *typed, const cx_squares *grid, cx_error *error)
{
    int size = grid->width * grid->height, whites = 0;
    for (int square = 0; square < size; square++) {
        cx_passage cell = typed->cells[square];
        if (!read_square(cell.text, &grid->items[square]))
            return cx_fail(error, cx_passage_place(cell),
                           "'%.*s' is not a cell of a kakuro; write #, a dot, a digit from 1 to 9 "
                           "or a clue such as 16\\7, with spaces between",
                           CX_SPAN_ARGS(cx_text_clip(cell.text, LONGEST_QUOTE)));
        if ((whites += grid->items[square].is_white) > CX_BOARD_MAX_CELLS)
            return cx_fail_limit(error, cx_passage_place(cell),
                                 "the limit of a kakuro is %d white cells", CX_BOARD_MAX_CELLS);
    }
    for (int square = 0; square < size; square++) {
        const char *flaw = flaw_of(grid, square);
        if (flaw)
            return cx_fail(error, cx_passage_place(typed->cells[square]), "%s %s",
                           cx_cell_name(square / grid->width, square % grid->width).text, flaw);
    }
    return whites > 0 || cx_fail(error, cx_passage_place(typed->rows[grid->height - 1]),
                                 "the kakuro has no white cell");
}

const cx_puzzle *cx_kakuro_parse(cx_lines lines, const cx_labels *labels, cx_context *context)
{
    cx_typed_grid typed = {0};
    if (!cut_rows(&typed, lines, INT32_MAX, context))
        return NULL;
    cx_squares grid = {typed.width, typed.height,
                       CX_NEW(context->arena, cx_square, typed.width * typed.height)};
    return grid.items && read_squares(&typed, &grid, &context->error)
               ? (const cx_puzzle *)cx_kakuro_new(grid, labels, context->arena)
               : NULL;
}

/* In an attempt a clue is one square, and so is any other character, in brackets or not. */
static cx_span first_square(const void *owner, cx_span word)
{
    (void)owner;
    bool is_bracketed = word.size >= 3 && word.data[0] == '(' && word.data[2] == ')';
    return cx_span_find_any(word, "\\") ? word : (cx_span){word.data, is_bracketed ? 3 : 1};
}

bool cx_kakuro_read_attempt(const cx_puzzle *puzzle, cx_lines attempt, uint8_t *values,
                            cx_context *context)
{
    const cx_squares *grid = &cx_kakuro_of(puzzle)->grid;
    cx_typed_grid typed = {.first_cell = first_square};
    if (!cut_rows(&typed, attempt, grid->height, context))
        return false;
    if (typed.width != grid->width || typed.height != grid->height)
        return cx_fail(&context->error, cx_passage_place(typed.rows[typed.height - 1]),
                       "the attempt is %d by %d cells, but the puzzle is %d by %d", typed.width,
                       typed.height, grid->width, grid->height);
    for (int square = 0; square < grid->width * grid->height; square++) {
        const cx_square *wanted = &grid->items[square];
        cx_span text = cx_span_strip_end(typed.cells[square].text, ")");
        cx_span_skip(&text, "(");
        cx_square found;
        bool is_square = read_square(text, &found) || cx_span_is(text, "0");
        if (!is_square || found.is_white != wanted->is_white)
            return cx_fail(&context->error, cx_passage_place(typed.cells[square]), "%s is %s",
                           cx_cell_name(square / grid->width, square % grid->width).text,
                           wanted->is_white ? "white, so it takes a digit from 1 to 9, or a dot"
                                            : "not white, so it takes # or its clue");
        if (found.is_white)
            values[wanted->cell] = found.given;
    }
    return true;
}
