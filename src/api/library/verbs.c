/* The typed calls that check, rate, explain, suggest and generate, whose results the caller owns.
 */
#include "kinds/verbs.h"
#include "api/input/reader.h"
#include "api/library/handles.h"
#include "api/registry.h"
#include "base/hash_set.h"

/* The solver's own arena is left alone, so an argument may be a solution that it gave. */
typedef struct typed_call {
    cx_context context;
    cx_options options; /* the solver's, for the call's arguments to change */
    cx_arena arena;     /* goes to the caller */
} typed_call;

static cx_context *begin(typed_call *call, cruxel_solver *solver)
{
    cx_arena_reset(&solver->space.scratch);
    cx_solver_start(solver);
    *call = (typed_call){solver->space.context, *solver->engine.options, {0}};
    cx_context *context = &call->context;
    context->options = &call->options;
    context->arena = &call->arena;
    context->unwanted = CX_DISPLAY;
    context->error.status = CRUXEL_OK;
    return context;
}

/* `result` is NULL if the verb failed. */
static void *end(typed_call *call, const void *result, size_t size, cruxel_error *error)
{
    void *owned = result ? cx_hand_over(&call->arena, result, size) : NULL;
    if (!owned)
        cx_pass_failure(&call->context, error);
    cx_arena_free(&call->arena);
    return owned;
}

/* A kind's text may lie in the puzzle, which the result must be able to outlive. */
static const char *own_copy(const char *text, cx_context *context)
{
    return text ? cx_arena_string(context->arena, cx_span_of(text)) : NULL;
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
        return end(&call, NULL, 0, error);
    cruxel_judgement result = {found.status, own_copy(found.reason, context), found.places,
                               found.place_count};
    return end(&call, &result, sizeof result, error);
}

cruxel_rating *cruxel_rate(cruxel_solver *solver, const cruxel_puzzle *puzzle, cruxel_error *error)
{
    typed_call call;
    cx_context *context = begin(&call, solver);
    cx_rating found;
    if (!cx_rate(puzzle->puzzle, &found, context))
        return end(&call, NULL, 0, error);
    cruxel_rating result = {found.status, own_copy(found.reason, context), found.tenths / 10.0,
                            found.status == CRUXEL_OK ? cx_level_name(found.level) : NULL,
                            own_copy(found.hardest, context)};
    return end(&call, &result, sizeof result, error);
}

static const cruxel_mark *public_marks(const cx_mark *marks, size_t count, cx_arena *arena)
{
    cruxel_mark *copies = CX_NEW(arena, cruxel_mark, count);
    for (size_t i = 0; copies && i < count; i++)
        copies[i] = (cruxel_mark){marks[i].place, marks[i].value};
    return copies;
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
        return end(&call, NULL, 0, error);
    cruxel_step *steps = CX_NEW(context->arena, cruxel_step, found.step_count);
    for (size_t i = 0; steps && i < found.step_count; i++) {
        const cx_step *step = &found.steps[i];
        steps[i] = (cruxel_step){step->technique,
                                 step->sentence,
                                 step->rating / 10.0,
                                 step->depth,
                                 step->places,
                                 step->place_count,
                                 public_marks(step->sets, step->set_count, context->arena),
                                 step->set_count,
                                 public_marks(step->removes, step->remove_count, context->arena),
                                 step->remove_count};
    }
    cruxel_explanation result = {found.status, own_copy(found.reason, context), steps,
                                 found.step_count};
    return end(&call, &result, sizeof result, error);
}

cruxel_suggestions *cruxel_suggest(cruxel_solver *solver, const cruxel_puzzle *puzzle,
                                   const char *slot, cruxel_error *error)
{
    typed_call call;
    cx_context *context = begin(&call, solver);
    call.options.slot = slot;
    call.options.given.slot = slot != NULL;
    cx_suggestions found;
    if (!cx_suggest(puzzle->puzzle, NULL, &found, context))
        return end(&call, NULL, 0, error);
    cruxel_word *words = CX_NEW(context->arena, cruxel_word, found.count);
    for (size_t i = 0; words && i < found.count; i++)
        words[i] =
            (cruxel_word){found.items[i].slot, found.items[i].word.data, found.items[i].score};
    cruxel_suggestions result = {found.status, own_copy(found.reason, context), words, found.count};
    return end(&call, &result, sizeof result, error);
}

