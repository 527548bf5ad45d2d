/* A person's steps through a fill-in, and the rating that follows from them. */
#include "base/bits.h"
#include "base/phrase.h"
#include "kinds/fillin/explain/reasoner.h"
#include "kinds/fillin/solve/lone_letters.h"
#include "kinds/fillin/verbs.h"

static const char *why_not_unique(const cx_search *search, cx_arena *arena)
{
    (void)arena;
    return search->count > 1 ? "the puzzle has several solutions" : search->reason;
}

bool cx_fillin_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context)
{
    static const cx_rater rater = {&cx_fillin_method, why_not_unique, cx_fillin_grade};
    return cx_rate_by(&rater, puzzle, rating, context);
}

static bool find_verdict_on(const cx_fillin *fillin, const cx_char *letters, cx_verdict *verdict,
                            cx_explanation *explanation, cx_context *context)
{
    cx_decision *decisions = CX_NEW(context->arena, cx_decision, fillin->cell_count);
    if (!decisions)
        return cx_fail_memory(&context->error);
    for (uint32_t cell = 0; cell < fillin->cell_count; cell++)
        decisions[cell] = (cx_decision){cell, UINT64_MAX};
    for (uint32_t cell = 0; cell < fillin->cell_count; cell++)
        if (letters[cell] && fillin->homes[cell].slot != CX_FILLIN_NO_SLOT)
            cx_fillin_decide_letter(fillin, cell, letters[cell], decisions);
    size_t count = 0;
    for (uint32_t cell = 0; cell < fillin->cell_count; cell++)
        if (decisions[cell].values != UINT64_MAX)
            decisions[count++] = decisions[cell];
    return cx_judge_decisions(&fillin->puzzle, (cx_position){decisions, count}, verdict,
                              explanation, context);
}

static bool reason_from(const cx_verdict *verdict, const cx_char *letters, cx_budget *budget,
                        cx_explanation *explanation, cx_context *context)
{
    const cx_fillin *fillin = cx_as_fillin(verdict->search.puzzle);
    cx_fillin_reasoner r = {
        .base = cx_start_explaining(&cx_fillin_method, explanation, budget, context)};
    if (!verdict->solution)
        r.base.techniques &= ~cx_bit(CX_FILLIN_SEARCH);
    cx_fillin_start(&r, fillin, letters, verdict->search.solutions[0], context->cpu);
    cx_progress progress = cx_deduce(&r.base);
    if (progress == CX_STUCK && !cx_halted(&r.base)) {
        explanation->status = CRUXEL_MULTIPLE;
        explanation->reason = "the puzzle has several solutions, so the rest cannot all be deduced";
    } else if (progress == CX_SOLVED && explanation->step_count == 0) {
        explanation->reason = "the puzzle is already complete";
    } else if (progress == CX_SOLVED) {
        cx_fillin_add_hidden_word(fillin, r.solution, explanation->facts);
    }
    return cx_end_explaining(&r.base, explanation, context);
}

/* The attempt leads nowhere, although the puzzle has a solution. */
static void point_out_mistake(const cx_fillin *fillin, const cx_char *letters,
                              const cx_char *solution, cx_explanation *explanation,
                              cx_context *context)
{
    for (uint32_t cell = 0; cell < fillin->cell_count; cell++) {
        if (!letters[cell] || !solution[cell] || letters[cell] == solution[cell])
            continue;
        cx_fillin_string name = cx_fillin_cell_name(fillin, cell);
        cx_char_string letter = cx_char_text(letters[cell]);
        cx_add_mistake(explanation, (cx_mark){name.text, letter.text},
                       cx_phrase(context->arena, "the %s at %s is wrong", letter.text,
                                 cx_fillin_cell_title(fillin, cell).text),
                       context);
        return;
    }
}

bool cx_fillin_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context)
{
    const cx_fillin *fillin = cx_as_fillin(puzzle);
    const char *attempt = context->options->attempt;
    cx_fillin_attempt read = {.letters = cx_fillin_start_letters(fillin, context->arena)};
    if (!read.letters)
        return false;
    if (attempt &&
        !cx_fillin_read_attempt(fillin, cx_lines_of(cx_span_of(attempt)), &read, context))
        return cx_blame_option(&context->error, "attempt");
    if (read.clash) {
        explanation->status = CRUXEL_WRONG;
        explanation->reason = read.clash;
        return true;
    }
    cx_budget budget = cx_budget_start(&context->limits);
    cx_verdict verdict;
    if (!find_verdict_on(fillin, read.letters, &verdict, explanation, context))
        return false;
    if (explanation->status == CRUXEL_WRONG && verdict.solution)
        point_out_mistake(fillin, read.letters, verdict.solution, explanation, context);
    return explanation->status != CRUXEL_OK ||
           reason_from(&verdict, read.letters, &budget, explanation, context);
}
