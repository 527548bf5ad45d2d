/*
 * The typed calls whose results the caller owns: all but cruxel_solve and cruxel_count.
 * A kind's text may lie in the puzzle, which a result must be able to outlive, so it is copied.
 */
#include "kinds/verbs.h"
#include "api/input/reader.h"
#include "api/library/collector.h"
#include "api/verbs/verbs.h"

/* The solver's own arena is left alone, so an argument may be a solution that it gave. */
typedef struct typed_call {
    cx_context context;
    cx_options options; /* the solver's, for the call's arguments to change */
    cx_arena arena;     /* goes to the caller */
} typed_call;

static cx_context *begin(typed_call *call, cruxel_solver *solver)
{
    cx_arena_reset(&solver->engine.space.scratch);
    cx_solver_start(solver);
    *call = (typed_call){solver->engine.space.context, *solver->engine.options, {0}};
    cx_context *context = &call->context;
    context->options = &call->options;
    context->arena = &call->arena;
    context->unwanted = CX_DISPLAY;
    context->error.status = CRUXEL_OK;
    return context;
}

static const char *decoded(const char *text, cx_context *context)
{
    cx_span clean;
    bool is_read = cx_decode_all(cx_span_of(text), context->arena, &clean, &context->error);
    return is_read ? cx_arena_string(context->arena, clean) : NULL;
}

cruxel_judgement *cruxel_check(cruxel_solver *solver, const cruxel_puzzle *puzzle,
                               const char *attempt, cruxel_error *error)
{
    typed_call call;
    cx_context *context = begin(&call, solver);
    cx_judgement found;
    attempt = decoded(attempt, context);
    if (!attempt || !cx_check(puzzle->puzzle, cx_lines_of(cx_span_of(attempt)), &found, context))
        return cx_hand_over(context, NULL, 0, error);
    cruxel_judgement result = {found.status, cx_arena_text(&call.arena, found.reason), found.places,
                               found.place_count};
    return cx_hand_over(context, &result, sizeof result, error);
}

cruxel_rating *cruxel_rate(cruxel_solver *solver, const cruxel_puzzle *puzzle, cruxel_error *error)
{
    typed_call call;
    cx_context *context = begin(&call, solver);
    cx_rating found;
    if (!cx_rate(puzzle->puzzle, &found, context))
        return cx_hand_over(context, NULL, 0, error);
    cruxel_rating result = {found.status, cx_arena_text(&call.arena, found.reason),
                            found.tenths / 10.0,
                            found.status == CRUXEL_OK ? cx_level_name(found.level) : NULL,
                            cx_arena_text(&call.arena, found.hardest)};
    return cx_hand_over(context, &result, sizeof result, error);
}

cruxel_explanation *cruxel_explain(cruxel_solver *solver, const cruxel_puzzle *puzzle,
                                   const char *attempt, cruxel_error *error)
{
    typed_call call;
    cx_context *context = begin(&call, solver);
    call.options.attempt = attempt ? decoded(attempt, context) : NULL;
    call.options.given.attempt = attempt != NULL;
    cx_explanation found;
    if ((attempt && !call.options.attempt) || !cx_explain(puzzle->puzzle, &found, context))
        return cx_hand_over(context, NULL, 0, error);
    cruxel_step *steps = CX_NEW(context->arena, cruxel_step, found.step_count);
    for (size_t i = 0; steps && i < found.step_count; i++) {
        const cx_step *step = &found.steps[i];
        steps[i] =
            (cruxel_step){step->technique, step->sentence,    step->rating / 10.0, step->depth,
                          step->places,    step->place_count, step->sets,          step->set_count,
                          step->removes,   step->remove_count};
    }
    cruxel_explanation result = {found.status, cx_arena_text(&call.arena, found.reason), steps,
                                 found.step_count};
    return cx_hand_over(context, &result, sizeof result, error);
}

typedef struct word_list {
    cx_word_sink sink;
    cruxel_word *words;
    cx_arena *arena;
} word_list;

static bool keep_word(cx_word_sink *sink, const char *slot, cx_span word, int score)
{
    word_list *list = (word_list *)sink;
    cruxel_word copy = {cx_arena_text(list->arena, slot), cx_arena_string(list->arena, word),
                        score};
    return CX_APPEND(list->arena, list->words, sink->found.count, copy);
}

cruxel_suggestions *cruxel_suggest(cruxel_solver *solver, const cruxel_puzzle *puzzle,
                                   const char *slot, cruxel_error *error)
{
    typed_call call;
    cx_context *context = begin(&call, solver);
    call.options.slot = slot;
    call.options.given.slot = slot != NULL;
    word_list list = {{.take = keep_word}, .arena = &call.arena};
    cruxel_suggestions *found = &list.sink.found;
    bool is_whole = cx_suggest(puzzle->puzzle, &list.sink, context);
    found->reason = cx_arena_text(&call.arena, found->reason);
    found->words = list.words;
    return cx_hand_over(context, is_whole ? found : NULL, sizeof *found, error);
}

