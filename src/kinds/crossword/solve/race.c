#include "kinds/crossword/solve/race.h"

#include "base/thread.h"
#include "kinds/crossword/solve/mirror.h"

enum {
    /* The first search runs alone for this long, which is enough for most grids. */
    HEAD_START = 250000,
    /* Between laps a search looks whether it can still win. */
    LAP = 25000,
};

typedef struct runner {
    cx_word_solver *solver;
    cx_word_search search;
    cx_outcome outcome;
    uint64_t work;
} runner;

typedef struct race {
    cx_fill_job *job;
    const cx_fill_demand *demand;
    uint64_t seed;
    cx_budget start_line; /* what the other threads fork their budgets from */
    runner *runners;
    _Atomic uint64_t work_to_beat;
    atomic_bool called_off;
} race;

cx_word_solver *cx_fill_solver(const cx_fill_job *job, const cx_fill_demand *demand)
{
    cx_word_solver *solver = cx_words_new(&job->problem.words, job->context->cpu);
    if (!solver || !demand || demand->impose(demand, solver))
        return solver;
    cx_words_free(solver);
    return NULL;
}

static bool enter(race *contest, int index)
{
    runner *self = &contest->runners[index];
    self->solver = cx_fill_solver(contest->job, contest->demand);
    if (!self->solver || (!contest->demand && cx_fill_is_mirrored(contest->job) &&
                          !cx_fill_add_mirror_rule(contest->job, (cx_position){0}, self->solver)))
        return false;
    cx_random random = cx_random_start(contest->seed, (uint64_t)index);
    self->search = cx_search_for_good_words(cx_random_next(&random));
    self->work = index == 0 ? 0 : HEAD_START;
    cx_words_begin(&self->search, self->solver);
    return true;
}

static void run_laps(race *contest, runner *self, cx_budget *budget, uint64_t max_work)
{
    while (self->outcome == CX_STOPPED && !budget->stopped && self->work <= max_work &&
           self->work <= atomic_load(&contest->work_to_beat)) {
        cx_budget lap = cx_budget_within(budget, LAP);
        self->outcome = cx_words_next(&self->search, &lap);
        self->work += lap.work;
    }
    if (self->outcome == CX_EXHAUSTED || self->outcome == CX_FAILED)
        atomic_store(&contest->called_off, true);
    if (self->outcome == CX_STOPPED)
        return;
    uint64_t mark = self->outcome == CX_ENOUGH ? self->work : 0;
    uint64_t best = atomic_load(&contest->work_to_beat);
    while (mark < best && !atomic_compare_exchange_weak(&contest->work_to_beat, &best, mark)) {
    }
}

static void run_on_thread(void *shared, int index)
{
    race *contest = shared;
    cx_budget fork = cx_budget_fork(&contest->start_line, &contest->called_off);
    if (index == 0 || enter(contest, index))
        run_laps(contest, &contest->runners[index], index == 0 ? &contest->job->budget : &fork,
                 CX_NO_LIMIT);
}

/* Whether one runner's result is to be taken before another's. */
static bool beats(const runner *one, const runner *other)
{
    if (one->outcome == other->outcome)
        return one->work < other->work;
    return other->outcome == CX_STOPPED ||
           (other->outcome == CX_FAILED && one->outcome != CX_STOPPED);
}

cx_outcome cx_fill_race(cx_fill_job *job, const cx_fill_demand *demand, uint64_t seed,
                        uint64_t max_work, cx_char *fill)
{
    int threads = CX_MAX(job->context->threads, 1);
    race contest = {job, demand, seed, job->budget, .work_to_beat = max_work};
    runner *runners = contest.runners = CX_NEW(job->context->scratch, runner, (size_t)threads);
    if (!runners)
        return CX_FAILED;
    if (job->problem.flaw != CX_FLAW_NONE)
        return CX_EXHAUSTED;
    for (int i = 0; i < threads; i++)
        runners[i].outcome = CX_STOPPED;
    if (enter(&contest, 0))
        run_laps(&contest, runners, &job->budget, HEAD_START);
    else
        runners->outcome = CX_FAILED;
    if (runners->outcome == CX_STOPPED && !job->budget.stopped)
        cx_run_parallel(threads, run_on_thread, &contest);

    const runner *winner = runners;
    for (int i = 1; i < threads; i++)
        winner = beats(&runners[i], winner) ? &runners[i] : winner;
    if (winner->outcome == CX_ENOUGH)
        cx_grid_problem_read(&job->problem, winner->solver, fill);
    for (int i = 0; i < threads; i++) {
        job->nodes += runners[i].search.nodes;
        cx_words_free(runners[i].solver);
    }
    return winner->outcome;
}
