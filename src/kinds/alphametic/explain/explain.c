#include "kinds/alphametic/explain/explain.h"

#include "kinds/alphametic/explain/reasoner.h"
#include "kinds/alphametic/model/layout.h"
#include "kinds/alphametic/notation/attempt.h"
#include "kinds/alphametic/show.h"
#include "kinds/alphametic/solve/solve.h"

#define LONGEST_HINT 5 /* steps that are told in full */

/* Knowing the answer keeps the reasoner from opening a case that cannot be closed. */
static cx_search solve_within(cx_reasoner *r, const uint64_t *domains)
{
    cx_search search = {.puzzle = &r->puzzle->header};
    cx_alpha_search(&(cx_goal){.limit = 2, .keep = 1}, &search, domains, r->budget, r->context);
    r->solvable = search.count > 0;
    r->solution = search.count == 1 ? search.solutions[0] : NULL;
    return search;
}

/* ---- Rating ---- */

static const int level_floors[] = {0, 30, 51, 71, 91};

static cx_level level_of(int tenths)
{
    cx_level level = CX_LEVEL_EXTREME;
    while (tenths < level_floors[level])
        level--;
    return level;
}

bool cx_alpha_rate_up_to(const cx_puzzle *puzzle, cx_level hardest, cx_rating *rating,
                         cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_budget budget = cx_budget_start(&context->limits);
    cx_reasoner r = {.puzzle = cx_as_alphametic(puzzle),
                     .context = context,
                     .budget = &budget,
                     .silent = true,
                     .ceiling = hardest < CX_LEVEL_EXTREME ? level_floors[hardest + 1] : 0};
    const uint64_t *domains = cx_alpha_domains(r.puzzle, context->scratch);
    cx_search search = solve_within(&r, domains);
    bool sound = search.outcome != CX_FAILED;
    *rating = (cx_rating){.status = cx_search_status(&search)};
    if (sound && rating->status == CRUXEL_UNIQUE) {
        sound = cx_alpha_reason(&r, domains) || budget.stopped ||
                (r.ceiling > 0 && cx_alpha_rating_so_far(&r) >= r.ceiling);
        rating->status = budget.stopped ? CRUXEL_TIMEOUT : CRUXEL_OK;
        rating->tenths = cx_alpha_rating_so_far(&r);
        rating->level = level_of(rating->tenths);
        rating->hardest = cx_alpha_technique_name(r.hardest);
    } else if (rating->status == CRUXEL_MULTIPLE) {
        rating->reason = "only a puzzle with one solution has a rating";
    } else if (sound && rating->status == CRUXEL_NONE) {
        rating->reason = cx_alpha_why_none(r.puzzle, &budget, context);
    }
    cx_arena_rewind(context->scratch, mark);
    return sound || cx_fail_memory(&context->error);
}

bool cx_alpha_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context)
{
    return cx_alpha_rate_up_to(puzzle, CX_LEVEL_EXTREME, rating, context);
}

/* ---- Explaining ---- */

/* Names a digit of the attempt that the solution does not have. */
static const char *wrong_digit(const cx_reasoner *r, const uint8_t *digits)
{
    for (int variable = 0; r->solution && variable < r->puzzle->variable_count; variable++)
        if (digits[variable] != CX_ALPHA_UNKNOWN && digits[variable] != r->solution[variable])
            return cx_arena_printf(r->context->arena, "%s is not %d",
                                   cx_alpha_variable_name(r->puzzle, variable, r->context->arena),
                                   digits[variable]);
    return "no solution has all the digits of the attempt";
}

/* Narrows the domains to the attempt. If that is a mistake, it sets the explanation's status. */
static bool start_from_attempt(cx_reasoner *r, uint64_t *domains, cx_explanation *explanation)
{
    cx_alpha_attempt attempt;
    cx_lines lines = cx_lines_of(cx_span_of(r->context->options->attempt));
    if (!cx_alpha_read_attempt(r->puzzle, lines, &attempt, r->context))
        return false;
    const char *mistake = attempt.mistake ? attempt.mistake : wrong_digit(r, attempt.digits);
    for (int variable = 0; variable < r->puzzle->variable_count; variable++)
        if (attempt.digits[variable] != CX_ALPHA_UNKNOWN)
            domains[variable] &= cx_bit(attempt.digits[variable]);
    cx_search search = solve_within(r, domains);
    if (attempt.mistake || (search.outcome == CX_EXHAUSTED && search.count == 0)) {
        explanation->status = CRUXEL_WRONG;
        explanation->reason = mistake;
    }
    return search.outcome != CX_FAILED || cx_fail_memory(&r->context->error);
}

