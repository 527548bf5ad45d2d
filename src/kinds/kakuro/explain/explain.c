/* A person's steps through a kakuro, and the rating that follows from them. */
#include "kinds/digit_mistakes.h"
#include "kinds/digit_verbs.h"
#include "kinds/explainer.h"
#include "kinds/kakuro/explain/reasoner.h"
#include "kinds/kakuro/kakuro.h"

static const char *why_not_unique(const cx_search *search, cx_arena *arena)
{
    return cx_why_not_unique(&cx_kakuro_of(search->puzzle)->board, search, arena);
}

bool cx_kakuro_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context)
{
    static const cx_rater rater = {&cx_kakuro_method, why_not_unique, cx_kakuro_grade};
    return cx_rate_by(&rater, puzzle, rating, context);
}

static bool reason_from(const cx_kakuro *kakuro, uint8_t *entries, const uint8_t *solution,
                        cx_budget *budget, cx_explanation *explanation, cx_context *context)
{
    cx_kakuro_reasoner reasoner = {
        .base = cx_start_explaining(&cx_kakuro_method, explanation, budget, context)};
    cx_kakuro_start(&reasoner, kakuro, entries, solution);
    cx_progress progress = cx_deduce(&reasoner.base);
    if (progress == CX_SOLVED && explanation->step_count == 0 && !explanation->reason) {
        explanation->reason = "the grid is already solved";
    } else if (!context->options->next && !reasoner.base.failed) {
        for (int cell = 0; cell < kakuro->cell_count; cell++)
            if (reasoner.pencil.marks[cell] & CX_WRITTEN)
                entries[cell] = (uint8_t)(cx_bits_first(reasoner.pencil.marks[cell]) + 1);
        cx_add_diagram(explanation->facts, cx_kakuro_diagram(kakuro, entries, NULL, context));
    }
    return cx_end_explaining(&reasoner.base, explanation, context);
}

bool cx_kakuro_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context)
{
    const cx_kakuro *kakuro = cx_kakuro_of(puzzle);
    const char *attempt = context->options->attempt;
    uint8_t entries[CX_BOARD_MAX_CELLS] = {0};
    if (attempt &&
        !cx_kakuro_read_attempt(kakuro, cx_lines_of(cx_span_of(attempt)), entries, &context->error))
        return cx_blame_option(&context->error, "attempt");
    for (int cell = 0; cell < kakuro->cell_count; cell++)
        entries[cell] = entries[cell] ? entries[cell] : kakuro->digits.givens[cell];
    cx_verdict verdict;
    if (!cx_find_verdict(puzzle, (cx_position){0}, &verdict, context))
        return false;
    explanation->status = verdict.status;
    if (!verdict.solution && verdict.status != CRUXEL_TIMEOUT)
        explanation->reason = why_not_unique(&verdict.search, context->arena);
    if (verdict.status == CRUXEL_NONE || verdict.status == CRUXEL_TIMEOUT)
        return true;

    cx_budget budget = cx_budget_start(&context->limits);
    cx_digit_attempt tried = {&kakuro->digits, .entries = entries};
    if (attempt && !cx_report_mistakes(&tried, verdict.solution, &budget, explanation, context))
        return cx_fail_memory(&context->error);
    if (explanation->step_count > 0)
        explanation->diagram = cx_kakuro_diagram(kakuro, entries, tried.flagged, context);
    return explanation->status == CRUXEL_WRONG || budget.stopped ||
           reason_from(kakuro, entries, verdict.solution, &budget, explanation, context);
}
