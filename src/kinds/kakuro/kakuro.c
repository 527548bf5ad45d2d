/* The table of the kind, and the verbs that are little more than those of any digit puzzle. */
#include "kinds/kakuro/kakuro.h"

#include "kinds/digit_search.h"
#include "kinds/digit_verbs.h"

static const cx_digits *digits_of(const cx_puzzle *puzzle)
{
    return &cx_kakuro_of(puzzle)->digits;
}

void cx_kakuro_solve(const cx_goal *goal, cx_search *searches, size_t count, cx_context *context)
{
    for (cx_search *search = searches; search < searches + count; search++) {
        cx_budget budget = cx_budget_start(&context->limits);
        search->reason = cx_kakuro_fault(search->puzzle, context->arena);
        search->path = "sums";
        if (!search->reason)
            cx_digits_search(digits_of(search->puzzle), goal, search,
                             (uint64_t)context->options->seed, &budget, context);
    }
}

bool cx_kakuro_branch(const cx_puzzle *puzzle, cx_position position, cx_decision *decision,
                      cx_context *context)
{
    *decision = (cx_decision){0};
    return cx_kakuro_fault(puzzle, context->arena) ||
           cx_digits_branch(digits_of(puzzle), position, decision, context);
}

static const cx_digit_view view = {digits_of, cx_kakuro_read_attempt, cx_kakuro_diagram,
                                   cx_kakuro_fault, .reason_from = cx_kakuro_reason_from};

const cx_kind cx_kakuro_kind = {
    .name = "kakuro",
    .notation = "The line `kind: kakuro`, and rows of cells with spaces between. A cell is "
                "`#` for a block, `.` for a blank, a given digit, or a clue `DOWN\\ACROSS`, of"
                " which either sum may be left out.",
    .example = "kind: kakuro\n"
               "#  4\\ 6\\\n"
               "\\3 .  .\n"
               "\\7 .  .\n",
    .recognise = cx_kakuro_recognise,
    .parse = cx_kakuro_parse,
    .write = cx_kakuro_write,
    .write_line = cx_kakuro_write_line,
    .solve = cx_kakuro_solve,
    .branch = cx_kakuro_branch,
    .write_solution = cx_kakuro_write_solution,
    .show = cx_digit_show,
    .check = cx_digit_check,
    .info = cx_kakuro_info,
    .explain = cx_digit_explain,
    .rate = cx_kakuro_rate,
    .candidates = cx_digit_suggest,
    .plan = cx_kakuro_plan,
    .generate = cx_kakuro_generate,
    .digit_view = &view,
    .draw = cx_kakuro_draw,
};
