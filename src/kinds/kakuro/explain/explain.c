/* A person's steps through a kakuro, and the rating that follows from them. */
#include "base/phrase.h"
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
                        cx_explanation *explanation, cx_context *context)
{
    cx_budget budget = cx_budget_start(&context->limits);
    cx_kakuro_reasoner reasoner = {
        .base = cx_start_explaining(&cx_kakuro_method, explanation, &budget, context)};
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

/* Names the entries that differ from the only solution, if there is one, but not their digits. */
static void point_out_mistakes(const cx_kakuro *kakuro, const uint8_t *entries,
                               const uint8_t *solution, cx_explanation *explanation,
                               cx_context *context)
{
    cx_arena *arena = context->arena;
    cx_step step = {.technique = "mistake"};
    cx_list wrong = {.arena = arena};
    for (int cell = 0; solution && cell < kakuro->cell_count; cell++) {
        if (!entries[cell] || entries[cell] == solution[cell])
            continue;
        cx_mark mark = {cx_phrase_copy(arena, cx_board_cell_name(&kakuro->board, cell).text),
                        cx_phrase(arena, "%d", entries[cell])};
        cx_step_look_at(&step, mark.place, arena);
        cx_step_remove(&step, mark, arena);
        cx_list_add(&wrong, cx_phrase(arena, "%s at %s", mark.value, mark.place));
    }
    step.sentence =
        cx_phrase(arena, "The %s %s wrong.", cx_list_and(&wrong), wrong.count > 1 ? "are" : "is");
    if (wrong.count > 0)
        cx_add_step(explanation, &step, context);
    explanation->status = CRUXEL_WRONG;
    explanation->reason = "the attempt leads to no solution";
}

/* Adds the givens to an attempt, and solves the puzzle from there. */
static bool try_attempt(const cx_kakuro *kakuro, uint8_t *entries, cx_verdict *verdict,
                        cx_context *context)
{
    cx_decision *decisions = CX_NEW(context->arena, cx_decision, (size_t)kakuro->cell_count);
    size_t count = 0;
    for (int cell = 0; decisions && cell < kakuro->cell_count; cell++) {
        if (entries[cell])
            decisions[count++] = (cx_decision){(uint32_t)cell, cx_bit(entries[cell] - 1)};
        else
            entries[cell] = kakuro->digits.givens[cell];
    }
    return decisions &&
           cx_find_verdict(&kakuro->base, (cx_position){decisions, count}, verdict, context);
}

bool cx_kakuro_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context)
{
    const cx_kakuro *kakuro = cx_kakuro_of(puzzle);
    const char *attempt = context->options->attempt;
    uint8_t entries[CX_BOARD_MAX_CELLS] = {0};
    if (attempt &&
        !cx_kakuro_read_attempt(kakuro, cx_lines_of(cx_span_of(attempt)), entries, &context->error))
        return cx_blame_option(&context->error, "attempt");
    cx_verdict verdict;
    if (!try_attempt(kakuro, entries, &verdict, context))
        return false;
    bool has_gone_wrong = attempt && verdict.status == CRUXEL_NONE;
    if (has_gone_wrong && !cx_find_verdict(puzzle, (cx_position){0}, &verdict, context))
        return false;
    explanation->status = verdict.status;
    if (verdict.status == CRUXEL_TIMEOUT)
        return true;
    if (!verdict.solution)
        explanation->reason = why_not_unique(&verdict.search, context->arena);
    if (verdict.status == CRUXEL_NONE)
        return true;
    if (!has_gone_wrong)
        return reason_from(kakuro, entries, verdict.solution, explanation, context);
    point_out_mistakes(kakuro, entries, verdict.solution, explanation, context);
    return true;
}
