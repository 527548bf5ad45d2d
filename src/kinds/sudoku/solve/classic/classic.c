#include "kinds/sudoku/solve/classic/classic.h"

#include "kinds/digit_search.h"

/*
 * Backtracking can take for ever over a contradiction in one corner of a nearly empty grid, which
 * it meets again under every guess made elsewhere. The general solver learns it once.
 */
static void solve_with_learning(const cx_goal *goal, cx_search *search, double seconds,
                                cx_context *context)
{
    cx_limits limits = context->limits;
    limits.seconds = seconds;
    cx_budget budget = cx_budget_start(&limits);
    uint64_t wasted = search->nodes;
    *search = (cx_search){.puzzle = search->puzzle};
    cx_digits_search(&cx_sudoku_of(search->puzzle)->digits, goal, search, 0, &budget, context);
    search->nodes += wasted;
}

void cx_classic_run(const cx_classic_batch *batch, cx_context *context)
{
    /* Work is counted in rounds, and their number depends on how many lanes there are. */
    cx_cpu cpu = context->limits.work > 0 ? cx_cpu_narrowed(context->cpu) : context->cpu;
    CX_PICK_KERNEL(cpu, cx_classic_search)(batch, context);
}

void cx_classic_solve(const cx_goal *goal, cx_search *searches, size_t count, cx_context *context)
{
    cx_limits untimed = context->limits;
    untimed.seconds = 0;
    /* A batch has one budget, but a limit on work is for each puzzle. */
    size_t size = context->limits.work > 0 ? 1 : count;
    for (size_t first = 0; first < count; first += size) {
        cx_budget budget = cx_budget_start(&untimed);
        cx_classic_batch batch = {.goal = goal,
                                  .searches = searches + first,
                                  .count = size,
                                  .budget = &budget,
                                  .seconds = context->limits.seconds,
                                  .take_over = solve_with_learning};
        cx_classic_run(&batch, context);
    }
}

bool cx_classic_branch(const cx_puzzle *puzzle, cx_position position, cx_decision *branch,
                       cx_context *context)
{
    *branch = CX_PICK_KERNEL(context->cpu, cx_classic_first_guess)(cx_sudoku_of(puzzle), position);
    return true;
}
