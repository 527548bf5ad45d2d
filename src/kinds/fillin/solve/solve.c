#include "kinds/fillin/solve/solve.h"

#include "base/bits.h"

/*
 * A solver in the scratch arena, propagated unless the budget has stopped. NULL if the words and
 * slots do not match, or memory runs out.
 */
static cx_word_solver *solver_at(const cx_fillin *fillin, cx_position position, cx_budget *budget,
                                 cx_context *context)
{
    const cx_word_problem *problem = &fillin->problem;
    cx_word_solver *solver =
        problem->is_closed ? cx_words_new(problem, context->cpu, context->scratch) : NULL;
    if (solver && cx_words_go_to(solver, position))
        cx_words_propagate_within(solver, budget);
    return solver;
}

static void read_solution(const cx_fillin *fillin, const cx_word_solver *solver, cx_char *letters)
{
    for (uint32_t slot = 0; slot < fillin->slot_count; slot++) {
        const cx_char *word = cx_fillin_letters_of(fillin, slot, cx_words_first(solver, slot));
        for (int position = 0; position < fillin->slots[slot].length; position++)
            letters[fillin->slots[slot].cells[position]] = word[position];
    }
}

static void list_solutions(const cx_goal *goal, cx_search *result, cx_word_solver *solver,
                           uint64_t seed, cx_budget *budget, cx_context *context)
{
    const cx_fillin *fillin = cx_as_fillin(result->puzzle);
    cx_char *letters = cx_fillin_start_letters(fillin, context->scratch);

    /* Restarts and beliefs speed the way to a first solution, and only slow a count. */
    cx_fillin_order order = context->options->order;
    cx_word_search search = {.restarts = order == CX_ORDER_AUTO && goal->limit != CX_NO_LIMIT,
                             .seed = seed};
    if (order != CX_ORDER_AUTO)
        search.order = cx_fillin_order_new(fillin, order, context->scratch);
    else if (search.restarts)
        search.order = cx_belief_order_new(&fillin->problem, seed, budget, context->scratch);

    cx_words_begin(&search, solver);
    while ((result->outcome = cx_words_next(&search, budget)) == CX_ENOUGH) {
        if (goal->listen || result->count < (uint64_t)goal->keep)
            read_solution(fillin, solver, letters);
        if (!cx_search_found(result, goal, letters, fillin->cell_count * sizeof *letters,
                             context->arena))
            break;
        budget->solutions = result->count;
    }
    result->nodes = search.nodes;
}

void cx_fillin_search(const cx_goal *goal, cx_search *search, uint64_t seed, cx_budget *budget,
                      cx_context *context)
{
    const cx_fillin *fillin = cx_as_fillin(search->puzzle);
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_word_solver *solver = solver_at(fillin, goal->position, budget, context);
    search->path = "word solver";
    search->outcome = fillin->problem.is_closed ? CX_FAILED : CX_EXHAUSTED;
    if (solver && budget->stopped)
        search->outcome = CX_STOPPED;
    else if (solver)
        list_solutions(goal, search, solver, seed, budget, context);
    cx_arena_rewind(context->scratch, mark);
    if (search->outcome == CX_EXHAUSTED && search->count == 0)
        search->reason = cx_fillin_plain_reason(fillin, context->arena);
}

void cx_fillin_solve(const cx_goal *goal, cx_search *searches, size_t count, cx_context *context)
{
    for (size_t index = 0; index < count; index++) {
        cx_budget budget = cx_budget_start(&context->limits);
        cx_fillin_search(goal, &searches[index], (uint64_t)context->options->seed, &budget,
                         context);
    }
}

bool cx_fillin_branch(const cx_puzzle *puzzle, cx_position position, cx_decision *branch,
                      cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_budget budget = cx_budget_start(&context->limits);
    cx_word_solver *solver = solver_at(cx_as_fillin(puzzle), position, &budget, context);
    *branch = solver && !budget.stopped ? cx_words_branch(solver, NULL) : (cx_decision){0, 0};
    cx_arena_rewind(context->scratch, mark);
    return !context->scratch->failed || cx_fail_memory(&context->error);
}
