/* The public solver: how it is stopped, and its calls that solve and count. */
#include <stdlib.h>

#include "api/library/handles.h"
#include "api/spread/part.h"
#include "api/spread/spread.h"

/* Larger batches gain nothing and fall out of the cache. */
enum {
    LARGEST_BATCH = 1024
};

cruxel_solver *cruxel_solver_new(const cruxel_options *options)
{
    cruxel_solver *solver = calloc(1, sizeof *solver);
    if (!solver)
        return NULL;
    solver->options = options;
    cx_engine_open(&solver->engine, options);
    /* A program that embeds the solver has its own plans for the cores, unless it says so. */
    if (solver->engine.options->given.threads)
        solver->engine.space.context.threads = cx_engine_threads(&solver->engine);
    return solver;
}

void cruxel_solver_free(cruxel_solver *solver)
{
    if (!solver)
        return;
    cx_buffer_free(&solver->line);
    cx_engine_close(&solver->engine);
    free(solver);
}

void cruxel_solver_cancel(cruxel_solver *solver)
{
    atomic_store(&solver->stays_cancelled, true);
    atomic_store(solver->engine.cancelled, true);
}

void cruxel_solver_reset(cruxel_solver *solver)
{
    atomic_store(&solver->stays_cancelled, false);
}

void cruxel_solver_limit_work(cruxel_solver *solver, uint64_t work)
{
    solver->engine.limits.work = work;
}

void cx_solver_report(cruxel_solver *solver, const cruxel_progress *progress)
{
    if (solver->watch && !solver->watch(solver->user, progress))
        cruxel_solver_cancel(solver);
}

static void report_search(void *observer, const cx_budget *budget)
{
    cruxel_solver *solver = observer;
    double seconds = cx_seconds() - solver->started;
    cx_solver_report(
        solver, &(cruxel_progress){solver->finished, budget->solutions, budget->share, seconds});
}

void cruxel_solver_watch(cruxel_solver *solver, cruxel_watch_fn *watch, void *user)
{
    solver->watch = watch;
    solver->user = user;
    solver->engine.limits.report = watch ? report_search : NULL;
    solver->engine.limits.observer = solver;
}

void cx_solver_start(cruxel_solver *solver)
{
    /* In this order, so that a cancel from another thread is never lost. */
    atomic_store(solver->engine.cancelled, false);
    if (atomic_load(&solver->stays_cancelled))
        atomic_store(solver->engine.cancelled, true);
    solver->engine.space.context.limits = solver->engine.limits;
    solver->started = solver->watch ? cx_seconds() : 0;
    solver->finished = 0;
}

static cruxel_result result_of(cruxel_solver *solver, const cx_goal *goal, const cx_search *search)
{
    cx_context *context = &solver->engine.space.context;
    if (search->outcome == CX_FAILED) {
        cruxel_status status = cx_failure_status(context);
        const char *reason = cx_arena_text(context->arena, context->error.message);
        return (cruxel_result){.status = status, .reason = reason};
    }
    cruxel_result result = {cx_search_status(search), search->count, NULL, search->reason};
    if (goal->limit == CX_NO_LIMIT && search->outcome == CX_STOPPED)
        result.status = CRUXEL_TIMEOUT;
    if (search->solutions[0]) {
        solver->line.size = 0;
        search->puzzle->kind->write_solution(search->puzzle, search->solutions[0], &solver->line);
        result.solution = cx_arena_string(context->arena, cx_buffer_view(&solver->line));
    }
    return result;
}

/* Solves the leading puzzles that can share a batch, and returns how many. */
static size_t solve_leading(cruxel_solver *solver, cruxel_puzzle *const *puzzles, size_t count,
                            bool counting, cx_search *searches, cruxel_result *results)
{
    cx_context *context = &solver->engine.space.context;
    const cx_kind *kind = puzzles[0]->puzzle->kind;
    bool proves = !kind->many_solutions || context->options->require_unique;
    cx_goal goal = {.limit = counting ? CX_NO_LIMIT : proves ? 2 : 1, .keep = !counting};
    size_t size = 0;
    for (; size < CX_MIN(count, LARGEST_BATCH) &&
           (size == 0 || cx_can_share_batch(puzzles[0]->puzzle, puzzles[size]->puzzle));
         size++)
        searches[size] = (cx_search){.puzzle = puzzles[size]->puzzle};

    context->error.status = CRUXEL_OK;
    if (size > 1)
        kind->solve(&goal, searches, size, context);
    else if (cx_adopt_terms(searches->puzzle, context))
        cx_solve_spread(&goal, searches, context);
    else
        searches->outcome = CX_FAILED;
    context->options = solver->engine.options;
    for (size_t i = 0; i < size; i++)
        results[i] = result_of(solver, &goal, &searches[i]);
    return size;
}

static cruxel_status solve_all(cruxel_solver *solver, cruxel_puzzle *const *puzzles, size_t count,
                               bool counting, cruxel_result *results)
{
    cx_workspace *space = &solver->engine.space;
    cx_arena_reset(&space->arena);
    cx_arena_reset(&space->scratch);
    solver->line.failed = false;
    cx_solver_start(solver);
    cx_search *searches =
        cx_arena_alloc(&space->arena, CX_MIN(count, LARGEST_BATCH) * sizeof *searches);
    bool enough_memory = searches != NULL;
    for (size_t done = 0; enough_memory && done < count;) {
        done +=
            solve_leading(solver, puzzles + done, count - done, counting, searches, results + done);
        solver->finished = done;
        if (solver->watch && done < count) /* a run of short searches never reports by itself */
            report_search(solver, &(cx_budget){.share = -1});
        enough_memory = !space->arena.failed && !solver->line.failed &&
                        space->context.error.status != CRUXEL_NO_MEMORY;
    }
    return enough_memory ? CRUXEL_OK : CRUXEL_NO_MEMORY;
}

cruxel_status cruxel_solve(cruxel_solver *solver, cruxel_puzzle *const *puzzles, size_t count,
                           cruxel_result *results)
{
    return solve_all(solver, puzzles, count, false, results);
}

cruxel_status cruxel_count(cruxel_solver *solver, cruxel_puzzle *const *puzzles, size_t count,
                           cruxel_result *results)
{
    return solve_all(solver, puzzles, count, true, results);
}
