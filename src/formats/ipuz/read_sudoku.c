/* Sudoku in ipuz. Variants are sub-kinds, "zones" of cells that differ, and "cages" with sums. */
#include <limits.h>

#include "digits/notation.h"
#include "formats/ipuz/ipuz.h"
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
    cx_constraint *groups; /* zones and cages; one that a rule or a region stands for has no type */
    int group_count;
    cx_losses losses;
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
    cx_ipuz_lose_others(cell, "given value", "a cell's", &ipuz->losses);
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

static bool read_groups(ipuz_sudoku *ipuz, const json_t *groups, const cx_constraint_type *type)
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
        cx_constraint *cage = &ipuz->groups[ipuz->group_count++];
        *cage = (cx_constraint){sum > 0 ? &cx_cage_type : type,
                                (int)CX_MIN(CX_MAX(sum, 0), INT_MAX), .cells = cells};
        if (!list && !add_cells(ipuz, json_object_get(group, "rect"), cage, cells))
            return false;
        for (size_t at = 0; at < json_array_size(list); at++)
            if (!add_cells(ipuz, json_array_get(list, at), cage, cells))
                return false;
    }
    return true;
}

/* Counts the zones that have just the cells of a house, and drops them if asked. */
static int match_house(ipuz_sudoku *ipuz, const uint16_t *house, bool drop)
{
    int size = ipuz->board.size, count = 0;
    uint64_t places[CX_BOARD_MAX_CELLS] = {0};
    for (int index = 0; index < size; index++)
        places[house[index]] = cx_bit(index);
    for (cx_constraint *zone = ipuz->groups; zone < ipuz->groups + ipuz->group_count; zone++) {
        uint64_t covered = 0;
        for (int index = 0; zone->type == &cx_zone_type && index < zone->cell_count; index++)
            covered |= places[zone->cells[index]];
        count += covered == cx_bits_below(size);
        if (drop && covered == cx_bits_below(size))
            zone->type = NULL;
    }
    return count;
}

/* Whether the board has the rule, or zones for all of its houses. If so, those zones are dropped.
 */
static bool absorb_zones(ipuz_sudoku *ipuz, const cx_constraint_type *rule, bool has_rule)
{
    uint16_t house[CX_BOARD_MAX_SIZE];
    int count = 0, matched = 0;
    for (; rule->house(&ipuz->board, count, house); count++)
        matched += match_house(ipuz, house, false) > 0;
    has_rule |= count > 0 && matched == count;
    for (int number = 0; has_rule && rule->house(&ipuz->board, number, house); number++)
        match_house(ipuz, house, true);
    return has_rule;
}

/* Gives each cell the first full zone that has it and overlaps no earlier one. False if one has
 * none. */
static bool find_tiling(const ipuz_sudoku *ipuz, int *zone_of)
{
    int cell_count = cx_board_cells(&ipuz->board), covered = 0;
    for (int cell = 0; cell < cell_count; cell++)
        zone_of[cell] = -1;
    for (int index = 0; index < ipuz->group_count; index++) {
        const cx_constraint *zone = &ipuz->groups[index];
        bool fits = zone->type == &cx_zone_type && zone->cell_count == ipuz->board.size;
        for (int at = 0; fits && at < zone->cell_count; at++)
            fits = zone_of[zone->cells[at]] < 0;
        for (int at = 0; fits && at < zone->cell_count; at++) {
            covered += zone_of[zone->cells[at]] < 0;
            zone_of[zone->cells[at]] = index;
        }
    }
    return covered == cell_count;
}

/* Zones that tile the grid are its regions. With no boxes either, it is a Latin square. */
static bool take_regions(ipuz_sudoku *ipuz, bool may_keep_boxes)
{
    cx_board *board = &ipuz->board;
    int zone_of[CX_BOARD_MAX_CELLS];
    bool tiles = find_tiling(ipuz, zone_of);
    cx_constraints latin = {&(cx_constraint){.type = &cx_noboxes_type}, 1};
    if (!tiles)
        return (may_keep_boxes && board->box_width > 0) ||
               cx_board_add(board, latin, ipuz->arena) || cx_fail_memory(ipuz->error);
    uint16_t *regions = CX_NEW(ipuz->arena, uint16_t, (size_t)cx_board_cells(board));
    if (!regions)
        return cx_fail_memory(ipuz->error);

    /* A board numbers its regions in the order of their first cells. */
    for (int cell = 0, count = 0; cell < cx_board_cells(board); cell++) {
        cx_constraint *zone = &ipuz->groups[zone_of[cell]];
        if (zone->type)
            *zone = (cx_constraint){.number = count++};
        regions[cell] = (uint16_t)zone->number;
    }
    return cx_board_set_regions(board, regions, ipuz->arena) || cx_fail_memory(ipuz->error);
}

