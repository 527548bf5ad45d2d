#include "sudoku/oracle.h"

#include <stdlib.h>

#include "kinds/sudoku/rules.h"

typedef struct rules {
    const cx_board *board;
    bool diagonal, windoku, antiknight, antiking;
} rules;

static bool has_rule(const cx_board *board, const char *name)
{
    return board->rules >> cx_rule_find(cx_span_of(name)) & 1;
}

static rules rules_of(const cx_board *board)
{
    return (rules){board, has_rule(board, "diagonal"), has_rule(board, "windoku"),
                   has_rule(board, "antiknight"), has_rule(board, "antiking")};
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

static bool cage_has(const cx_cage *cage, int cell)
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
    for (int i = 0; i < board->cage_count; i++)
        if (cage_has(&board->cages[i], one) && cage_has(&board->cages[i], other))
            return true;
    return false;
}

/* A blank counts as anything from 1 to the size. */
static bool sums_can_hold(const cx_board *board, const uint8_t *values)
{
    for (const cx_cage *cage = board->cages; cage && cage < board->cages + board->cage_count;
         cage++) {
        int least = 0, most = 0;
        for (int i = 0; i < cage->cell_count; i++) {
            int value = values[cage->cells[i]];
            least += value ? value : 1;
            most += value ? value : board->size;
        }
        if (cage->sum != 0 && (least > cage->sum || most < cage->sum))
            return false;
    }
    return true;
}

bool oracle_accepts(const cx_sudoku *sudoku, const uint8_t *solution)
{
    rules game = rules_of(sudoku->board);
    for (int cell = 0; cell < cx_board_cells(sudoku->board); cell++) {
        if (solution[cell] == 0 || !(cx_sudoku_allowed(sudoku, cell) >> (solution[cell] - 1) & 1))
            return false;
        for (int other = 0; other < cell; other++)
            if (solution[cell] == solution[other] && must_differ(&game, cell, other))
                return false;
    }
    return sums_can_hold(sudoku->board, solution);
}

typedef struct backtracker {
    rules game;
    int cells;
    uint8_t values[CX_SUDOKU_MAX_CELLS];
    uint64_t *allowed; /* a row of `cells` for each depth */
} backtracker;

static uint64_t count_completions(backtracker *state, uint64_t *allowed)
{
    int best = -1, fewest = CX_SUDOKU_MAX_SIZE + 1;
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
        if (!sums_can_hold(state->game.board, state->values))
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
    size_t cells = (size_t)cx_board_cells(sudoku->board);
    backtracker state = {.game = rules_of(sudoku->board), .cells = (int)cells};
    state.allowed = malloc((cells + 1) * cells * sizeof *state.allowed);
    if (!state.allowed)
        abort();
    for (size_t cell = 0; cell < cells; cell++) {
        state.allowed[cell] = cx_sudoku_allowed(sudoku, (int)cell);
        for (size_t i = 0; i < position.count; i++)
            if (position.decisions[i].variable == cell)
                state.allowed[cell] &= position.decisions[i].values;
    }
    uint64_t count = count_completions(&state, state.allowed);
    free(state.allowed);
    return count;
}