/* A hint is all the reasoning up to the next digit, as one step. */
static void write_hint(const cx_reasoner *r, cx_explanation *explanation)
{
    const cx_step *steps = CX_BUFFER_ITEMS(&r->steps, cx_step);
    size_t count = CX_BUFFER_COUNT(&r->steps, cx_step);
    cx_step hint = steps[count - 1];
    cx_buffer text = {0};
    if (count <= LONGEST_HINT && r->case_count == 0) {
        for (size_t i = 0; i < count; i++)
            cx_buffer_printf(&text, "%s%s", i > 0 ? " " : "", steps[i].sentence);
        if (strstr(cx_buffer_string(&text), "olumn "))
            cx_buffer_text(&text, " " CX_CARRY_NAMES);
    } else if (hint.set_count > 0) {
        hint.technique = cx_alpha_technique_name(r->hardest);
        cx_buffer_printf(&text, "%s = %s is the next digit to be found, after %zu steps%s.",
                         hint.sets[0].place, hint.sets[0].value, count,
                         r->case_count > 0 ? " that split into cases" : "");
    } else {
        cx_buffer_text(&text, hint.sentence);
    }
    hint.sentence = cx_buffer_string(&text);
    r->context->arena->failed |= text.failed;
    cx_add_step(explanation, &hint, r->context);
    cx_buffer_free(&text);
}

static void write_steps(const cx_reasoner *r, cx_explanation *explanation)
{
    size_t count = CX_BUFFER_COUNT(&r->steps, cx_step);
    if (r->hint_only && count > 0)
        write_hint(r, explanation);
    else if (r->hint_only)
        explanation->reason = "every digit is filled in already";
    for (size_t i = 0; i < count && !r->hint_only; i++)
        cx_add_step(explanation, &CX_BUFFER_ITEMS(&r->steps, cx_step)[i], r->context);
    if (r->hint_only || !r->solution || !cx_wants(r->context, CX_DISPLAY))
        return;
    cx_add_prose(explanation->facts, "\n");
    cx_alpha_show(&r->puzzle->header, r->solution, NULL, explanation->facts, r->context);
}

static bool explain(cx_reasoner *r, cx_explanation *explanation)
{
    cx_context *context = r->context;
    uint64_t *domains = cx_alpha_domains(r->puzzle, context->scratch);
    cx_search search = solve_within(r, domains);
    if (search.outcome == CX_FAILED)
        return cx_fail_memory(&context->error);
    cruxel_status status = cx_search_status(&search);
    explanation->status = status == CRUXEL_UNIQUE ? CRUXEL_OK : status;
    if (status == CRUXEL_NONE)
        explanation->reason = cx_alpha_why_none(r->puzzle, r->budget, context);
    if (r->solvable && context->options->attempt && !start_from_attempt(r, domains, explanation))
        return false;
    bool has_steps = explanation->status != CRUXEL_WRONG &&
                     r->puzzle->letter_count <= r->puzzle->base && (r->solvable || !r->hint_only);
    if (has_steps && !r->budget->stopped && cx_alpha_reason(r, domains))
        write_steps(r, explanation);
    else if (r->budget->stopped)
        explanation->status = CRUXEL_TIMEOUT;
    else if (has_steps)
        return cx_fail_memory(&context->error);
    return true;
}

bool cx_alpha_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_budget budget = cx_budget_start(&context->limits);
    cx_reasoner r = {.puzzle = cx_as_alphametic(puzzle),
                     .context = context,
                     .budget = &budget,
                     .hint_only = context->options->next};
    bool sound = explain(&r, explanation);
    cx_buffer_free(&r.steps);
    cx_arena_rewind(context->scratch, mark);
    return sound;
}
