#include "kinds/digit_search.h"

#include "digits/solver.h"

typedef struct digit_collector {
    int cells;
    const cx_goal *goal;
    cx_search *search;
    cx_arena *arena;
} digit_collector;

static bool collect(void *user, const uint64_t *domains)
{
    const digit_collector *into = user;
    int cells = into->cells;
    uint8_t solution[CX_BOARD_MAX_CELLS];
    for (int cell = 0; cell < cells; cell++)
        solution[cell] = (uint8_t)(cx_bits_first(domains[cell]) + 1);
    return cx_search_found(into->search, into->goal, solution, (size_t)cells, into->arena);
}

void cx_digits_search(const cx_digits *digits, const cx_goal *goal, cx_search *search,
                      uint64_t seed, cx_budget *budget, cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    search->path = "domain solver";
    search->outcome = CX_FAILED;
    cx_domain_solver *solver = cx_digits_solver(digits, goal->position, context->scratch);
    if (solver) {
        digit_collector into = {cx_board_cells(digits->board), goal, search, context->arena};
        cx_domain_goal wanted = {.learn = true,
                                 .cpu = context->cpu,
                                 .seed = seed,
                                 .hint = goal->hint,
                                 .user = &into,
                                 .found = collect};
        cx_outcome outcome = cx_domain_search(solver, &wanted, budget);
        /* When the collector ends the search, it has said why. */
        if (outcome != CX_ENOUGH)
            search->outcome = outcome;
        search->nodes += cx_domain_nodes(solver);
    }
    cx_arena_rewind(context->scratch, mark);
}

bool cx_digits_branch(const cx_digits *digits, cx_position position, cx_decision *branch,
                      cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_budget unlimited = cx_budget_start(NULL);
    cx_domain_solver *solver = cx_digits_solver(digits, position, context->scratch);
    cx_outcome outcome = solver ? cx_domain_settle(solver, &unlimited) : CX_FAILED;
    int cell = outcome == CX_ENOUGH ? cx_domain_narrowest(solver) : -1;
    *branch = cell < 0 ? (cx_decision){0, 0}
                       : (cx_decision){(uint32_t)cell, cx_domain_values(solver)[cell]};
    cx_arena_rewind(context->scratch, mark);
    return outcome != CX_FAILED;
}