cruxel_candidates *cruxel_true_candidates(cruxel_solver *solver, const cruxel_puzzle *puzzle,
                                          cruxel_error *error)
{
    typed_call call;
    cx_context *context = begin(&call, solver);
    context->unwanted = CX_ALL_ASPECTS;
    cx_true_candidates result;
    bool is_whole = cx_find_candidates(puzzle->puzzle, &result, context);
    return cx_hand_over(context, is_whole ? &result.found : NULL, sizeof result.found, error);
}

cruxel_needless *cruxel_needless_clues(cruxel_solver *solver, const cruxel_puzzle *puzzle,
                                       cruxel_error *error)
{
    typed_call call;
    cx_context *context = begin(&call, solver);
    cruxel_needless found;
    bool is_whole = cx_find_needless(puzzle->puzzle, &found, context);
    return cx_hand_over(context, is_whole ? &found : NULL, sizeof found, error);
}

cruxel_estimate *cruxel_estimate_count(cruxel_solver *solver, const cruxel_puzzle *puzzle,
                                       cruxel_error *error)
{
    typed_call call;
    cx_context *context = begin(&call, solver);
    cruxel_estimate found;
    bool is_whole = cx_estimate(puzzle->puzzle, &found, &(uint64_t){0}, context);
    return cx_hand_over(context, is_whole ? &found : NULL, sizeof found, error);
}

/* ---- Generating ---- */

/* A round's puzzles do not outlast it, so each is kept as text, and then its solution. */
static void render_to_keep(const cx_output *output, const cx_result *result)
{
    cx_puzzle_write(result->puzzle, output->out);
    cx_buffer_char(output->out, '\0');
    if (result->solution)
        result->kind->write_solution(result->puzzle, result->solution, output->out);
    cx_buffer_char(output->out, '\0');
}

static bool read_back(const char *text, cruxel_generated *result, cx_context *context)
{
    cruxel_puzzle **puzzles = CX_NEW(context->arena, cruxel_puzzle *, result->count);
    const char **solutions = CX_NEW(context->arena, const char *, result->count);
    result->puzzles = puzzles;
    result->solutions = solutions;
    for (size_t i = 0; puzzles && solutions && i < result->count; i++) {
        cruxel_puzzle puzzle = {.puzzle = cx_parse_text(cx_span_of(text), context), .line = 1};
        if (!puzzle.puzzle)
            return false;
        puzzles[i] = cx_arena_copy(context->arena, &puzzle, sizeof puzzle);
        text += strlen(text) + 1;
        solutions[i] = cx_arena_text(context->arena, text);
        text += strlen(text) + 1;
    }
    return true;
}

cruxel_generated *cruxel_generate(cruxel_solver *solver, const char *kind, uint64_t seed,
                                  size_t count, cruxel_error *error)
{
    static const cx_renderer keeper = {CX_DETAILS, render_to_keep, NULL};
    typed_call call;
    cx_context *context = begin(&call, solver);
    call.options.count = (int64_t)CX_MIN(count, PTRDIFF_MAX);
    call.options.seed = (int64_t)seed;
    call.options.threads = context->threads;
    call.options.given.seed = call.options.given.threads = true;
    call.options.all = false;
    call.options.block = NULL; /* the puzzles are read back from their own notation */
    cruxel_options options = {call.options, .parent = &solver->engine};
    cruxel_job *job = cx_job_new(cx_verb_named("generate"), &options);
    if (!job)
        return cx_hand_over(context, NULL, 0, error);
    job->renderer = &keeper;
    job->engine.word_keeper = &solver->engine;
    cruxel_job_add_text(job, "kind", kind, strlen(kind));

    cx_collector kept = {.solver = solver};
    cruxel_sink sink = cx_collector_sink(&kept);
    cruxel_status ending = cruxel_job_run(job, &sink, &context->error);
    const cx_error *why = ending == CRUXEL_OK ? &kept.fault : &context->error;
    cruxel_generated result = {why->status,
                               why->status ? cx_arena_text(&call.arena, why->message) : NULL,
                               .count = cruxel_job_tally(job, CRUXEL_OK)};
    call.arena.failed |= kept.output.failed;
    bool is_whole = (ending == CRUXEL_OK || ending == CRUXEL_TIMEOUT) &&
                    read_back(kept.output.data, &result, context);
    cx_collector_free(&kept);
    cruxel_job_free(job);
    return cx_hand_over(context, is_whole ? &result : NULL, sizeof result, error);
}
