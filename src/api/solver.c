/* The public calls that parse one puzzle and solve parsed ones. */
#include <stdlib.h>

#include "api/input/reader.h"
#include "api/spread/part.h"
#include "api/spread/spread.h"

struct cruxel_puzzle {
    const cx_puzzle *puzzle;
    cx_arena arena;
};

struct cruxel_solver {
    cx_engine engine;
    cx_workspace space;
    cx_buffer line;
};

/* Larger batches gain nothing and fall out of the cache. */
enum {
    LARGEST_BATCH = 1024
};

static const cx_puzzle *read_one(cx_span bytes, cx_context *context)
{
    cx_input input = {.name = "puzzle", .bytes = bytes};
    cx_reader reader;
    cx_reader_open(&reader, &input, 1);
    cx_batch batch = {0};
    const cx_puzzle *puzzle = NULL;
    if (cx_reader_take(&reader, 1, &batch, context))
        puzzle = cx_batch_parse(&batch, 0, context);
    if (puzzle && cx_reader_take(&reader, 1, &batch, context))
        (void)cx_fail(&context->error, ((cx_place){cx_batch_line(&batch, 0), 1}),
                      "a second puzzle starts here; a job reads many");
    cx_batch_free(&batch);
    cx_reader_close(&reader);
    return context->error.status == CRUXEL_OK ? puzzle : NULL;
}

cruxel_puzzle *cruxel_puzzle_parse(const void *data, size_t size, const cruxel_options *options,
                                   cruxel_error *error)
{
    cx_engine engine;
    cx_engine_open(&engine, options);
    cx_workspace space;
    cx_workspace_open(&space, &engine);

    const cx_puzzle *puzzle = read_one((cx_span){size > 0 ? data : "", size}, &space.context);
    cruxel_puzzle *handle =
        puzzle && !space.arena.failed ? CX_NEW(&space.arena, cruxel_puzzle, 1) : NULL;
    if (handle) {
        *handle = (cruxel_puzzle){puzzle, space.arena};
        space.arena = (cx_arena){0};
    } else if (error) {
        cx_failure_status(&space.context);
        *error = space.context.error;
    }
    cx_workspace_close(&space);
    cx_engine_close(&engine);
    return handle;
}

void cruxel_puzzle_free(cruxel_puzzle *puzzle)
{
    /* The handle lives in its own arena. */
    cx_arena arena = puzzle ? puzzle->arena : (cx_arena){0};
    cx_arena_free(&arena);
}

const char *cruxel_puzzle_kind(const cruxel_puzzle *puzzle)
{
    return puzzle->puzzle->kind->name;
}

cruxel_solver *cruxel_solver_new(const cruxel_options *options)
{
    cruxel_solver *solver = calloc(1, sizeof *solver);
    if (!solver)
        return NULL;
    cx_engine_open(&solver->engine, options);
    cx_workspace_open(&solver->space, &solver->engine);
    /* A program that embeds the solver has its own plans for the cores, unless it says so. */
    if (solver->engine.options->given.threads)
        solver->space.context.threads = cx_engine_threads(&solver->engine);
    return solver;
}

void cruxel_solver_free(cruxel_solver *solver)
{
    if (!solver)
        return;
    cx_buffer_free(&solver->line);
    cx_workspace_close(&solver->space);
    cx_engine_close(&solver->engine);
    free(solver);
}

void cruxel_solver_cancel(cruxel_solver *solver)
{
    atomic_store(&solver->engine.cancelled, true);
}

static cruxel_result result_of(cruxel_solver *solver, const cx_goal *goal, const cx_search *search)
{
    cx_context *context = &solver->space.context;
    if (search->outcome == CX_FAILED) {
        cruxel_status status = cx_failure_status(context);
        const char *reason = cx_arena_string(context->arena, cx_span_of(context->error.message));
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

static void solve_alone(const cx_goal *goal, cx_search *search, cx_context *context)
{
    const cx_part *part = search->puzzle->labels->part;
    const cx_options *users = context->options;
    cx_options options;
    if (part && !cx_terms_apply(&part->terms, &options, context)) {
        search->outcome = CX_FAILED;
        return;
    }
    context->options = part ? &options : users;
    cx_solve_spread(goal, search, context);
    context->options = users;
}

/* Solves the leading puzzles that can share a batch, and returns how many. */
static size_t solve_leading(cruxel_solver *solver, cruxel_puzzle *const *puzzles, size_t count,
                            bool counting, cx_search *searches, cruxel_result *results)
{
    cx_context *context = &solver->space.context;
    const cx_kind *kind = puzzles[0]->puzzle->kind;
    bool proves = !kind->many_solutions || context->options->require_unique;
    cx_goal goal = {.limit = counting ? CX_NO_LIMIT : proves ? 2 : 1, .keep = !counting};
    size_t size = 0;
    for (; size < CX_MIN(count, LARGEST_BATCH) &&
           (size == 0 || cx_can_share_batch(puzzles[0]->puzzle, puzzles[size]->puzzle));
         size++)
        searches[size] = (cx_search){.puzzle = puzzles[size]->puzzle};

    context->error.status = CRUXEL_OK;
    if (size == 1)
        solve_alone(&goal, searches, context);
    else
        kind->solve(&goal, searches, size, context);
    for (size_t i = 0; i < size; i++)
        results[i] = result_of(solver, &goal, &searches[i]);
    return size;
}

static cruxel_status solve_all(cruxel_solver *solver, cruxel_puzzle *const *puzzles, size_t count,
                               bool counting, cruxel_result *results)
{
    cx_workspace *space = &solver->space;
    cx_arena_reset(&space->arena);
    cx_arena_reset(&space->scratch);
    solver->line.failed = false;
    cx_search *searches =
        cx_arena_alloc(&space->arena, CX_MIN(count, LARGEST_BATCH) * sizeof *searches);
    bool enough_memory = searches != NULL;
    for (size_t done = 0; enough_memory && done < count;) {
        done +=
            solve_leading(solver, puzzles + done, count - done, counting, searches, results + done);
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
