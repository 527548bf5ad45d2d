/* Sudoku in ipuz. Variants are sub-kinds, "zones" of cells that differ, and "cages" with sums. */
#include <limits.h>

#include "digits/notation.h"
#include "formats/ipuz/ipuz.h"
#include "formats/text.h"
#include "kinds/sudoku/notation/symbols.h"

enum {
    MOST_GROUPS = 4096
};

const cx_ipuz_rule cx_ipuz_rules[CX_IPUZ_RULE_COUNT] = {{"diagonalsudoku", &cx_diagonal_type},
                                                        {"hypersudoku", &cx_windoku_type}};

typedef struct ipuz_sudoku {
    const json_t *root;
    cx_board board;
    bool has_boxes; /* for all that its kinds say */
    int origin;     /* of the coordinates */
    bool has_rule[CX_IPUZ_RULE_COUNT];
    cx_constraint *cages; /* the zones first */
    int cage_count;
    cx_arena *arena;
    cx_error *error;
} ipuz_sudoku;

/* A sub-kind that is not known may have rules that are not known, and so cannot be solved. */
static bool read_kinds(ipuz_sudoku *ipuz)
{
    static const char prefix[] = "ipuz.org/sudoku/";
    const json_t *kinds = json_object_get(ipuz->root, "kind");
    for (size_t index = 0; index < json_array_size(kinds); index++) {
        const char *at =
            cx_find_text(cx_ipuz_text(json_array_get(kinds, index), ipuz->arena), prefix);
        if (!at)
            continue;
        cx_span name = {at + strlen(prefix), strcspn(at + strlen(prefix), "#")};
        ipuz->has_boxes &= !cx_span_is_among(name, "jigsawsudoku latinsquare");
        for (size_t rule = 0; rule < CX_IPUZ_RULE_COUNT; rule++)
            ipuz->has_rule[rule] |= cx_span_is(name, cx_ipuz_rules[rule].kind);
        if (!cx_span_is_among(name, "wordoku killersudoku jigsawsudoku latinsquare "
                                    "diagonalsudoku hypersudoku"))
            return cx_fail_as(ipuz->error, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE,
                              "the rules of the sudoku kind '%.*s' are not known",
                              CX_SPAN_ARGS(cx_text_clip(name, 40)));
    }
    return true;
}

static bool read_charset(ipuz_sudoku *ipuz)
{
    cx_span rest = cx_ipuz_text(json_object_get(ipuz->root, "charset"), ipuz->arena);
    if (rest.size == 0)
        return true;
    if (cx_text_length(rest) != (size_t)ipuz->board.size)
        return cx_fail(ipuz->error, CX_NOWHERE,
                       "\"charset\" has %zu symbols, but the grid needs %d", cx_text_length(rest),
                       ipuz->board.size);
    const char *line = cx_clean_line(rest, ipuz->arena);
    cx_buffer upper = {0};
    for (rest = cx_span_of(line ? line : ""); rest.size > 0;)
        cx_buffer_unicode(&upper, cx_char_upper(cx_next_char(&rest)));
    line = cx_buffer_keep(&upper, ipuz->arena);
    return line &&
           cx_symbols_set(&ipuz->board, cx_span_of(line), CX_NOWHERE, ipuz->arena, ipuz->error);
}

/* The value of a cell, 0 for a blank, or -1. */
static int read_value(ipuz_sudoku *ipuz, const json_t *cell)
{
    if (json_is_object(cell))
        cell = json_object_get(cell, json_object_get(cell, "given") ? "given" : "value");
    cx_span text = cx_ipuz_text(cell, ipuz->arena);
    const json_t *empty = json_object_get(ipuz->root, "empty");
    if (text.size == 0 || (empty ? cx_span_equal(text, cx_ipuz_text(empty, ipuz->arena))
                                 : json_is_integer(cell) && json_integer_value(cell) == 0))
        return 0;
    cx_span rest = text;
    cx_char symbol = cx_char_upper(cx_next_composed(&rest));
    for (int value = 1; rest.size == 0 && value <= ipuz->board.size; value++)
        if (symbol == (ipuz->board.symbols ? ipuz->board.symbols[value - 1]
                                           : (cx_char)cx_standard_symbol(value)))
            return value;
    int64_t number = cx_span_is(text, ".") ? 0 : cx_ipuz_number(cell);
    return number <= ipuz->board.size ? (int)number : -1;
}

