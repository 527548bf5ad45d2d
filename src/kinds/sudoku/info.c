/* The facts about a puzzle and, in the details, all that is needed to draw it and play it. */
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

/* ---- The details ---- */

static void add_cell_names(const cx_board *board, const uint16_t *cells, int count,
                           cx_facts *record)
{
    cx_facts *names = cx_add_list(record, "cells");
    for (int i = 0; i < count; i++)
        cx_add_text(names, NULL, cx_board_cell_name(board, cells[i]).text);
}

static void add_grid(const cx_sudoku *sudoku, cx_facts *facts)
{
    const cx_board *board = sudoku->board;
    cx_add_number(facts, "size", board->size);
    if (!board->regions) {
        cx_add_number(facts, "box_width", board->box_width);
        cx_add_number(facts, "box_height", board->box_height);
    }
    cx_facts *symbols = cx_add_list(facts, "symbols");
    for (int value = 1; value <= board->size; value++)
        cx_add_text(symbols, NULL, cx_board_symbol(board, value).text);
    cx_facts *givens = cx_add_list(facts, "givens");
    cx_facts *regions = cx_add_list(facts, "regions");
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        cx_add_number(givens, NULL, sudoku->givens[cell]);
        cx_add_number(regions, NULL, cx_board_region(board, cell) + 1);
    }
}

/* What each cell may hold, by its pencil marks and the givens that it sees. */
static void add_candidates(const cx_sudoku *sudoku, cx_facts *facts, cx_arena *scratch)
{
    cx_arena_mark mark = cx_arena_here(scratch);
    cx_peers peers;
    int cells = cx_board_peers(sudoku->board, scratch, &peers) ? cx_board_cells(sudoku->board) : 0;
    cx_facts *candidates = cx_add_list(facts, "candidates");
    for (int cell = 0; cell < cells; cell++) {
        uint64_t values = cx_sudoku_allowed(sudoku, cell);
        for (int other = 0; other < cells && !sudoku->givens[cell]; other++)
            if (cx_are_peers(&peers, cell, other))
                values &= ~(cx_bit(sudoku->givens[other]) >> 1);
        for (cx_facts *list = cx_add_list(candidates, NULL); values; values &= values - 1)
            cx_add_number(list, NULL, cx_bits_first(values) + 1);
    }
    cx_arena_rewind(scratch, mark);
}

static void add_cages(const cx_board *board, cx_facts *facts)
{
    cx_facts *cages = cx_add_list(facts, "cages");
    for (int number = 0; number < board->cage_count; number++) {
        const cx_cage *cage = &board->cages[number];
        cx_facts *record = cx_add_record(cages, NULL);
        if (cage->sum > 0)
            cx_add_number(record, "sum", cage->sum);
        add_cell_names(board, cage->cells, cage->cell_count, record);
    }
}

/* The rules by name, and also by what they ask, so that a page can play a rule it does not know. */
static void add_rules(const cx_board *board, cx_facts *facts)
{
    cx_facts *names = cx_add_list(facts, "rules");
    cx_facts *houses = cx_add_list(facts, "extra_houses");
    cx_facts *moves = cx_add_list(facts, "moves");
    for (int index = 3 * board->size; index < cx_board_house_count(board); index++) {
        cx_house house = cx_board_house(board, index);
        cx_facts *record = cx_add_record(houses, NULL);
        cx_add_text(record, "type", house.noun);
        add_cell_names(board, house.cells, board->size, record);
    }
    uint32_t rules = board->rules;
    for (const cx_rule *rule; (rule = cx_next_rule(&rules));) {
        cx_add_text(names, NULL, rule->name);
        for (int move = 0; move < rule->move_count; move++) {
            cx_facts *pair = cx_add_list(moves, NULL);
            cx_add_number(pair, NULL, rule->moves[move].down);
            cx_add_number(pair, NULL, rule->moves[move].right);
        }
    }
}

static void add_details(const cx_sudoku *sudoku, const char *fault, cx_facts *facts,
                        cx_arena *scratch)
{
    add_grid(sudoku, facts);
    add_candidates(sudoku, facts, scratch);
    cx_add_flag(facts, "pencil_marks", sudoku->marks != NULL);
    add_cages(sudoku->board, facts);
    add_rules(sudoku->board, facts);
    cx_facts *faults = cx_add_list(facts, "faults");
    if (fault)
        cx_add_text(faults, NULL, fault);
}

/* ---- In brief ---- */

static void add_digest(const cx_sudoku *sudoku, const char *fault, cx_facts *facts)
{
    const cx_board *board = sudoku->board;
    char shape[32];
    (void)snprintf(shape, sizeof shape, "%dx%d", board->size, board->size);
    cx_digest("Size", cx_add_text(facts, "size", shape));
    (void)snprintf(shape, sizeof shape, "%dx%d", board->box_width, board->box_height);
    cx_digest("Boxes", cx_add_text(facts, "boxes", board->regions ? "irregular" : shape));
    uint32_t rules = board->rules;
    for (const cx_rule *rule; (rule = cx_next_rule(&rules));)
        cx_digest("Rule", cx_add_text(facts, "rule", rule->name));
    if (board->cage_count > 0)
        cx_digest("Cages", cx_add_number(facts, "cage_count", board->cage_count));
    cx_digest("Pencil marks", cx_add_text(facts, "pencil_marks", sudoku->marks ? "yes" : NULL));
    cx_digest("Fault", cx_add_text(facts, "fault", fault));
}

bool cx_sudoku_info(const cx_puzzle *puzzle, cx_facts *facts, cx_context *context)
{
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    const char *fault = cx_sudoku_plain_fault(sudoku, context);
    cx_add_diagram(facts, cx_sudoku_diagram(sudoku, sudoku->givens, NULL, context));
    add_digest(sudoku, fault, facts);
    if (cx_wants(context, CX_DETAILS))
        add_details(sudoku, fault, facts, context->scratch);

    int givens = 0;
    for (int cell = 0; cell < cx_board_cells(sudoku->board); cell++)
        givens += sudoku->givens[cell] != 0;
    cx_headline("Givens", cx_add_number(facts, "given_count", givens));
    cx_headline("Symmetry", cx_add_text(facts, "symmetry", givens ? symmetry_of(sudoku) : NULL));
    return true;
}
