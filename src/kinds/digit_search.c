#include "kinds/digit_search.h"

#include "digits/solver.h"

typedef struct digit_collector {
    int cells;
    const cx_goal *goal;
    cx_search *search;
    cx_arena *arena;
} digit_collector;

static bool collect(void *user, const uint8_t *solution)
{
    const digit_collector *into = user;
    return cx_search_found(into->search, into->goal, solution, (size_t)into->cells, into->arena);
}

static bool collect_domains(void *user, const uint64_t *domains)
{
    uint8_t solution[CX_BOARD_MAX_CELLS];
    for (int cell = 0; cell < ((const digit_collector *)user)->cells; cell++)
        solution[cell] = (uint8_t)(cx_bits_first(domains[cell]) + 1);
    return collect(user, solution);
}

static cx_outcome search_with_learning(const cx_digits *digits, digit_collector *into,
                                       uint64_t seed, cx_budget *budget, cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_outcome outcome = CX_FAILED;
    cx_domain_solver *solver = cx_digits_solver(digits, into->goal->position, context->scratch);
    if (solver) {
        cx_domain_goal wanted = {.learn = true,
                                 .cpu = context->cpu,
                                 .seed = seed,
                                 .hint = into->goal->hint,
                                 .user = into,
                                 .found = collect_domains};
        outcome = cx_domain_search(solver, &wanted, budget);
        into->search->nodes += cx_domain_nodes(solver);
    }
    cx_arena_rewind(context->scratch, mark);
    return outcome;
}

static cx_outcome search_in_lanes(const cx_digit_searcher *searcher, const cx_digits *digits,
                                  digit_collector *into, uint64_t seed, cx_budget *budget)
{
    const cx_goal *goal = into->goal;
    bool only_counts = goal->keep == 0 && !goal->listen;
    cx_lane_goal wanted = {.cpu = searcher->context->cpu,
                           .threads = goal->may_share ? searcher->context->threads : 1,
                           .seed = seed,
                           .hint = goal->hint,
                           .found = only_counts ? NULL : collect,
                           .user = into,
                           .limit = goal->limit};
    uint64_t domains[CX_LANE_MAX_CELLS];
    cx_digits_domains(digits, goal->position, domains);
    cx_lane_result result = cx_lane_search(searcher->lanes, domains, &wanted, budget);
    into->search->nodes += result.nodes;
    into->search->count += only_counts ? result.solutions : 0;
    return result.outcome;
}

/* Learning wins where cells only have to differ, on a large board or after the classic kernel. */
bool cx_digits_suit_lanes(const cx_board *board)
{
    return !cx_board_is(board, CX_PLAIN) &&
           board->size <= (cx_board_is(board, CX_RELABELS) ? 9 : CX_LANE_MAX_SIZE);
}

cx_digit_searcher cx_digit_searcher_for(const cx_board *board, cx_context *context)
{
    bool suits = cx_digits_suit_lanes(board);
    return (cx_digit_searcher){suits ? cx_lane_solver_new(board, context->scratch) : NULL, context};
}

void cx_digit_searcher_run(const cx_digit_searcher *searcher, const cx_digits *digits,
                           const cx_goal *goal, cx_search *search, uint64_t seed, cx_budget *budget)
{
    digit_collector into = {cx_board_cells(digits->board), goal, search, searcher->context->arena};
    search->path = searcher->lanes ? "lane solver" : "domain solver";
    search->outcome = CX_ENOUGH;
    cx_outcome outcome = searcher->lanes
                             ? search_in_lanes(searcher, digits, &into, seed, budget)
                             : search_with_learning(digits, &into, seed, budget, searcher->context);
    /* When the collector ends the search, it has said why. */
    if (outcome != CX_ENOUGH)
        search->outcome = outcome;
}

void cx_digits_search(const cx_digits *digits, const cx_goal *goal, cx_search *search,
                      uint64_t seed, cx_budget *budget, cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_digit_searcher searcher = cx_digit_searcher_for(digits->board, context);
    cx_digit_searcher_run(&searcher, digits, goal, search, seed, budget);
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
