#include "formats/fit.h"
#include "formats/ipuz/ipuz.h"
#include "kinds/sudoku/model/model.h"

static bool has_usual_boxes(const cx_board *board)
{
    return !board->regions && board->box_width == cx_usual_box_width(board->size);
}

static void write_kind(cx_json *json, const char *name, cx_arena *arena)
{
    cx_json_string(json, NULL, cx_arena_printf(arena, "http://ipuz.org/sudoku/%s#1", name));
}

static void write_kinds(cx_json *json, const cx_board *board, cx_context *context)
{
    cx_json_open_array(json, "kind");
    cx_json_string(json, NULL, "http://ipuz.org/sudoku#1");
    if (!has_usual_boxes(board))
        write_kind(json, "jigsawsudoku", context->arena);
    if (cx_board_constraints_of(board, &cx_cage_type).count > 0)
        write_kind(json, "killersudoku", context->arena);
    for (cx_constraints rest = board->constraints, some; cx_next_type(&rest, &some);) {
        const cx_constraint_type *type = some.items->type;
        size_t index = 0;
        while (index < CX_IPUZ_RULE_COUNT && cx_ipuz_rules[index].type != type)
            index++;
        if (index < CX_IPUZ_RULE_COUNT)
            write_kind(json, cx_ipuz_rules[index].kind, context->arena);
        else if (!(type->traits & CX_PLAIN) && type != &cx_regions_type && type != &cx_cage_type)
            cx_warn_as(&context->warnings, CRUXEL_CODE_LOSS, NULL, NULL, CX_NOWHERE,
                       ".ipuz cannot hold the rule %s, so this becomes another puzzle", type->name);
    }
    cx_json_close_array(json);
}

/* A blank is the number 0, and values are numbers too unless the board has symbols for them. */
static void write_values(cx_json *json, const char *key, const cx_board *board,
                         const uint8_t *values)
{
    bool has_symbols = board->symbols || (board->size > CX_CLASSIC_SIZE && !board->numbered);
    cx_json_open_array(json, key);
    for (int row = 0; row < board->size; row++) {
        cx_json_open_array(json, NULL);
        for (int column = 0; column < board->size; column++, values++) {
            if (*values && has_symbols)
                cx_json_string(json, NULL, cx_board_symbol(board, *values).text);
            else
                cx_json_integer(json, NULL, *values);
        }
        cx_json_close_array(json);
    }
    cx_json_close_array(json);
}

static void write_charset(cx_json *json, const cx_board *board)
{
    cx_buffer charset = {0};
    for (int value = 1; value <= board->size; value++)
        cx_buffer_text(&charset, cx_board_symbol(board, value).text);
    cx_json_span(json, "charset", cx_buffer_view(&charset));
    json->out->failed |= charset.failed;
    cx_buffer_free(&charset);
}

static void write_zones(cx_json *json, const cx_board *board)
{
    cx_json_open_array(json, "zones");
    for (int region = 0; region < board->size; region++) {
        cx_json_open_object(json, NULL);
        cx_json_open_array(json, "cells");
        for (int cell = 0; cell < cx_board_cells(board); cell++)
            if (cx_board_region(board, cell) == region)
                cx_ipuz_write_place(json, board->size, cell);
        cx_json_close_array(json);
        cx_json_close_object(json);
    }
    cx_json_close_array(json);
}

static void write_cages(cx_json *json, const cx_board *board)
{
    cx_constraints cages = cx_board_constraints_of(board, &cx_cage_type);
    if (cages.count == 0)
        return;
    cx_json_string(json, "cageborder", "dashed");
    cx_json_open_array(json, "cages");
    for (const cx_constraint *cage = cages.items; cage < cages.items + cages.count; cage++) {
        cx_json_open_object(json, NULL);
        cx_json_open_array(json, "cells");
        for (int index = 0; index < cage->cell_count; index++)
            cx_ipuz_write_place(json, board->size, cage->cells[index]);
        cx_json_close_array(json);
        if (cage->number > 0) {
            cx_json_integer(json, "value", cage->number);
            cx_json_string(json, "operator", "+");
        }
        cx_json_close_object(json);
    }
    cx_json_close_array(json);
}

bool cx_ipuz_write_sudoku(const cx_puzzle *puzzle, const uint8_t *solution, cx_json *json,
                          cx_context *context)
{
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    const cx_board *board = sudoku->digits.board;
    if (sudoku->digits.marks)
        cx_warn_of_loss(context, "ipuz", "pencil marks");
    write_kinds(json, board, context);
    cx_ipuz_write_labels(puzzle->labels, json, context->arena);
    if (!board->numbered)
        write_charset(json, board);
    cx_json_boolean(json, "boxes", has_usual_boxes(board));
    write_values(json, "puzzle", board, sudoku->digits.givens);
    if (solution)
        write_values(json, "solution", board, solution);
    if (!has_usual_boxes(board))
        write_zones(json, board);
    write_cages(json, board);
    return true;
}