static bool read_givens(ipuz_sudoku *ipuz, const json_t *rows, uint8_t *givens)
{
    for (int cell = 0; cell < cx_board_cells(&ipuz->board); cell++) {
        int value = read_value(ipuz, cx_ipuz_cell(rows, ipuz->board.size, cell));
        if (value < 0)
            return cx_fail(ipuz->error, CX_NOWHERE, "%s holds no value of a sudoku of size %d",
                           cx_board_cell_name(&ipuz->board, cell).text, ipuz->board.size);
        givens[cell] = (uint8_t)value;
    }
    return true;
}

/* Whether some coordinate of a list of groups has this value. */
static bool groups_reach(const json_t *groups, int64_t value)
{
    for (size_t index = 0; index < json_array_size(groups); index++) {
        const json_t *cells = json_object_get(json_array_get(groups, index), "cells");
        const json_t *rect = json_object_get(json_array_get(groups, index), "rect");
        for (size_t at = 0; at < 2 * json_array_size(cells); at++)
            if (cx_ipuz_number(json_array_get(json_array_get(cells, at / 2), at % 2)) == value)
                return true;
        for (size_t at = 0; at < json_array_size(rect); at++)
            if (cx_ipuz_number(json_array_get(rect, at)) == value)
                return true;
    }
    return false;
}

/* Adds the rectangle whose corners are the first and last pair of an array. */
static bool add_cells(ipuz_sudoku *ipuz, const json_t *corners, cx_constraint *cage,
                      uint16_t *cells)
{
    int size = ipuz->board.size;
    int64_t ends[4];
    for (size_t at = 0; at < 4; at++) {
        ends[at] =
            cx_ipuz_number(json_array_get(corners, json_array_size(corners) == 4 ? at : at % 2)) -
            ipuz->origin;
        if (ends[at] < 0 || ends[at] >= size)
            return cx_fail(ipuz->error, CX_NOWHERE, "a zone or a cage has a cell outside the grid");
    }
    for (int64_t row = ends[1]; row <= ends[3]; row++) {
        for (int64_t column = ends[0]; column <= ends[2]; column++) {
            if (cage->cell_count == size)
                return cx_fail(ipuz->error, CX_NOWHERE, "a zone or a cage has more than %d cells",
                               size);
            cells[cage->cell_count++] = (uint16_t)(row * size + column);
        }
    }
    return true;
}

static bool read_groups(ipuz_sudoku *ipuz, const json_t *groups)
{
    for (size_t index = 0; index < json_array_size(groups); index++) {
        const json_t *group = json_array_get(groups, index),
                     *list = json_object_get(group, "cells");
        cx_span sign = cx_ipuz_text(json_object_get(group, "operator"), ipuz->arena);
        if (sign.size > 0 && !cx_span_is(sign, "+"))
            return cx_fail_as(ipuz->error, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE,
                              "only cages that add up are read, not '%.*s'",
                              CX_SPAN_ARGS(cx_text_clip(sign, 10)));
        uint16_t *cells = CX_NEW(ipuz->arena, uint16_t, (size_t)ipuz->board.size);
        if (!cells)
            return cx_fail_memory(ipuz->error);
        int64_t sum = cx_ipuz_number(json_object_get(group, "value"));
        cx_constraint *cage = &ipuz->cages[ipuz->cage_count++];
        *cage = (cx_constraint){&cx_cage_type, (int)CX_MIN(CX_MAX(sum, 0), INT_MAX), 0, cells};
        if (!list && !add_cells(ipuz, json_object_get(group, "rect"), cage, cells))
            return false;
        for (size_t at = 0; at < json_array_size(list); at++)
            if (!add_cells(ipuz, json_array_get(list, at), cage, cells))
                return false;
    }
    return true;
}

/* The first zones are the regions if they tile the grid. With no boxes, rows stand in for them. */
static bool take_regions(ipuz_sudoku *ipuz, bool may_keep_boxes)
{
    cx_board *board = &ipuz->board;
    uint8_t regions[CX_BOARD_MAX_CELLS];
    uint16_t *numbered = CX_NEW(ipuz->arena, uint16_t, (size_t)cx_board_cells(board));
    if (!numbered)
        return cx_fail_memory(ipuz->error);
    memset(regions, UINT8_MAX, (size_t)cx_board_cells(board));
    for (int zone = 0; zone < board->size && zone < ipuz->cage_count; zone++)
        for (int index = 0; ipuz->cages[zone].number == 0 && index < ipuz->cages[zone].cell_count;
             index++)
            regions[ipuz->cages[zone].cells[index]] = (uint8_t)zone;
    bool tiles = !memchr(regions, UINT8_MAX, (size_t)cx_board_cells(board));
    if (!tiles && may_keep_boxes && board->box_width > 0)
        return true;
    if (tiles) {
        ipuz->cages += board->size;
        ipuz->cage_count -= board->size;
    }
    for (int cell = 0; !tiles && cell < cx_board_cells(board); cell++)
        regions[cell] = (uint8_t)(cell / board->size);
    /* A board numbers its regions in the order of their first cells. */
    uint8_t numbers[CX_BOARD_MAX_SIZE] = {0}, count = 0;
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        if (numbers[regions[cell]] == 0)
            numbers[regions[cell]] = ++count;
        numbered[cell] = (uint16_t)(numbers[regions[cell]] - 1);
    }
    return cx_board_set_regions(board, numbered, ipuz->arena) || cx_fail_memory(ipuz->error);
}

