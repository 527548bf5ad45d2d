/* Guesses, and learns from each conflict, until the puzzle is decided or the nogoods are full. */
#include "kinds/sudoku/solve/hexadoku/hexadoku.h"
#include "kinds/sudoku/solve/hexadoku/state.h"

enum {
    MOST_SOLUTIONS = 2,
    FIRST_BUMP = 1 << 8,
    LARGEST_BUMP = 1 << 20,
    WORK_PER_GUESS = 32,
};

typedef struct findings {
    uint64_t count, guesses;
    uint8_t solutions[MOST_SOLUTIONS][CX_HEX_CELLS];
} findings;

/* Cells are read four at a time, low byte first. */
static bool suits(const cx_sudoku *sudoku, const cx_goal *goal)
{
    const cx_board *board = sudoku->digits.board;
    if (board->size != CX_HEX || !cx_board_is(board, CX_PLAIN) || goal->limit > MOST_SOLUTIONS ||
        __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__)
        return false;
    int blanks = 0;
    for (int cell = 0; cell < CX_HEX_CELLS; cell++)
        blanks += sudoku->digits.givens[cell] == 0;
    return blanks < CX_HEX_NEVER;
}

static void start(cx_hex_search *search, const cx_sudoku *sudoku, cx_position position)
{
    memset(search, 0, offsetof(cx_hex_search, members));
    memset(search->board.filled_at, CX_HEX_NEVER, sizeof search->board.filled_at);
    search->placings[0].level = 0;
    search->bump = FIRST_BUMP;
    cx_hex_grid *grid = &search->board.grid;
    for (int cell = 0; cell < CX_HEX_CELLS; cell++)
        grid->by_row[cell / CX_HEX][cell % CX_HEX] =
            (uint16_t)cx_digits_domain(&sudoku->digits, cell);
    for (size_t i = 0; i < position.count; i++) {
        uint32_t cell = position.decisions[i].variable;
        if (cell < CX_HEX_CELLS)
            grid->by_row[cell / CX_HEX][cell % CX_HEX] &= (uint16_t)position.decisions[i].values;
    }
    for (int cell = 0; cell < CX_HEX_CELLS; cell++)
        grid->by_column[cell % CX_HEX][cell / CX_HEX] = grid->by_row[cell / CX_HEX][cell % CX_HEX];
}

/* The candidate that recent conflicts have most involved, or -1. */
static int pick_guess(const cx_hex_search *search)
{
    const cx_hex_grid *grid = &search->board.grid;
    int64_t best = -1; /* its activity, and in the low bits its atom */
    for (int word = 0; word < CX_HEX_CELLS / 64; word++) {
        for (uint64_t open = ~grid->filled.words[word]; open; open &= open - 1) {
            int cell = 64 * word + cx_bits_first(open);
            if ((int64_t)search->peak[cell] << 16 <= best)
                continue;
            int row = cell % CX_HEX, column = cell / CX_HEX;
            for (unsigned left = grid->by_column[column][row]; left; left &= left - 1) {
                int atom = (row * CX_HEX + column) * CX_HEX + cx_bits_first(left);
                best = CX_MAX(best, (int64_t)search->activity[atom] << 16 | atom);
            }
        }
    }
    return best < 0 ? -1 : (uint16_t)best;
}

/* Each conflict counts for a little more than the one before, which makes the old ones fade. */
static void fade_activity(cx_hex_search *search)
{
    search->bump += search->bump / 32;
    if (search->bump < LARGEST_BUMP)
        return;
    search->bump /= LARGEST_BUMP / FIRST_BUMP;
    for (int atom = 0; atom < CX_HEX_ATOMS; atom++)
        search->activity[atom] /= LARGEST_BUMP / FIRST_BUMP;
    for (int cell = 0; cell < CX_HEX_CELLS; cell++)
        search->peak[cell] /= LARGEST_BUMP / FIRST_BUMP;
}

static cx_hex_times all_guesses(const cx_hex_search *search)
{
    cx_hex_times times = {{0}};
    for (int level = 0; level < search->level; level++)
        cx_bitset_add(times.words, (size_t)search->before[level].now + 1);
    return times;
}

static bool has_room(const cx_hex_search *search)
{
    return search->nogood_count + 1 < CX_HEX_MOST_NOGOODS &&
           search->atom_count + CX_HEX_CELLS <= CX_HEX_NOGOOD_ATOMS;
}

static bool guess(cx_hex_search *search, int atom)
{
    search->before[search->level++] = search->board;
    search->work += WORK_PER_GUESS;
    cx_hex_place(search, atom, CX_HEX_GUESS);
    return cx_hex_propagate(search);
}

/* Ends as CX_FAILED if it has no more room. */
static cx_outcome explore(cx_hex_search *search, uint64_t limit, findings *found, cx_budget *budget)
{
    bool consistent = cx_hex_propagate(search);
    for (int group = 0; consistent && group < CX_HEX_GROUPS; group++)
        search->members[group] = cx_hex_candidates(&search->board.grid, group);
    while (consistent || search->level > 0) {
        if (!cx_budget_spend(budget, search->work))
            return CX_STOPPED;
        search->work = 0;
        int atom = consistent ? pick_guess(search) : -1;
        if (atom >= 0) {
            found->guesses++;
            consistent = guess(search, atom);
            continue;
        }
        if (consistent) {
            memcpy(found->solutions[found->count++], search->board.values, CX_HEX_CELLS);
            if (found->count >= limit)
                return CX_ENOUGH;
        }
        cx_hex_times nogood = consistent ? all_guesses(search) : cx_hex_learn(search);
        if (cx_hex_latest(&nogood) == 0)
            break;
        if (!has_room(search))
            return CX_FAILED;
        cx_hex_rule_out(search, nogood);
        fade_activity(search);
        consistent = cx_hex_propagate(search);
    }
    return CX_EXHAUSTED;
}

bool cx_hexadoku_search(const cx_goal *goal, cx_search *search, cx_budget *budget,
                        cx_context *context)
{
    const cx_sudoku *sudoku = cx_sudoku_of(search->puzzle);
    if (!suits(sudoku, goal))
        return false;
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_hex_search *state = cx_arena_alloc_aligned(context->scratch, sizeof *state);
    findings found = {0};
    cx_outcome outcome = CX_FAILED;
    if (state) {
        start(state, sudoku, goal->position);
        state->sweep = CX_PICK_KERNEL(context->cpu, cx_hex_sweep);
        outcome = explore(state, goal->limit, &found, budget);
    }
    cx_arena_rewind(context->scratch, mark);
    search->nodes += found.guesses;
    if (outcome == CX_FAILED)
        return false;
    search->path = "hexadoku";
    search->outcome = outcome;
    for (uint64_t i = 0; i < found.count; i++)
        if (!cx_search_found(search, goal, found.solutions[i], CX_HEX_CELLS, context->arena))
            break;
    return true;
}
