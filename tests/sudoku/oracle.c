#include "sudoku/oracle.h"

#include <stdlib.h>

#include "digits/notation.h"

typedef struct rules {
    const cx_board *board;
    bool diagonal, windoku, antiknight, antiking;
    cx_constraints cages, thermos;
} rules;

static bool has_rule(const cx_board *board, const char *name)
{
    return cx_board_constraints_of(board, cx_constraint_type_named(cx_span_of(name))).count;
}

static rules rules_of(const cx_board *board)
{
    return (rules){board,
                   has_rule(board, "diagonal"),
                   has_rule(board, "windoku"),
                   has_rule(board, "antiknight"),
                   has_rule(board, "antiking"),
                   cx_board_constraints_of(board, &cx_cage_type),
                   cx_board_constraints_of(board, &cx_thermo_type)};
}

/* Which window a row or column crosses, counted from 1, or 0 for none. */
static int window_at(int line, int side, int size)
{
    int number = line / (side + 1) + 1;
    return line % (side + 1) != 0 && number * (side + 1) < size ? number : 0;
}

static int window_of(const cx_board *board, int cell)
{
    cx_board shape = board->regions ? cx_board_of_size(board->size) : *board;
    int down = window_at(cell / board->size, shape.box_height, board->size);
    int across = window_at(cell % board->size, shape.box_width, board->size);
    return down && across ? down * board->size + across : 0;
}

static bool cage_has(const cx_constraint *cage, int cell)
{
    for (int i = 0; i < cage->cell_count; i++)
        if (cage->cells[i] == cell)
            return true;
    return false;
}

static bool must_differ(const rules *game, int one, int other)
{
    const cx_board *board = game->board;
    int size = board->size;
    int row = one / size, column = one % size, other_row = other / size,
        other_column = other % size;
    int down = abs(row - other_row), across = abs(column - other_column);
    bool same_region = board->regions
                           ? board->regions[one] == board->regions[other]
                           : row / board->box_height == other_row / board->box_height &&
                                 column / board->box_width == other_column / board->box_width;
    bool same_diagonal = (row == column && other_row == other_column) ||
                         (row + column == size - 1 && other_row + other_column == size - 1);
    if (down == 0 || across == 0 || same_region || (game->diagonal && same_diagonal) ||
        (game->antiknight && down * across == 2) || (game->antiking && down * across == 1))
        return true;
    if (game->windoku && window_of(board, one) && window_of(board, one) == window_of(board, other))
        return true;
    for (int i = 0; i < game->cages.count; i++)
        if (cage_has(&game->cages.items[i], one) && cage_has(&game->cages.items[i], other))
            return true;
    return false;
}

/* A blank counts as anything from 1 to the size. */
static bool clues_can_hold(const rules *game, const uint8_t *values)
{
    const cx_board *board = game->board;
    for (int number = 0; number < game->thermos.count; number++) {
        const cx_constraint *thermo = &game->thermos.items[number];
        for (int i = 0, below = 0; i < thermo->cell_count; i++) {
            int value = values[thermo->cells[i]] ? values[thermo->cells[i]] : below + 1;
            if (value <= below || value > board->size)
                return false;
            below = value;
        }
    }
    for (int number = 0; number < game->cages.count; number++) {
        const cx_constraint *cage = &game->cages.items[number];
        int least = 0, most = 0;
        for (int i = 0; i < cage->cell_count; i++) {
            int value = values[cage->cells[i]];
            least += value ? value : 1;
            most += value ? value : board->size;
        }
        if (cage->number != 0 && (least > cage->number || most < cage->number))
            return false;
    }
    return true;
}

bool oracle_accepts(const cx_sudoku *sudoku, const uint8_t *solution)
{
    rules game = rules_of(sudoku->digits.board);
    for (int cell = 0; cell < cx_board_cells(sudoku->digits.board); cell++) {
        if (solution[cell] == 0 ||
            !(cx_digits_domain(&sudoku->digits, cell) >> (solution[cell] - 1) & 1))
            return false;
        for (int other = 0; other < cell; other++)
            if (solution[cell] == solution[other] && must_differ(&game, cell, other))
                return false;
    }
    return clues_can_hold(&game, solution);
}

typedef struct backtracker {
    rules game;
    int cells;
    uint8_t values[CX_BOARD_MAX_CELLS];
    uint64_t *allowed; /* a row of `cells` for each depth */
} backtracker;

static uint64_t count_completions(backtracker *state, uint64_t *allowed)
{
    int best = -1, fewest = CX_BOARD_MAX_SIZE + 1;
    for (int cell = 0; cell < state->cells && fewest > 0; cell++) {
        int choices = !state->values[cell] ? cx_bits_count(allowed[cell]) : fewest;
        if (choices < fewest) {
            best = cell;
            fewest = choices;
        }
    }
    if (best < 0)
        return 1;
    uint64_t count = 0, *narrowed = allowed + state->cells;
    for (uint64_t left = allowed[best]; left; left &= left - 1) {
        state->values[best] = (uint8_t)(cx_bits_first(left) + 1);
        if (!clues_can_hold(&state->game, state->values))
            continue;
        for (int cell = 0; cell < state->cells; cell++) {
            narrowed[cell] = allowed[cell];
            if (!state->values[cell] && (allowed[cell] & left & -left) &&
                must_differ(&state->game, cell, best))
                narrowed[cell] ^= left & -left;
        }
        count += count_completions(state, narrowed);
    }
    state->values[best] = 0;
    return count;
}

uint64_t oracle_count(const cx_sudoku *sudoku, cx_position position)
{
    size_t cells = (size_t)cx_board_cells(sudoku->digits.board);
    backtracker state = {.game = rules_of(sudoku->digits.board), .cells = (int)cells};
    state.allowed = malloc((cells + 1) * cells * sizeof *state.allowed);
    if (!state.allowed)
        abort();
    for (size_t cell = 0; cell < cells; cell++) {
        state.allowed[cell] = cx_digits_domain(&sudoku->digits, (int)cell);
        for (size_t i = 0; i < position.count; i++)
            if (position.decisions[i].variable == cell)
                state.allowed[cell] &= position.decisions[i].values;
    }
    uint64_t count = count_completions(&state, state.allowed);
    free(state.allowed);
    return count;
}

void add_rules(cx_board *board, const char *names, cx_arena *arena)
{
    cx_constraint_reader reader = {board, .arena = arena};
    if (*names && !cx_finish_constraints(&reader, cx_read_rules(&reader, cx_span_of(names))))
        abort();
}
