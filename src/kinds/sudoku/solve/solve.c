/* Chooses how to solve a sudoku: on the kernel if it is a plain 9x9, or as any digit puzzle. */
#include "digits/check.h"
#include "kinds/digit_search.h"
#include "kinds/sudoku/solve/classic/classic.h"
#include "kinds/sudoku/sudoku.h"

static bool suits_the_kernel(const cx_puzzle *puzzle)
{
    return cx_board_is_classic(cx_sudoku_of(puzzle)->digits.board);
}

void cx_sudoku_solve(const cx_goal *goal, cx_search *searches, size_t count, cx_context *context)
{
    for (size_t start = 0, end; start < count; start = end) {
        end = start;
        while (end < count && suits_the_kernel(searches[end].puzzle))
            end++;
        if (end > start) {
            cx_classic_solve(goal, &searches[start], end - start, context);
        } else {
            cx_search *search = &searches[end++];
            cx_budget budget = cx_budget_start(&context->limits);
            cx_goal shared = *goal;
            shared.may_share = context->limits.work == 0; /* which must stop it in one place */
            cx_digits_search(&cx_sudoku_of(search->puzzle)->digits, &shared, search,
                             (uint64_t)context->options->seed, &budget, context);
        }
    }
    for (cx_search *search = searches; search < searches + count; search++)
        if (search->count == 0 && search->outcome == CX_EXHAUSTED)
            search->reason = cx_digits_plain_fault(&cx_sudoku_of(search->puzzle)->digits,
                                                   context->arena, context->scratch);
}

bool cx_sudoku_shares_search(const cx_puzzle *puzzle)
{
    return cx_digits_suit_lanes(cx_sudoku_of(puzzle)->digits.board);
}

bool cx_sudoku_branch(const cx_puzzle *puzzle, cx_position position, cx_decision *decision,
                      cx_context *context)
{
    if (suits_the_kernel(puzzle))
        return cx_classic_branch(puzzle, position, decision, context);
    return cx_digits_branch(&cx_sudoku_of(puzzle)->digits, position, decision, context);
}
