/* The facts about a puzzle and, in JSON, all that is needed to draw it and play it. */
#include "kinds/sudoku/check.h"
#include "kinds/sudoku/houses.h"
#include "kinds/sudoku/show.h"

#include <stdio.h>

typedef int cell_map(int size, int row, int column);

static int half_turn(int size, int row, int column)
{
    return (size - 1 - row) * size + size - 1 - column;
}

static int left_to_right(int size, int row, int column)
{
    return row * size + size - 1 - column;
}

static int top_to_bottom(int size, int row, int column)
{
    return (size - 1 - row) * size + column;
}

static int across_diagonal(int size, int row, int column)
{
    return column * size + row;
}

static int across_other_diagonal(int size, int row, int column)
{
    return half_turn(size, column, row);
}

static bool givens_match(const cx_sudoku *sudoku, cell_map *map)
{
    int size = sudoku->board->size;
    for (int cell = 0; cell < size * size; cell++)
        if (!sudoku->givens[cell] != !sudoku->givens[map(size, cell / size, cell % size)])
            return false;
    return true;
}

static const char *symmetry_of(const cx_sudoku *sudoku)
{
    if (givens_match(sudoku, half_turn))
        return "rotational";
    if (givens_match(sudoku, left_to_right) || givens_match(sudoku, top_to_bottom))
        return "mirror";
    if (givens_match(sudoku, across_diagonal) || givens_match(sudoku, across_other_diagonal))
        return "diagonal";
    return "none";
}

/* ---- JSON ---- */

static void write_cell_names(const cx_board *board, const uint16_t *cells, int count, cx_json *json)
{
    cx_json_open_array(json, "cells");
    for (int i = 0; i < count; i++)
        cx_json_string(json, NULL, cx_board_cell_name(board, cells[i]).text);
    cx_json_close_array(json);
}

static void write_grid(const cx_sudoku *sudoku, cx_json *json)
{
    const cx_board *board = sudoku->board;
    cx_json_open_array(json, "symbols");
    for (int value = 1; value <= board->size; value++)
        cx_json_string(json, NULL, cx_board_symbol(board, value).text);
    cx_json_close_array(json);
    cx_json_open_array(json, "givens");
    for (int cell = 0; cell < cx_board_cells(board); cell++)
        cx_json_integer(json, NULL, sudoku->givens[cell]);
    cx_json_close_array(json);
    cx_json_open_array(json, "regions");
    for (int cell = 0; cell < cx_board_cells(board); cell++)
        cx_json_integer(json, NULL, cx_board_region(board, cell) + 1);
    cx_json_close_array(json);
}

/* What each cell may hold, by its pencil marks and the givens that it sees. */
static void write_candidates(const cx_sudoku *sudoku, const cx_peers *peers, cx_json *json)
{
    int cells = cx_board_cells(sudoku->board);
    cx_json_open_array(json, "candidates");
    for (int cell = 0; cell < cells; cell++) {
        uint64_t values = cx_sudoku_allowed(sudoku, cell);
        for (int other = 0; other < cells && !sudoku->givens[cell]; other++)
            if (cx_are_peers(peers, cell, other))
                values &= ~(cx_bit(sudoku->givens[other]) >> 1);
        cx_json_open_array(json, NULL);
        for (; values; values &= values - 1)
            cx_json_integer(json, NULL, cx_bits_first(values) + 1);
        cx_json_close_array(json);
    }
    cx_json_close_array(json);
}

static void write_cages(const cx_board *board, cx_json *json)
{
    cx_json_open_array(json, "cages");
    for (int number = 0; number < board->cage_count; number++) {
        const cx_cage *cage = &board->cages[number];
        cx_json_open_object(json, NULL);
        if (cage->sum > 0)
            cx_json_integer(json, "sum", cage->sum);
        write_cell_names(board, cage->cells, cage->cell_count, json);
        cx_json_close_object(json);
    }
    cx_json_close_array(json);
}

