#include "kinds/fillin/solve/solve.h"

#include "base/bits.h"
#include "search/words/branch/belief.h"
#include "search/words/propagate/matching.h"

/* The counts must agree. Its rule lives in the scratch arena. NULL when memory runs out. */
static cx_word_solver *start_solver(const cx_fillin *fillin, cx_position position,
                                    cx_context *context)
{
    cx_word_rule *matching = cx_matching_new(&fillin->problem, context->scratch);
    cx_word_solver *solver = matching ? cx_words_new(&fillin->problem, context->cpu) : NULL;
    if (solver) {
        cx_words_add_rule(solver, matching);
        cx_words_go_to(solver, position);
    }
    return solver;
}

static void read_solution(const cx_fillin *fillin, const cx_word_solver *solver, cx_char *letters)
{
    for (uint32_t cell = 0; cell < fillin->cell_count; cell++)
        if (fillin->homes[cell].slot != CX_FILLIN_NO_SLOT)
            letters[cell] = fillin->alphabet.chars[cx_bits_first(cx_words_letters(solver, cell))];
}

static void list_solutions(const cx_goal *goal, cx_search *result, cx_word_search *search,
                           cx_budget *budget, cx_context *context)
{
    const cx_fillin *fillin = cx_as_fillin(result->puzzle);
    cx_char *letters = cx_fillin_start_letters(fillin, context->scratch);
    cx_word_solver *solver = letters ? start_solver(fillin, goal->position, context) : NULL;
    if (!solver)
        return;

    cx_words_begin(search, solver);
    while ((result->outcome = cx_words_next(search, budget)) == CX_ENOUGH) {
        if (goal->listen || result->count < (uint64_t)goal->keep)
            read_solution(fillin, solver, letters);
        if (!cx_search_found(result, goal, letters, fillin->cell_count * sizeof *letters,
                             context->arena))
            break;
        budget->solutions = result->count;
    }
    result->nodes = search->nodes;
    cx_words_free(solver);
}

/* Restarts and beliefs speed the way to a first solution, and only slow a count. */
static bool plan_search(cx_word_search *words, const cx_fillin *fillin, const cx_goal *goal,
                        cx_budget *budget, cx_context *context)
{
    cx_fillin_order order = context->options->order;
    words->restarts = order == CX_ORDER_AUTO && goal->limit != CX_NO_LIMIT;
    if (order != CX_ORDER_AUTO)
        words->order = cx_fillin_order_new(fillin, order, context->scratch);
    else if (words->restarts && cx_beliefs_suit(&fillin->problem))
        words->order = cx_belief_order_new(&fillin->problem, words->seed, budget, context->scratch);
    return !context->scratch->failed;
}

void cx_fillin_search(const cx_goal *goal, cx_search *search, uint64_t seed, cx_budget *budget,
                      cx_context *context)
{
    const cx_fillin *fillin = cx_as_fillin(search->puzzle);
    search->path = "word solver";
    search->outcome = CX_EXHAUSTED;
    if (cx_fillin_counts_agree(fillin)) {
        cx_arena_mark mark = cx_arena_here(context->scratch);
        cx_word_search words = {.seed = seed};
        search->outcome = CX_FAILED;
        if (plan_search(&words, fillin, goal, budget, context))
            list_solutions(goal, search, &words, budget, context);
        cx_arena_rewind(context->scratch, mark);
    }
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
    const cx_fillin *fillin = cx_as_fillin(puzzle);
    *branch = (cx_decision){0, 0};
    if (!cx_fillin_counts_agree(fillin))
        return true;
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_word_solver *solver = start_solver(fillin, position, context);
    if (solver)
        *branch = cx_words_branch(solver, NULL);
    bool ok = solver && !cx_words_out_of_memory(solver);
    cx_words_free(solver);
    cx_arena_rewind(context->scratch, mark);
    return ok || cx_fail_memory(&context->error);
}
