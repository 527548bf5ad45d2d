#include "formats/ipuz/ipuz.h"
#include "kinds/sudoku/model/model.h"
#include "kinds/sudoku/sudoku.h"

static bool has_usual_boxes(const cx_board *board)
{
    return board->box_width > 0 && board->box_width == cx_usual_box_width(board->size);
}

/* Regions, or boxes of another shape, which are written as zones. */
static bool has_own_regions(const cx_board *board)
{
    return cx_board_is_divided(board) && !has_usual_boxes(board);
}

static json_t *append_kind(json_t *kinds, const char *name)
{
    return cx_ipuz_append(kinds, json_sprintf("http://ipuz.org/sudoku/%s#1", name));
}

static json_t *kinds_of(const cx_board *board, cx_context *context)
{
    json_t *kinds = json_pack("[s]", "http://ipuz.org/sudoku#1");
    if (has_own_regions(board))
        kinds = append_kind(kinds, "jigsawsudoku");
    if (cx_board_constraints_of(board, &cx_cage_type).count > 0)
        kinds = append_kind(kinds, "killersudoku");
    for (cx_constraints rest = board->constraints, some; cx_next_type(&rest, &some);) {
        const cx_constraint_type *type = some.items->type;
        size_t index = 0;
        while (index < CX_IPUZ_RULE_COUNT && cx_ipuz_rules[index].type != type)
            index++;
        if (index < CX_IPUZ_RULE_COUNT)
            kinds = append_kind(kinds, cx_ipuz_rules[index].kind);
        else if (!(type->traits & CX_PLAIN) && type != &cx_regions_type && type != &cx_zone_type &&
                 type != &cx_cage_type && type != &cx_noboxes_type)
            cx_warn_as(&context->warnings, CRUXEL_CODE_LOSS, NULL, NULL, CX_NOWHERE,
                       ".ipuz cannot hold the rule %s, so this becomes another puzzle", type->name);
    }
    return kinds;
}

/* A blank is the number 0, and values are numbers too unless the board has symbols for them. */
static json_t *rows_of(const cx_board *board, const uint8_t *values)
{
    bool has_symbols = board->symbols || (board->size > CX_CLASSIC_SIZE && !board->numbered);
    json_t *rows = json_array();
    for (int cell = 0; cell < cx_board_cells(board); cell++, values++)
        rows = cx_ipuz_append_cell(rows, board->size, cell,
                                   *values && has_symbols
                                       ? json_string(cx_board_symbol(board, *values).text)
                                       : json_integer(*values));
    return rows;
}

static json_t *charset_of(const cx_board *board)
{
    char charset[CX_BOARD_MAX_SIZE * sizeof(cx_char_string)], *end = charset;
    for (int value = 1; value <= board->size; value++)
        end = cx_put_text(end, cx_board_symbol(board, value).text);
    return json_stringn(charset, (size_t)(end - charset));
}

static json_t *places_of(const cx_board *board, const cx_constraint *group)
{
    json_t *cells = json_array();
    for (int index = 0; index < group->cell_count; index++)
        cells = cx_ipuz_append_place(cells, board->size, group->cells[index]);
    return cells;
}

/* The regions, unless they are the usual boxes, and then the other zones. */
static json_t *zones_of(const cx_board *board)
{
    json_t *zones = json_array();
    for (int region = 0; has_own_regions(board) && region < board->size; region++) {
        json_t *cells = json_array();
        for (int cell = 0; cell < cx_board_cells(board); cell++)
            if (cx_board_region(board, cell) == region)
                cells = cx_ipuz_append_place(cells, board->size, cell);
        zones = cx_ipuz_append(zones, json_pack("{so}", "cells", cells));
    }
    cx_constraints more = cx_board_constraints_of(board, &cx_zone_type);
    for (int index = 0; index < more.count; index++)
        zones =
            cx_ipuz_append(zones, json_pack("{so}", "cells", places_of(board, &more.items[index])));
    return zones;
}

static json_t *add_cages(json_t *root, const cx_board *board)
{
    cx_constraints cages = cx_board_constraints_of(board, &cx_cage_type);
    if (cages.count == 0)
        return root;
    json_t *list = json_array();
    for (const cx_constraint *cage = cages.items; cage < cages.items + cages.count; cage++)
        list = cx_ipuz_append(list, json_pack(cage->number > 0 ? "{so si ss}" : "{so}", "cells",
                                              places_of(board, cage), "value", cage->number,
                                              "operator", "+"));
    return cx_ipuz_set(cx_ipuz_set(root, "cageborder", json_string("dashed")), "cages", list);
}

bool cx_ipuz_write_sudoku(const cx_puzzle *puzzle, const void *solution, cx_buffer *out,
                          cx_context *context)
{
    if (puzzle->kind != &cx_sudoku_kind) {
        cx_refuse_kind(puzzle, "ipuz", &context->error);
        return false;
    }
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    const cx_board *board = sudoku->digits.board;
    json_t *others = cx_ipuz_kept_keys(puzzle->labels, &context->error);
    if (!others)
        return false;
    if (sudoku->digits.marks)
        cx_warn_of_loss(context, "ipuz", "pencil marks");
    json_t *root = cx_ipuz_begin(kinds_of(board, context), puzzle->labels, context->arena);
    if (!board->numbered)
        root = cx_ipuz_set(root, "charset", charset_of(board));
    root = cx_ipuz_set(root, "boxes", json_boolean(has_usual_boxes(board)));
    root = cx_ipuz_set(root, "puzzle", rows_of(board, sudoku->digits.givens));
    if (solution)
        root = cx_ipuz_set(root, "solution", rows_of(board, solution));
    if (has_own_regions(board) || cx_board_constraints_of(board, &cx_zone_type).count > 0)
        root = cx_ipuz_set(root, "zones", zones_of(board));
    root = cx_ipuz_add_others(add_cages(root, board), others, CX_IPUZ_SUDOKU_KEYS);
    json_decref(others);
    return cx_ipuz_end(root, out, &context->error);
}