/* The rules by name, and also by what they ask, so that a page can play a rule it does not know. */
static void write_rules(const cx_board *board, cx_json *json)
{
    const cx_rule *rule;
    cx_json_open_array(json, "rules");
    for (uint32_t rules = board->rules; (rule = cx_next_rule(&rules));)
        cx_json_string(json, NULL, rule->name);
    cx_json_close_array(json);

    cx_json_open_array(json, "extra_houses");
    for (int index = 3 * board->size; index < cx_board_house_count(board); index++) {
        cx_house house = cx_board_house(board, index);
        cx_json_open_object(json, NULL);
        cx_json_string(json, "type", house.noun);
        write_cell_names(board, house.cells, board->size, json);
        cx_json_close_object(json);
    }
    cx_json_close_array(json);

    cx_json_open_array(json, "moves");
    for (uint32_t rules = board->rules; (rule = cx_next_rule(&rules));) {
        for (int move = 0; move < rule->move_count; move++) {
            cx_json_open_array(json, NULL);
            cx_json_integer(json, NULL, rule->moves[move].down);
            cx_json_integer(json, NULL, rule->moves[move].right);
            cx_json_close_array(json);
        }
    }
    cx_json_close_array(json);
}

static bool describe_in_json(const cx_sudoku *sudoku, const char *fault, cx_json *json,
                             cx_arena *scratch)
{
    const cx_board *board = sudoku->board;
    cx_json_integer(json, "size", board->size);
    if (!board->regions) {
        cx_json_integer(json, "box_width", board->box_width);
        cx_json_integer(json, "box_height", board->box_height);
    }
    write_grid(sudoku, json);
    cx_arena_mark mark = cx_arena_here(scratch);
    cx_peers peers;
    bool have_peers = cx_board_peers(board, scratch, &peers);
    if (have_peers)
        write_candidates(sudoku, &peers, json);
    cx_arena_rewind(scratch, mark);
    cx_json_boolean(json, "pencil_marks", sudoku->marks != NULL);
    write_cages(board, json);
    write_rules(board, json);
    cx_json_open_array(json, "faults");
    if (fault)
        cx_json_string(json, NULL, fault);
    cx_json_close_array(json);
    return have_peers;
}

/* ---- Text ---- */

static void describe_in_text(const cx_sudoku *sudoku, const char *fault, cx_reply *reply)
{
    const cx_board *board = sudoku->board;
    char shape[32];
    if (reply->layout == CX_LAYOUT_TEXT)
        cx_sudoku_show_grid(sudoku, sudoku->givens, NULL, reply);
    (void)snprintf(shape, sizeof shape, "%dx%d", board->size, board->size);
    cx_reply_text(reply, "size", "Size", shape);
    (void)snprintf(shape, sizeof shape, "%dx%d", board->box_width, board->box_height);
    cx_reply_text(reply, "boxes", "Boxes", board->regions ? "irregular" : shape);
    uint32_t rules = board->rules;
    for (const cx_rule *rule; (rule = cx_next_rule(&rules));)
        cx_reply_text(reply, "rule", "Rule", rule->name);
    if (board->cage_count > 0)
        cx_reply_number(reply, "cage_count", "Cages", board->cage_count);
    if (sudoku->marks)
        cx_reply_text(reply, "pencil_marks", "Pencil marks", "yes");
    cx_reply_text(reply, "fault", "Fault", fault);
}

bool cx_sudoku_info(const cx_puzzle *puzzle, cx_reply *reply, cx_context *context)
{
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    const char *fault = cx_sudoku_plain_fault(sudoku, context);
    if (reply->layout != CX_LAYOUT_JSON)
        describe_in_text(sudoku, fault, reply);
    else if (!describe_in_json(sudoku, fault, &reply->json, context->scratch))
        return cx_fail_memory(&context->error);

    int givens = 0;
    for (int cell = 0; cell < cx_board_cells(sudoku->board); cell++)
        givens += sudoku->givens[cell] != 0;
    cx_reply_number(reply, "given_count", "Givens", givens);
    cx_reply_text(reply, "symmetry", "Symmetry", givens > 0 ? symmetry_of(sudoku) : NULL);
    return true;
}