/* Zones may spell out boxes, regions, diagonals or windows. Only the rest stay zones. */
static bool sort_zones(ipuz_sudoku *ipuz)
{
    const json_t *boxes = json_object_get(ipuz->root, "boxes");
    for (size_t rule = 0; rule < CX_IPUZ_RULE_COUNT; rule++)
        ipuz->has_rule[rule] = absorb_zones(ipuz, cx_ipuz_rules[rule].type, ipuz->has_rule[rule]);
    bool keeps_boxes =
        ipuz->board.box_width > 0 && absorb_zones(ipuz, &cx_boxes_type, json_is_true(boxes));
    return keeps_boxes || take_regions(ipuz, !boxes && ipuz->has_boxes);
}

static bool read_variant(ipuz_sudoku *ipuz, cx_context *context)
{
    const json_t *zones = json_object_get(ipuz->root, "zones"),
                 *cages = json_object_get(ipuz->root, "cages");
    size_t count = json_array_size(zones) + json_array_size(cages);
    if (count > MOST_GROUPS)
        return cx_fail_limit(ipuz->error, CX_NOWHERE,
                             "there are more zones and cages than the limit of %d", MOST_GROUPS);
    ipuz->groups = CX_NEW(ipuz->arena, cx_constraint, count + 1);
    if (!ipuz->groups)
        return cx_fail_memory(ipuz->error);
    ipuz->origin = !groups_reach(zones, 0) && !groups_reach(cages, 0);
    if (count > 0 && ipuz->origin == 1 && !groups_reach(zones, ipuz->board.size) &&
        !groups_reach(cages, ipuz->board.size))
        cx_warn(
            &context->warnings, NULL, CX_NOWHERE,
            "nothing shows whether the zones and cages count from 0 or 1; they are read from 1");
    return read_groups(ipuz, zones, &cx_zone_type) && read_groups(ipuz, cages, &cx_cage_type) &&
           sort_zones(ipuz);
}

static bool add_constraints(ipuz_sudoku *ipuz)
{
    cx_constraint_reader taken = {&ipuz->board, ipuz->arena, .error = ipuz->error};
    bool sound = true;
    for (size_t rule = 0; sound && rule < CX_IPUZ_RULE_COUNT; rule++)
        sound = !ipuz->has_rule[rule] ||
                cx_take_constraint(&taken, (cx_constraint){.type = cx_ipuz_rules[rule].type},
                                   CX_NOWHERE);
    for (int i = 0; sound && i < ipuz->group_count; i++)
        sound = !ipuz->groups[i].type || cx_take_constraint(&taken, ipuz->groups[i], CX_NOWHERE);
    return cx_finish_constraints(&taken, sound);
}

const cx_puzzle *cx_ipuz_read_sudoku(const json_t *root, cx_context *context)
{
    const json_t *rows = json_object_get(root, "puzzle");
    size_t size = json_array_size(rows);
    if (size < CX_LATIN_MIN_SIZE || size > CX_BOARD_MAX_SIZE) {
        (void)cx_fail_as(&context->error,
                         size > CX_BOARD_MAX_SIZE ? CRUXEL_CODE_OVER_LIMIT : CRUXEL_CODE_BAD_INPUT,
                         CX_NOWHERE,
                         "\"puzzle\" has %zu row%s, but a sudoku has from %d to the limit of %d",
                         size, cx_plural(size), CX_LATIN_MIN_SIZE, CX_BOARD_MAX_SIZE);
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
    cx_labels labels = cx_ipuz_read_labels(root, &ipuz.losses, ipuz.arena);
    labels.ipuz =
        cx_ipuz_keep_keys(cx_ipuz_add_others(json_object(), root, CX_IPUZ_SUDOKU_KEYS), ipuz.arena);
    sudoku.base.labels = cx_clean_labels(labels, ipuz.arena);
    cx_warn_of_unread(context, &ipuz.losses);
    return ipuz.arena->failed ? NULL : cx_arena_copy(ipuz.arena, &sudoku, sizeof sudoku);
}
