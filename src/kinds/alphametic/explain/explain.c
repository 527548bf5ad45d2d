
#include "base/phrase.h"
#include "kinds/alphametic/alphametic.h"
#include "kinds/alphametic/explain/reasoner.h"
#include "kinds/alphametic/model/layout.h"
#include "kinds/alphametic/notation/notation.h"

#define LONGEST_HINT 5 /* steps that are told in full */

static const char *why_not_unique(const cx_search *search, cx_arena *arena)
{
    (void)arena;
    return search->count > 1 ? "only a puzzle with one solution has a rating" : search->reason;
}

bool cx_alpha_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context)
{
    static const cx_rater rater = {&cx_alpha_method, why_not_unique, cx_alpha_grade};
    return cx_rate_by(&rater, puzzle, rating, context);
}

/* Names a digit of the attempt that the only solution, if there is one, does not have. */
static const char *wrong_digit(const cx_alphametic *puzzle, const uint8_t *digits,
                               const uint8_t *solution, cx_arena *arena)
{
    for (int variable = 0; solution && variable < puzzle->variable_count; variable++)
        if (digits[variable] != CX_ALPHA_UNKNOWN && digits[variable] != solution[variable])
            return cx_phrase(arena, "%s is not %d", cx_alpha_variable_name(puzzle, variable, arena),
                             digits[variable]);
    return "no solution has all the digits of the attempt";
}

/* Narrows the verdict to the attempt's entries. If they are wrong, the explanation says so. */
static bool read_entries(const cx_alphametic *puzzle, cx_position *entries, cx_verdict *verdict,
                         cx_explanation *explanation, cx_context *context)
{
    cx_alpha_attempt attempt;
    if (!cx_alpha_read_attempt(puzzle, cx_lines_of(cx_span_of(context->options->attempt)), &attempt,
                               context))
        return cx_blame_option(&context->error, "attempt");
    cx_decision *decisions = CX_NEW(context->arena, cx_decision, (size_t)puzzle->variable_count);
    if (!decisions)
        return cx_fail_memory(&context->error);
    *entries = (cx_position){decisions, 0};
    for (int variable = 0; variable < puzzle->variable_count; variable++)
        if (attempt.digits[variable] != CX_ALPHA_UNKNOWN)
            decisions[entries->count++] =
                (cx_decision){(uint32_t)variable, cx_bit(attempt.digits[variable])};
    const uint8_t *solution = verdict->solution;
    if (!attempt.mistake && !cx_find_verdict(&puzzle->header, *entries, verdict, context))
        return false;
    if (attempt.mistake || verdict->status == CRUXEL_NONE) {
        explanation->status = CRUXEL_WRONG;
        explanation->reason = attempt.mistake
                                  ? attempt.mistake
                                  : wrong_digit(puzzle, attempt.digits, solution, context->arena);
    }
    return true;
}

/* A hint is all the reasoning up to the next digit, as one step. It says if it rests on a choice.
 */
static void merge_steps(const cx_alpha_reasoner *r, cx_explanation *explanation, cx_arena *arena)
{
    size_t count = explanation->step_count;
    cx_step hint = explanation->steps[count - 1];
    if (count <= LONGEST_HINT && r->base.case_count == 0) {
        cx_list sentences = {.arena = arena};
        for (size_t i = 0; i < count; i++)
            cx_list_add(&sentences, explanation->steps[i].sentence);
        hint.sentence = cx_list_join(&sentences, " ", " ");
        if (strstr(hint.sentence, "olumn "))
            hint.sentence = cx_phrase(arena, "%s " CX_CARRY_NAMES, hint.sentence);
    } else if (r->base.has_chosen) {
        hint.sentence = cx_phrase(arena, "Several solutions are left. One of them has %s = %d.",
                                  cx_alpha_variable_name(r->puzzle, r->hinted, arena),
                                  cx_bits_first(r->domains[r->hinted]));
    } else {
        hint.technique = cx_alpha_method.techniques[r->base.grade.hardest].name;
        hint.sentence =
            cx_phrase(arena, "%s = %d is the next digit to be found, after %zu steps%s.",
                      cx_alpha_variable_name(r->puzzle, r->hinted, arena),
                      cx_bits_first(r->domains[r->hinted]), count,
                      r->base.case_count > 0 ? " that split into cases" : "");
    }
    hint.technique = r->base.has_chosen ? "choice" : hint.technique;
    explanation->steps[0] = hint;
    explanation->step_count = 1;
}

/* Knowing the solution keeps the reasoner from opening a case that cannot be closed. */
static bool reason_from(const cx_verdict *verdict, cx_position entries, cx_budget *budget,
                        cx_explanation *explanation, cx_context *context)
{
    const cx_puzzle *puzzle = verdict->search.puzzle;
    cx_alpha_reasoner r = {cx_start_explaining(&cx_alpha_method, explanation, budget, context),
                           cx_as_alphametic(puzzle), context, verdict->solution,
                           .solvable = verdict->search.count > 0};
    cx_alpha_start(&r, entries);
    cx_progress progress = cx_deduce(&r.base);
    if (cx_halted(&r.base)) {
        explanation->status = CRUXEL_TIMEOUT;
        explanation->step_count = 0;
    } else if (progress == CX_HINTED) {
        merge_steps(&r, explanation, context->arena);
    } else if (context->options->next) {
        explanation->reason = "every digit is filled in already";
    } else if (r.solution && cx_wants(context, CX_DISPLAY)) {
        cx_add_prose(explanation->facts, "\n");
        cx_alpha_show(puzzle, r.solution, NULL, explanation->facts, context);
    }
    return cx_end_explaining(&r.base, explanation, context);
}

bool cx_alpha_explain(const cx_puzzle *header, cx_explanation *explanation, cx_context *context)
{
    const cx_alphametic *puzzle = cx_as_alphametic(header);
    cx_budget budget = cx_budget_start(&context->limits);
    cx_position entries = {0};
    cx_verdict verdict;
    if (!cx_find_verdict(header, entries, &verdict, context))
        return false;
    explanation->status = verdict.status;
    explanation->reason = verdict.search.reason;
    bool solvable = verdict.search.count > 0;
    if (solvable && context->options->attempt &&
        !read_entries(puzzle, &entries, &verdict, explanation, context))
        return false;
    if (verdict.status == CRUXEL_TIMEOUT)
        explanation->status = CRUXEL_TIMEOUT;
    bool has_steps = explanation->status != CRUXEL_WRONG && explanation->status != CRUXEL_TIMEOUT &&
                     puzzle->letter_count <= puzzle->base && (solvable || !context->options->next);
    return !has_steps || reason_from(&verdict, entries, &budget, explanation, context);
}
