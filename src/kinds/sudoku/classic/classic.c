#include "kinds/sudoku/classic/classic.h"

#include "kinds/sudoku/classic/kernels.h"

void cx_classic_run(const cx_classic_batch *batch, cx_context *context)
{
    CX_PICK_KERNEL(context->cpu, cx_classic_search)(batch, context);
}

void cx_classic_solve(const cx_goal *goal, cx_search *searches, size_t count, cx_context *context)
{
    cx_limits untimed = context->limits;
    untimed.seconds = 0;
    cx_budget budget = cx_budget_start(&untimed);
    cx_classic_batch batch = {.goal = goal,
                              .searches = searches,
                              .count = count,
                              .budget = &budget,
                              .seconds = context->limits.seconds};
    cx_classic_run(&batch, context);
}

bool cx_classic_branch(const cx_puzzle *puzzle, cx_position position, cx_decision *branch,
                       cx_context *context)
{
    *branch = CX_PICK_KERNEL(context->cpu, cx_classic_first_guess)(cx_sudoku_of(puzzle), position);
    return true;
}
