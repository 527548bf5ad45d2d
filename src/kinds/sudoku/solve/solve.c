/* Puts a sudoku to the finite-domain solver: a variable for each cell, in which bit 0 means 1. */
#include "kinds/sudoku/solve/solve.h"

#include "kinds/sudoku/houses.h"
#include "kinds/sudoku/solve/hexadoku/hexadoku.h"
#include "kinds/sudoku/sums.h"

/* The solver would see this too, but it is smaller and quicker for never having the values. */
static void strike_out_givens(const cx_house *house, int size, uint64_t *domains)
{
    uint64_t placed = 0;
    for (int i = 0; i < size; i++)
        if (!cx_bits_several(domains[house->cells[i]]))
            placed |= domains[house->cells[i]];
    for (int i = 0; i < size; i++)
        if (cx_bits_several(domains[house->cells[i]]))
            domains[house->cells[i]] &= ~placed;
}

static void add_house(cx_domain_solver *solver, const cx_house *house, int size)
{
    int cells[CX_SUDOKU_MAX_SIZE];
    for (int i = 0; i < size; i++)
        cells[i] = house->cells[i];
    cx_domain_all_different(solver, cells, size);
}

static void add_moves(cx_domain_solver *solver, const cx_board *board)
{
    uint32_t rules = board->rules;
    for (const cx_rule *rule; (rule = cx_next_rule(&rules));) {
        for (int move = 0; move < rule->move_count; move++) {
            for (int cell = 0; cell < cx_board_cells(board); cell++) {
                int other = cx_board_move(board, cell, rule->moves[move]);
                if (other >= 0 && cx_board_region(board, cell) != cx_board_region(board, other))
                    cx_domain_all_different(solver, (int[]){cell, other}, 2);
            }
        }
    }
}

static cx_domain_solver *build(const cx_sudoku *sudoku, cx_position position, cx_arena *arena)
{
    const cx_board *board = sudoku->board;
    int cells = cx_board_cells(board), house_count = cx_board_house_count(board);
    uint64_t *domains = CX_NEW(arena, uint64_t, (size_t)cells);
    cx_house *houses = CX_NEW(arena, cx_house, (size_t)house_count);
    if (!domains || !houses)
        return NULL;
    for (int cell = 0; cell < cells; cell++)
        domains[cell] = cx_sudoku_allowed(sudoku, cell);
    for (size_t i = 0; i < position.count; i++)
        if (position.decisions[i].variable < (uint32_t)cells)
            domains[position.decisions[i].variable] &= position.decisions[i].values;
    for (int index = 0; index < house_count; index++) {
        houses[index] = cx_board_house(board, index);
        strike_out_givens(&houses[index], board->size, domains);
    }

    cx_domain_solver *solver = cx_domain_new(arena, domains, cells);
    if (!solver)
        return NULL;
    for (int index = 0; index < house_count; index++)
        add_house(solver, &houses[index], board->size);
    add_moves(solver, board);
    return cx_sudoku_add_cages(solver, board, arena) ? solver : NULL;
}

typedef struct collector {
    const cx_goal *goal;
    cx_search *search;
    cx_arena *arena;
} collector;

static bool collect(void *user, const uint64_t *domains)
{
    const collector *into = user;
    int cells = cx_board_cells(cx_sudoku_of(into->search->puzzle)->board);
    uint8_t solution[CX_SUDOKU_MAX_CELLS];
    for (int cell = 0; cell < cells; cell++)
        solution[cell] = (uint8_t)(cx_bits_first(domains[cell]) + 1);
    return cx_search_found(into->search, into->goal, solution, (size_t)cells, into->arena);
}

void cx_sudoku_search(const cx_goal *goal, cx_search *search, uint64_t seed, cx_budget *budget,
                      cx_context *context)
{
    if (seed == 0 && cx_hexadoku_search(goal, search, budget, context))
        return;
    cx_arena_mark mark = cx_arena_here(context->scratch);
    search->path = "domain solver";
    search->outcome = CX_FAILED;
    cx_domain_solver *solver =
        build(cx_sudoku_of(search->puzzle), goal->position, context->scratch);
    if (solver) {
        collector into = {goal, search, context->arena};
        cx_domain_goal wanted = {
            .learn = true, .cpu = context->cpu, .seed = seed, .user = &into, .found = collect};
        cx_outcome outcome = cx_domain_search(solver, &wanted, budget);
        /* When the collector ends the search, it has said why. */
        if (outcome != CX_ENOUGH)
            search->outcome = outcome;
        search->nodes += cx_domain_nodes(solver);
    }
    cx_arena_rewind(context->scratch, mark);
}

static cx_decision narrowest_cell(const uint64_t *domains, int cells)
{
    cx_decision best = {0, 0};
    for (int cell = 0; cell < cells; cell++)
        if (cx_bits_several(domains[cell]) &&
            (!best.values || cx_bits_count(domains[cell]) < cx_bits_count(best.values)))
            best = (cx_decision){(uint32_t)cell, domains[cell]};
    return best;
}

bool cx_sudoku_branch(const cx_puzzle *puzzle, cx_position position, cx_decision *branch,
                      cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    cx_budget unlimited = cx_budget_start(NULL);
    cx_domain_solver *solver = build(sudoku, position, context->scratch);
    cx_outcome outcome = solver ? cx_domain_settle(solver, &unlimited) : CX_FAILED;
    *branch = (cx_decision){0, 0};
    if (outcome == CX_ENOUGH)
        *branch = narrowest_cell(cx_domain_values(solver), cx_board_cells(sudoku->board));
    cx_arena_rewind(context->scratch, mark);
    return outcome != CX_FAILED;
}
