#include "kinds/sudoku/notation/extras.h"

#include "kinds/sudoku/notation/symbols.h"
#include "kinds/sudoku/rules.h"

/* In the order in which they are read, for a rule may depend on the boxes. */
typedef enum topic {
    NO_EXTRA,
    SYMBOLS,
    BOXES,
    REGIONS,
    RULE,
    CAGE,
    MARKS,
    UNKNOWN, /* it names cells, so to pass over it would solve some other puzzle */
} topic;

typedef struct extra {
    topic about;
    cx_line line;
    cx_span word; /* its first */
    cx_span rest; /* after that, with the rows of a regions: block */
} extra;

enum {
    MAX_CAGES = 4 * CX_SUDOKU_MAX_CELLS,
    LARGEST_SUM = 9999,
    MAX_COMMENT_LINES = 8, /* between one of these lines and the next */
};

static const char SEPARATORS[] = " \t,;:=";

static bool names_a_cell(cx_span text)
{
    int row, column;
    for (cx_span word; cx_next_token(&text, SEPARATORS, &word);)
        if (cx_parse_cell_name(word, &row, &column))
            return true;
    return false;
}

static topic topic_of(cx_span word, cx_span rest)
{
    static const struct {
        char word[9];
        topic about;
    } keys[] = {
        {"symbols", SYMBOLS}, {"boxes", BOXES}, {"regions", REGIONS}, {"region", REGIONS},
        {"jigsaw", REGIONS},  {"rule", RULE},   {"rules", RULE},      {"variant", RULE},
    };
    rest = cx_span_trim(rest);
    bool keyed = rest.size > 0 && rest.data[0] == ':';
    for (size_t i = 0; keyed && i < CX_COUNT_OF(keys); i++)
        if (cx_span_is(word, keys[i].word))
            return keys[i].about;
    if (cx_span_is(word, "cage") && (cx_span_find_any(rest, ":") || names_a_cell(rest)))
        return CAGE;
    if (!cx_span_find_any(rest, ":") || !names_a_cell(rest))
        return NO_EXTRA;
    return cx_span_is(word, "marks") ? MARKS : UNKNOWN;
}

static extra classify(cx_line line)
{
    cx_span text = cx_span_trim(line.text);
    size_t letters = 0;
    while (letters < text.size && cx_is_ascii_letter(text.data[letters]))
        letters++;
    extra found = {NO_EXTRA, line, {text.data, letters}, cx_span_after(text, letters)};
    if (letters >= 3)
        found.about = topic_of(found.word, found.rest);
    return found;
}

static int count_region_symbols(cx_span text)
{
    return cx_cut_cells(text, CX_CUT_CHARACTERS, NULL, 0).count;
}

/* Regions may be written as a square, whose first row may share the line of the key. */
static void take_region_rows(cx_lines *lines, extra *found)
{
    int width = count_region_symbols(found->rest), rows = width > 0;
    const char *end = cx_span_end(found->rest);
    cx_lines ahead = *lines;
    for (cx_line line; rows < CX_MAX(width, 1); rows++) {
        if (width > CX_SUDOKU_MAX_SIZE || !cx_lines_next(&ahead, &line))
            return;
        int count = count_region_symbols(line.text);
        if (count == 0 || (rows > 0 && count != width) || classify(line).about != NO_EXTRA)
            return;
        width = count;
        end = cx_span_end(line.text);
    }
    found->rest = cx_span_between(found->rest.data, end);
    *lines = ahead;
}

/* Takes the next line that is not blank, whatever it is. */
static bool next_extra(cx_lines *lines, extra *found)
{
    cx_line line;
    if (!cx_lines_next_filled(lines, &line))
        return false;
    *found = classify(line);
    if (found->about == REGIONS)
        take_region_rows(lines, found);
    return true;
}

bool cx_extras_follow(cx_lines lines)
{
    return cx_extras_skip(&lines);
}

bool cx_extras_skip(cx_lines *lines)
{
    uint64_t first = lines->number;
    extra found;
    for (cx_lines ahead = *lines; next_extra(&ahead, &found);) {
        bool is_comment = cx_span_starts_with(cx_span_trim(found.line.text), "#");
        if (found.about != NO_EXTRA)
            *lines = ahead;
        else if (!is_comment || ahead.number > lines->number + MAX_COMMENT_LINES)
            break;
    }
    return lines->number != first;
}

