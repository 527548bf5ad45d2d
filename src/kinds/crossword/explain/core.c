/*
 * Takes the slots nearest to the trouble, more each time, until they alone have no fill.
 * Then tries to do without each, farthest first. A set that takes too long to judge counts as
 * fillable, so what is left has always been proved impossible.
 */
#include "kinds/crossword/explain/explain.h"

enum {
    LEAST_WORK_A_TRY = 2000000,
    WORK_TO_FIND_TROUBLE = 1000000,
    /* All the tries together may take this many times the work of one. */
    TRIES_WORTH = 50,
};

typedef struct core_search {
    cx_fill_job *job;
    uint32_t *slots, count; /* of the job's problem: the set so far, nearest first */
    cx_word_slot *part;
    cx_budget budget;
    uint64_t work_a_try;
} core_search;

/* Searches the first `count` slots but for the one at `left_out`. */
static cx_outcome judge(core_search *search, uint32_t count, uint32_t left_out)
{
    cx_word_problem problem = search->job->problem.words;
    uint32_t taken = 0;
    for (uint32_t i = 0; i < count; i++)
        if (i != left_out)
            search->part[taken++] = problem.slots[search->slots[i]];
    problem.slots = search->part;
    problem.slot_count = taken;

    cx_budget part = cx_budget_within(&search->budget, search->work_a_try);
    if (!cx_budget_spend(&part, problem.cell_count))
        return CX_STOPPED;
    cx_context *context = search->job->context;
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_word_solver *solver = cx_words_new(&problem, context->cpu, context->scratch);
    cx_word_search fills = {.restarts = true};
    if (solver)
        cx_words_begin(&fills, solver);
    cx_outcome outcome = solver ? cx_words_next(&fills, &part) : CX_FAILED;
    cx_arena_rewind(context->scratch, mark);
    return outcome;
}

/* The slot that fails last in a short search. */
static uint32_t find_trouble(core_search *search)
{
    cx_word_solver *solver = cx_fill_solver(search->job, search->job->context->scratch);
    if (!solver)
        return 0;
    cx_budget part = cx_budget_within(&search->budget, WORK_TO_FIND_TROUBLE);
    cx_word_search fills = {.restarts = true};
    if (cx_words_propagate(solver)) {
        cx_words_begin(&fills, solver);
        cx_words_next(&fills, &part);
    }
    uint32_t culprit = cx_words_culprit(solver);
    return culprit != CX_WORDS_NONE ? culprit : fills.runs.conflict_slot;
}

/* Lists the slots breadth first from one, and then those that it does not reach. */
static bool order_by_distance(core_search *search, uint32_t origin)
{
    const cx_grid_problem *problem = &search->job->problem;
    const cx_grid *grid = problem->grid;

    /* By the grid's slot: one more than the problem's, until it has been listed. */
    uint32_t *waiting = CX_NEW(search->job->context->scratch, uint32_t, (size_t)grid->slot_count);
    if (!waiting)
        return false;
    for (uint32_t slot = 0; slot < problem->words.slot_count; slot++)
        waiting[problem->grid_slots[slot]] = slot == origin ? 0 : slot + 1;
    search->slots[search->count++] = origin;
    for (uint32_t i = 0; i < search->count; i++) {
        const cx_slot *slot = &grid->slots[problem->grid_slots[search->slots[i]]];
        for (int position = 0; position < slot->length; position++) {
            const int *both = grid->cells[cx_slot_cell(slot, position)].slot;
            int other = both[slot->direction == CX_ACROSS ? CX_DOWN : CX_ACROSS];
            if (other != CX_NO_SLOT && waiting[other] > 0) {
                search->slots[search->count++] = waiting[other] - 1;
                waiting[other] = 0;
            }
        }
    }
    for (int slot = 0; slot < grid->slot_count; slot++)
        if (waiting[slot] > 0)
            search->slots[search->count++] = waiting[slot] - 1;
    return true;
}

static bool shrink(core_search *search)
{
    for (uint32_t count = 2; count < search->count; count += (count + 1) / 2)
        if (judge(search, count, CX_WORDS_NONE) == CX_EXHAUSTED)
            search->count = count;
    bool is_minimal = true;
    for (uint32_t i = search->count; i-- > 0;) {
        cx_outcome outcome = judge(search, search->count, i);
        is_minimal &= outcome != CX_STOPPED;
        if (outcome == CX_EXHAUSTED)
            memmove(search->slots + i, search->slots + i + 1,
                    (--search->count - i) * sizeof(uint32_t));
    }
    return is_minimal;
}

bool cx_fill_find_core(cx_fill_job *job, bool *core)
{
    cx_arena *arena = job->context->scratch;
    uint32_t count = job->problem.words.slot_count;
    uint64_t work_a_try = LEAST_WORK_A_TRY + 2 * job->budget.work;
    core_search search = {.job = job,
                          .slots = CX_NEW(arena, uint32_t, count),
                          .part = CX_NEW(arena, cx_word_slot, count),
                          .budget = cx_budget_within(&job->budget, TRIES_WORTH * work_a_try),
                          .work_a_try = work_a_try};
    if (!search.slots || !search.part || !order_by_distance(&search, find_trouble(&search)))
        return false;
    bool is_minimal = shrink(&search);
    for (uint32_t i = 0; i < search.count; i++)
        core[job->problem.grid_slots[search.slots[i]]] = true;
    return is_minimal;
}