static bool read_variant(ipuz_sudoku *ipuz, cx_context *context)
{
    const json_t *zones = json_object_get(ipuz->root, "zones"),
                 *cages = json_object_get(ipuz->root, "cages");
    size_t count = json_array_size(zones) + json_array_size(cages);
    if (count > MOST_GROUPS)
        return cx_fail_limit(ipuz->error, CX_NOWHERE,
                             "there are more zones and cages than the limit of %d", MOST_GROUPS);
    ipuz->cages = CX_NEW(ipuz->arena, cx_constraint, count + 1);
    if (!ipuz->cages)
        return cx_fail_memory(ipuz->error);
    ipuz->origin = !groups_reach(zones, 0) && !groups_reach(cages, 0);
    if (count > 0 && ipuz->origin == 1 && !groups_reach(zones, ipuz->board.size) &&
        !groups_reach(cages, ipuz->board.size))
        cx_warn(
            &context->warnings, NULL, CX_NOWHERE,
            "nothing shows whether the zones and cages count from 0 or 1; they are read from 1");
    if (!read_groups(ipuz, zones) || !read_groups(ipuz, cages))
        return false;

    /* Zones that could be regions replace the boxes, unless the file asks for both. */
    const json_t *boxes = json_object_get(ipuz->root, "boxes");
    return (json_is_true(boxes) && ipuz->board.box_width > 0) ||
           take_regions(ipuz, !boxes && ipuz->has_boxes);
}

static bool add_constraints(ipuz_sudoku *ipuz)
{
    cx_constraint_reader taken = {&ipuz->board, ipuz->arena, .error = ipuz->error};
    bool sound = true;
    for (size_t rule = 0; sound && rule < CX_IPUZ_RULE_COUNT; rule++)
        sound = !ipuz->has_rule[rule] ||
                cx_take_constraint(&taken, (cx_constraint){.type = cx_ipuz_rules[rule].type},
                                   CX_NOWHERE);
    for (int i = 0; sound && i < ipuz->cage_count; i++)
        sound = cx_take_constraint(&taken, ipuz->cages[i], CX_NOWHERE);
    return cx_finish_constraints(&taken, sound);
}

const cx_puzzle *cx_ipuz_read_sudoku(const json_t *root, cx_context *context)
{
    const json_t *rows = json_object_get(root, "puzzle");
    size_t size = json_array_size(rows);
    if (size < CX_SUDOKU_MIN_SIZE || size > CX_BOARD_MAX_SIZE) {
        (void)cx_fail_as(&context->error,
                         size > CX_BOARD_MAX_SIZE ? CRUXEL_CODE_OVER_LIMIT : CRUXEL_CODE_BAD_INPUT,
                         CX_NOWHERE,
                         "\"puzzle\" has %zu row%s, but a sudoku has from %d to the limit of %d",
                         size, cx_plural(size), CX_SUDOKU_MIN_SIZE, CX_BOARD_MAX_SIZE);
        return NULL;
    }
    ipuz_sudoku ipuz = {.root = root,
                        .board = cx_board_of_size((int)size),
                        .has_boxes = true,
                        .arena = context->arena,
                        .error = &context->error};
    uint8_t *givens = CX_NEW(ipuz.arena, uint8_t, size * size);
    if (!givens || !cx_ipuz_check_rows(rows, "puzzle", (int)size, (int)size, ipuz.error) ||
        !read_kinds(&ipuz) || !read_charset(&ipuz) || !read_givens(&ipuz, rows, givens) ||
        !read_variant(&ipuz, context) || !add_constraints(&ipuz))
        return NULL;
    cx_sudoku sudoku = cx_sudoku_make(cx_board_keep(&ipuz.board, ipuz.arena), givens);
    sudoku.base.labels = cx_clean_labels(cx_ipuz_read_labels(root, ipuz.arena), ipuz.arena);
    return ipuz.arena->failed ? NULL : cx_arena_copy(ipuz.arena, &sudoku, sizeof sudoku);
}
