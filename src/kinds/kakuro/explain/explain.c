/* A person's steps through a kakuro, and the rating that follows from them. */
#include "kinds/digit_verbs.h"
#include "kinds/explainer.h"
#include "kinds/kakuro/explain/reasoner.h"
#include "kinds/kakuro/kakuro.h"

bool cx_kakuro_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context)
{
    static const cx_rater rater = {&cx_kakuro_method, cx_why_not_unique, cx_kakuro_grade};
    return cx_rate_by(&rater, puzzle, rating, context);
}

bool cx_kakuro_reason_from(const cx_puzzle *puzzle, uint8_t *entries, const uint8_t *solution,
                           cx_budget *budget, cx_explanation *explanation, cx_context *context)
{
    const cx_kakuro *kakuro = cx_kakuro_of(puzzle);
    cx_kakuro_reasoner reasoner = {
        .base = cx_start_explaining(&cx_kakuro_method, explanation, budget, context)};
    cx_kakuro_start(&reasoner, kakuro, entries, solution);
    cx_deduce(&reasoner.base);
    if (!context->options->next && !reasoner.base.failed) {
        for (int cell = 0; cell < kakuro->cell_count; cell++)
            if (reasoner.pencil.marks[cell] & CX_WRITTEN)
                entries[cell] = (uint8_t)(cx_bits_first(reasoner.pencil.marks[cell]) + 1);
        cx_add_diagram(explanation->facts, cx_kakuro_diagram(puzzle, entries, NULL, context));
    }
    return cx_end_explaining(&reasoner.base, explanation, context);
}
