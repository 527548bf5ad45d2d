#include "kinds/crossword/solve/portfolio.h"

#include "base/thread.h"
#include "search/words/beam.h"

enum {
    /* The first search runs alone for this long, which is enough for most grids. */
    HEAD_START = 250000,
    /* Between slices of this much work, a search looks whether it can still win. */
    SLICE = 25000,

    /* A thread only dives until it has done this much work for each slot. */
    DIVING_A_SLOT = 60000,
    /* A larger grid has many hard corners, which the dive mends one at a time and a beam cannot. */
    MOST_BEAM_CELLS = 17 * 17,
    BEAM_GREED = 15,
    /* The proof takes over if it looks like ending within this many times the work so far. */
    PATIENCE = 16,
};

/* Each thread takes turns at these, with a solver for each. */
typedef enum method {
    DIVE,  /* restarts around the latest conflict: the best for nearly every grid */
    BEAM,  /* for a wide-open grid with few fills */
    PROOF, /* one search of the whole tree, on the first thread: for a grid with no fill */
    METHODS
} method;

typedef struct method_state {
    cx_arena memory;
    cx_word_solver *solver;
    cx_word_search search;
    cx_word_beam *beam;
    uint64_t work;
} method_state;

/* How far the proof had got when its work last doubled, and what it would need at that pace. */
typedef struct proof_forecast {
    uint64_t work;
    double share, work_left;
} proof_forecast;

typedef struct seeded_search {
    method_state methods[METHODS];
    proof_forecast forecast;
    method latest;
    uint64_t seed;
    cx_outcome outcome;
    uint64_t work;
    char padding[64]; /* keeps the next thread's search out of this one's cache lines */
} seeded_search;

typedef struct portfolio {
    cx_fill_job *job;
    cx_diversity *diversity;
    cx_budget base_budget; /* what the other threads fork their budgets from */
    seeded_search *searches;
    _Atomic uint64_t work_to_beat;
    atomic_bool called_off;
} portfolio;

static bool start_method(const portfolio *shared, seeded_search *self, method which)
{
    method_state *state = &self->methods[which];
    state->solver = cx_fill_solver(shared->job, &state->memory);
    if (!state->solver)
        return false;
    if (shared->diversity)
        cx_diversity_impose(shared->diversity, state->solver);
    else if (which == PROOF)
        cx_fill_break_symmetry(shared->job, (cx_position){0}, state->solver, &state->memory);
    state->search = cx_search_for_good_words(self->seed);
    if (which == BEAM) {
        state->search.greed = BEAM_GREED;
        state->beam = cx_beam_new(state->solver, state->search);
        return state->beam != NULL;
    }
    state->search.restarts = which == DIVE;
    cx_words_begin(&state->search, state->solver);
    return true;
}

/* The method that is furthest behind its part of the work. */
static method next_method(const portfolio *shared, const seeded_search *self)
{
    const cx_word_problem *problem = &shared->job->problem.words;
    if (self->work < (uint64_t)DIVING_A_SLOT * problem->slot_count)
        return DIVE;
    bool suits_beam = problem->cell_count <= MOST_BEAM_CELLS;
    bool is_near = self->forecast.work_left < PATIENCE * (double)self->work;
    uint64_t parts[METHODS] = {[DIVE] = suits_beam ? 2 : 14, [BEAM] = suits_beam ? 12 : 0};
    if (self == shared->searches)
        parts[PROOF] = is_near ? 70 : 1;
    method next = DIVE;
    for (method which = BEAM; which < METHODS; which++)
        if (self->methods[which].work * parts[next] < self->methods[next].work * parts[which])
            next = which;
    return next;
}

static void update_forecast(proof_forecast *forecast, uint64_t work, double share)
{
    if (work < 2 * forecast->work)
        return;
    double pace = CX_MAX(share - forecast->share, 1e-30) / (double)(work - forecast->work);
    *forecast = (proof_forecast){work, share, (1 - share) / pace};
}

static cx_outcome run_slice(const portfolio *shared, seeded_search *self, cx_budget *budget)
{
    self->latest = next_method(shared, self);
    method_state *state = &self->methods[self->latest];
    if (!state->solver && !start_method(shared, self, self->latest))
        return CX_FAILED;
    cx_budget slice = cx_budget_within(budget, SLICE);
    cx_outcome outcome = state->beam ? cx_beam_run(state->beam, &slice, &state->search.nodes)
                                     : cx_words_next(&state->search, &slice);
    state->work += slice.work;
    if (self->latest == PROOF)
        update_forecast(&self->forecast, state->work, slice.share);
    self->work += slice.work;
    return outcome;
}

static void run_slices(portfolio *shared, seeded_search *self, cx_budget *budget, uint64_t max_work)
{
    while (self->outcome == CX_STOPPED && !budget->stopped && self->work <= max_work &&
           self->work <= atomic_load(&shared->work_to_beat))
        self->outcome = run_slice(shared, self, budget);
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
    portfolio shared = {job, diversity, job->budget, .work_to_beat = max_work};
    seeded_search *searches = shared.searches =
        CX_NEW(job->context->scratch, seeded_search, (size_t)threads);
    if (!searches)
        return CX_FAILED;
    if (job->problem.flaw != CX_FLAW_NONE)
        return CX_EXHAUSTED;
    for (int i = 0; i < threads; i++) {
        cx_random random = cx_random_start(seed, (uint64_t)i);
        searches[i].seed = cx_random_next(&random);
        searches[i].outcome = CX_STOPPED;
        searches[i].work = i == 0 ? 0 : HEAD_START;
    }
    run_slices(&shared, searches, &job->budget, HEAD_START);
    if (searches->outcome == CX_STOPPED && !job->budget.stopped)
        cx_run_parallel(threads, run_on_thread, &shared);

    const seeded_search *winner = searches;
    for (int i = 1; i < threads; i++)
        winner = beats(&searches[i], winner) ? &searches[i] : winner;
    if (winner->outcome == CX_ENOUGH)
        cx_grid_problem_read(&job->problem, winner->methods[winner->latest].solver, fill);
    for (int i = 0; i < threads; i++) {
        for (method which = DIVE; which < METHODS; which++) {
            job->nodes += searches[i].methods[which].search.nodes;
            cx_arena_free(&searches[i].methods[which].memory);
        }
    }
    return winner->outcome;
}