/* What follows the colon. */
static cx_span value_of(const extra *found)
{
    return cx_span_trim(cx_span_after(cx_span_trim(found->rest), 1));
}

static cx_place place_of(const extra *found, cx_span part)
{
    return cx_place_in(found->line, CX_MIN(part.data, cx_span_end(found->line.text)));
}

bool cx_extras_symbols(cx_lines lines, cx_span *symbols, cx_place *place)
{
    for (extra found; next_extra(&lines, &found);) {
        if (found.about == SYMBOLS) {
            *symbols = value_of(&found);
            *place = place_of(&found, *symbols);
            return true;
        }
    }
    return false;
}

/* ---- Reading each ---- */

typedef struct reading {
    cx_board *board;
    uint64_t *marks;
    cx_cage *cages;
    cx_arena *arena;
    cx_error *error;
} reading;

static bool read_boxes(const extra *found, reading *into)
{
    cx_span value = value_of(found), rest = value, first, second;
    uint64_t width, height, size = (uint64_t)into->board->size;
    if (!cx_next_token(&rest, " xX", &first) || !cx_next_token(&rest, " xX", &second) ||
        !cx_span_to_number(first, &width) || !cx_span_to_number(second, &height) || rest.size > 0 ||
        width >= size || height >= size || width * height != size)
        return cx_fail(into->error, place_of(found, value),
                       "boxes are written WIDTHxHEIGHT, and in this grid must hold %d cells",
                       into->board->size);
    into->board->box_width = (int)width;
    into->board->box_height = (int)height;
    return true;
}

static bool read_regions(const extra *found, reading *into)
{
    cx_board *board = into->board;
    cx_place place = place_of(found, value_of(found));
    cx_span symbols[CX_SUDOKU_MAX_CELLS], names[CX_SUDOKU_MAX_SIZE];
    int cells = cx_board_cells(board), sizes[CX_SUDOKU_MAX_SIZE] = {0}, count = 0;
    int written = cx_cut_cells(found->rest, CX_CUT_CHARACTERS, symbols, cells).count;
    if (board->regions)
        return cx_fail(into->error, place, "this puzzle already has its regions");
    if (written != cells && cx_cut_cells(found->rest, CX_CUT_WORDS, symbols, cells).count != cells)
        return cx_fail(into->error, place, "the regions name %d cells, but the grid has %d",
                       written, cells);
    uint8_t *regions = cx_arena_alloc(into->arena, (size_t)cells);
    if (!regions)
        return cx_fail_memory(into->error);
    for (int cell = 0; cell < cells; cell++) {
        int region = 0;
        while (region < count && !cx_span_equal(names[region], symbols[cell]))
            region++;
        if (region == board->size)
            return cx_fail(into->error, place, "'%.*s' at %s makes more than %d regions",
                           CX_SPAN_ARGS(cx_text_clip(symbols[cell], 20)),
                           cx_board_cell_name(board, cell).text, board->size);
        if (region == count)
            names[count++] = symbols[cell];
        sizes[region]++;
        regions[cell] = (uint8_t)region;
    }
    for (int region = 0; region < count; region++)
        if (sizes[region] != board->size)
            return cx_fail(into->error, place, "region %.*s has %d cell%s, but each must have %d",
                           CX_SPAN_ARGS(cx_text_clip(names[region], 20)), sizes[region],
                           cx_plural((uint64_t)sizes[region]), board->size);
    board->regions = regions;
    board->box_width = board->box_height = 0;
    return true;
}

static bool read_cell(const extra *found, cx_span name, const reading *into, int *cell)
{
    int row, column, size = into->board->size;
    if (!cx_parse_cell_name(name, &row, &column))
        return cx_fail(into->error, place_of(found, name),
                       "'%.*s' is not a cell; write r1c3 for row 1, column 3",
                       CX_SPAN_ARGS(cx_text_clip(name, 20)));
    if (row >= size || column >= size)
        return cx_fail(into->error, place_of(found, name), "%s is outside the %dx%d grid",
                       cx_cell_name(row, column).text, size, size);
    *cell = row * size + column;
    return true;
}

