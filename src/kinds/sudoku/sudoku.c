#include "kinds/sudoku/sudoku.h"

#include "kinds/sudoku/check.h"
#include "kinds/sudoku/draw.h"
#include "kinds/sudoku/explain/explain.h"
#include "kinds/sudoku/generate/generate.h"
#include "kinds/sudoku/notation/notation.h"
#include "kinds/sudoku/show.h"
#include "kinds/sudoku/solve/classic/classic.h"
#include "kinds/sudoku/solve/solve.h"

static bool suits_the_kernel(const cx_puzzle *puzzle)
{
    const cx_board *board = cx_sudoku_of(puzzle)->board;
    return board == &cx_classic_board || cx_board_is_classic(board);
}

static void solve_alone(const cx_goal *goal, cx_search *search, cx_context *context)
{
    cx_budget budget = cx_budget_start(&context->limits);
    cx_sudoku_search(goal, search, (uint64_t)context->options->seed, &budget, context);
}

static void solve(const cx_goal *goal, cx_search *searches, size_t count, cx_context *context)
{
    for (size_t start = 0, end; start < count; start = end) {
        end = start;
        while (end < count && suits_the_kernel(searches[end].puzzle))
            end++;
        if (end > start)
            cx_classic_solve(goal, &searches[start], end - start, context);
        else
            solve_alone(goal, &searches[end++], context);
    }
    for (cx_search *search = searches; search < searches + count; search++)
        if (search->count == 0 && search->outcome == CX_EXHAUSTED)
            search->reason = cx_sudoku_plain_fault(cx_sudoku_of(search->puzzle), context);
}

static bool branch(const cx_puzzle *puzzle, cx_position position, cx_decision *decision,
                   cx_context *context)
{
    if (suits_the_kernel(puzzle))
        return cx_classic_branch(puzzle, position, decision, context);
    return cx_sudoku_branch(puzzle, position, decision, context);
}

const cx_kind cx_sudoku_kind = {
    .name = "sudoku",
    .clean_line = cx_sudoku_clean_line,
    .recognise = cx_sudoku_recognise,
    .parse = cx_sudoku_parse,
    .write = cx_sudoku_write,
    .write_line = cx_sudoku_write_line,
    .solve = solve,
    .branch = branch,
    .write_solution = cx_sudoku_write_solution,
    .show = cx_sudoku_show,
    .check = cx_sudoku_check,
    .info = cx_sudoku_info,
    .explain = cx_sudoku_explain,
    .rate = cx_sudoku_rate,
    .plan = cx_sudoku_plan,
    .generate = cx_sudoku_generate,
    .draw = cx_sudoku_draw,
};
