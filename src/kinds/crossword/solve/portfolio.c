#include "kinds/crossword/solve/portfolio.h"

#include "base/thread.h"

enum {
    /* The first search runs alone for this long, which is enough for most grids. */
    HEAD_START = 250000,
    /* Between slices of this much work, a search looks whether it can still win. */
    SLICE = 25000,
};

typedef struct seeded_search {
    cx_arena memory;
    cx_word_search search;
    cx_outcome outcome;
    uint64_t work;
    char padding[64]; /* keeps the next thread's search out of this one's cache lines */
} seeded_search;

typedef struct portfolio {
    cx_fill_job *job;
    cx_diversity *diversity;
    uint64_t seed;
    cx_budget base_budget; /* what the other threads fork their budgets from */
    seeded_search *searches;
    _Atomic uint64_t work_to_beat;
    atomic_bool called_off;
} portfolio;

static bool start_search(portfolio *shared, int index)
{
    seeded_search *self = &shared->searches[index];
    cx_word_solver *solver = cx_fill_solver(shared->job, &self->memory);
    if (!solver)
        return false;
    if (shared->diversity)
        cx_diversity_impose(shared->diversity, solver);
    else
        cx_fill_break_symmetry(shared->job, (cx_position){0}, solver, &self->memory);
    cx_random random = cx_random_start(shared->seed, (uint64_t)index);
    self->search = cx_search_for_good_words(cx_random_next(&random));
    self->work = index == 0 ? 0 : HEAD_START;
    cx_words_begin(&self->search, solver);
    return true;
}

static void run_slices(portfolio *shared, seeded_search *self, cx_budget *budget, uint64_t max_work)
{
    while (self->outcome == CX_STOPPED && !budget->stopped && self->work <= max_work &&
           self->work <= atomic_load(&shared->work_to_beat)) {
        cx_budget slice = cx_budget_within(budget, SLICE);
        self->outcome = cx_words_next(&self->search, &slice);
        self->work += slice.work;
    }
    if (self->outcome == CX_EXHAUSTED || self->outcome == CX_FAILED)
        atomic_store(&shared->called_off, true);
    if (self->outcome == CX_STOPPED)
        return;
    uint64_t mark = self->outcome == CX_ENOUGH ? self->work : 0;
    uint64_t best = atomic_load(&shared->work_to_beat);
    while (mark < best && !atomic_compare_exchange_weak(&shared->work_to_beat, &best, mark)) {
    }
}

static void run_on_thread(void *state, int index)
{
    portfolio *shared = state;
    cx_budget fork = cx_budget_fork(&shared->base_budget, &shared->called_off);
    if (index == 0 || start_search(shared, index))
        run_slices(shared, &shared->searches[index], index == 0 ? &shared->job->budget : &fork,
                   CX_NO_LIMIT);
}

/* Whether one search's result is to be taken before another's. */
static bool beats(const seeded_search *one, const seeded_search *other)
{
    if (one->outcome == other->outcome)
        return one->work < other->work;
    return other->outcome == CX_STOPPED ||
           (other->outcome == CX_FAILED && one->outcome != CX_STOPPED);
}

cx_outcome cx_fill_by_portfolio(cx_fill_job *job, cx_diversity *diversity, uint64_t seed,
                                uint64_t max_work, cx_char *fill)
{
    int threads = CX_MAX(job->context->threads, 1);
    portfolio shared = {job, diversity, seed, job->budget, .work_to_beat = max_work};
    seeded_search *searches = shared.searches =
        CX_NEW(job->context->scratch, seeded_search, (size_t)threads);
    if (!searches)
        return CX_FAILED;
    if (job->problem.flaw != CX_FLAW_NONE)
        return CX_EXHAUSTED;
    for (int i = 0; i < threads; i++)
        searches[i].outcome = CX_STOPPED;
    if (start_search(&shared, 0))
        run_slices(&shared, searches, &job->budget, HEAD_START);
    else
        searches->outcome = CX_FAILED;
    if (searches->outcome == CX_STOPPED && !job->budget.stopped)
        cx_run_parallel(threads, run_on_thread, &shared);

    const seeded_search *winner = searches;
    for (int i = 1; i < threads; i++)
        winner = beats(&searches[i], winner) ? &searches[i] : winner;
    if (winner->outcome == CX_ENOUGH)
        cx_grid_problem_read(&job->problem, winner->search.solver, fill);
    for (int i = 0; i < threads; i++) {
        job->nodes += searches[i].search.nodes;
        cx_arena_free(&searches[i].memory);
    }
    return winner->outcome;
}