static bool read_cage(const extra *found, reading *into)
{
    cx_board *board = into->board;
    cx_span rest = found->rest, after_sum = rest, word;
    uint64_t sum = 0;
    if (cx_next_token(&after_sum, SEPARATORS, &word) && !cx_is_ascii_letter(word.data[0])) {
        if (!cx_span_to_number(word, &sum) || sum == 0 || sum > LARGEST_SUM)
            return cx_fail(into->error, place_of(found, word),
                           "a cage's sum is a number from 1 to %d", LARGEST_SUM);
        rest = after_sum;
    }
    uint16_t cells[CX_SUDOKU_MAX_SIZE];
    int count = 0;
    for (int cell; cx_next_token(&rest, SEPARATORS, &word); cells[count++] = (uint16_t)cell) {
        if (!read_cell(found, word, into, &cell))
            return false;
        for (int i = 0; i < count; i++)
            if (cells[i] == cell)
                return cx_fail(into->error, place_of(found, word), "%s is in this cage twice",
                               cx_board_cell_name(board, cell).text);
        if (count == board->size)
            return cx_fail(into->error, place_of(found, word),
                           "the values in a cage differ, so it has at most %d cells", board->size);
    }
    if (count == 0)
        return cx_fail(into->error, cx_line_start(found->line),
                       "this cage has no cells; write it as cage 15: r1c3 r1c4 r1c5");
    const uint16_t *copy = cx_arena_copy(into->arena, cells, (size_t)count * sizeof *cells);
    into->cages[board->cage_count++] = (cx_cage){(int)sum, count, copy};
    return copy || cx_fail_memory(into->error);
}

static bool read_marks(const extra *found, reading *into)
{
    cx_span rest = found->rest, word = rest;
    int cell;
    cx_next_token(&rest, SEPARATORS, &word);
    if (!read_cell(found, word, into, &cell))
        return false;
    uint64_t values = 0;
    while (cx_next_token(&rest, SEPARATORS, &word)) {
        uint64_t more = cx_symbols_read_set(into->board, word);
        if (!more)
            return cx_symbols_refuse(into->board, word, place_of(found, word), into->error);
        values |= more;
    }
    into->marks[cell] &= values;
    return true;
}

static bool read_rules(const extra *found, reading *into)
{
    cx_span names = value_of(found);
    if (names.size == 0)
        return cx_fail(into->error, place_of(found, names), "name a rule, such as diagonal");
    return cx_board_add_rules(into->board, names, place_of(found, names), into->error);
}

static bool read_extra(const extra *found, reading *into)
{
    switch (found->about) {
    case BOXES:
        return read_boxes(found, into);
    case REGIONS:
        return read_regions(found, into);
    case RULE:
        return read_rules(found, into);
    case CAGE:
        return read_cage(found, into);
    case MARKS:
        return read_marks(found, into);
    default:
        return cx_fail(into->error, place_of(found, found->word),
                       "'%.*s' is not a known clue; a sudoku may have rule:, regions:, cage and "
                       "marks lines",
                       CX_SPAN_ARGS(cx_text_clip(found->word, 20)));
    }
}

bool cx_extras_read(cx_lines lines, cx_board *board, uint64_t *marks, cx_context *context)
{
    size_t counts[UNKNOWN + 1] = {0};
    extra found;
    for (cx_lines ahead = lines; next_extra(&ahead, &found);)
        if (++counts[found.about] > MAX_CAGES && found.about == CAGE)
            return cx_fail(&context->error, cx_line_start(found.line), "the limit is %d cages",
                           MAX_CAGES);
    reading into = {board, marks, NULL, context->arena, &context->error};
    if (counts[CAGE] > 0) {
        board->cages = into.cages = CX_NEW(context->arena, cx_cage, counts[CAGE]);
        if (!into.cages)
            return cx_fail_memory(&context->error);
    }
    for (topic about = BOXES; about <= UNKNOWN; about++)
        for (cx_lines ahead = lines; counts[about] > 0 && next_extra(&ahead, &found);)
            if (found.about == about && !read_extra(&found, &into))
                return false;
    return true;
}