/* ---- Generating ---- */

/* A round's puzzles do not outlast it, so they are kept as text. */
typedef struct kept_puzzles {
    uint64_t wanted;
    cx_hash_set seen;
    cx_buffer texts; /* each puzzle and then its solution, with a NUL after each */
} kept_puzzles;

static bool keep_puzzle(void *owner, const cx_generated *generated)
{
    kept_puzzles *kept = owner;
    if (kept->seen.count == kept->wanted || !cx_hash_set_add(&kept->seen, generated->hash))
        return true;
    cx_puzzle_write(generated->puzzle, &kept->texts);
    cx_buffer_char(&kept->texts, '\0');
    if (generated->solution)
        generated->puzzle->kind->write_solution(generated->puzzle, generated->solution,
                                                &kept->texts);
    cx_buffer_char(&kept->texts, '\0');
    return true;
}

/* Returns false if there are too few puzzles, and the context's error then says why. */
static bool run_rounds(cruxel_solver *solver, const cx_plan *plan, kept_puzzles *kept,
                       cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->arena);
    cx_budget patience = cx_budget_start(&context->limits); /* for the next puzzle */
    for (uint64_t round = 0, barren = 0; kept->seen.count < kept->wanted; round++) {
        uint64_t before = kept->seen.count;
        if (cx_plan_is_spent(plan, round, barren))
            return !cx_plan_fell_short(plan, before, &context->error);
        if (!cx_budget_poll(&patience))
            return cx_fail_timeout(&context->error);
        if (!cx_generate_round(plan, round, keep_puzzle, kept, context))
            return false;
        if (kept->seen.failed || kept->texts.failed)
            return cx_fail_memory(&context->error);
        cx_arena_rewind(context->arena, mark);
        solver->finished = kept->seen.count;
        barren = kept->seen.count > before ? 0 : barren + 1;
        patience = barren == 0 ? cx_budget_start(&context->limits) : patience;
    }
    return true;
}

static bool read_back(const kept_puzzles *kept, cruxel_generated *result, cx_context *context)
{
    cruxel_puzzle **puzzles = CX_NEW(context->arena, cruxel_puzzle *, kept->seen.count);
    const char **solutions = CX_NEW(context->arena, const char *, kept->seen.count);
    result->puzzles = puzzles;
    result->solutions = solutions;
    const char *text = kept->texts.data;
    for (; puzzles && solutions && result->count < kept->seen.count; result->count++) {
        cruxel_puzzle puzzle = {.puzzle = cx_parse_text(cx_span_of(text), context), .line = 1};
        if (!puzzle.puzzle)
            return false;
        puzzles[result->count] = cx_arena_copy(context->arena, &puzzle, sizeof puzzle);
        text += strlen(text) + 1;
        solutions[result->count] = own_copy(text, context);
        text += strlen(text) + 1;
    }
    return true;
}

cruxel_generated *cruxel_generate(cruxel_solver *solver, const char *kind_name, uint64_t seed,
                                  size_t count, cruxel_error *error)
{
    typed_call call;
    cx_context *context = begin(&call, solver);
    call.options.count = (int64_t)CX_MIN(count, INT64_MAX);
    call.options.all = false;
    call.options.block = NULL; /* the puzzles are read back from their own notation */
    const cx_kind *kind = cx_kind_named(cx_span_of(kind_name), CX_NOWHERE, &context->error);
    cx_plan plan;
    if (!kind || !cx_plan_generation(kind, seed, &plan, context))
        return end(&call, NULL, 0, error);

    kept_puzzles kept = {.wanted = plan.wanted};
    cruxel_generated result = {0};
    if (!run_rounds(solver, &plan, &kept, context)) {
        result.status = cx_failure_status(context);
        result.reason = own_copy(context->error.message, context);
    }
    bool is_whole = result.status != CRUXEL_INVALID && result.status != CRUXEL_NO_MEMORY &&
                    !kept.texts.failed && read_back(&kept, &result, context);
    cx_hash_set_free(&kept.seen);
    cx_buffer_free(&kept.texts);
    return end(&call, is_whole ? &result : NULL, sizeof result, error);
}
