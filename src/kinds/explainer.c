#include "kinds/explainer.h"

bool cx_find_verdict(const cx_puzzle *puzzle, cx_position position, cx_verdict *verdict,
                     cx_context *context)
{
    cx_search search = {.puzzle = puzzle};
    puzzle->kind->solve(&(cx_goal){.limit = 2, .keep = 2, .position = position}, &search, 1,
                        context);
    cruxel_status status = cx_search_status(&search);
    *verdict = status == CRUXEL_UNIQUE ? (cx_verdict){CRUXEL_OK, search.solutions[0], search}
                                       : (cx_verdict){status, NULL, search};
    return search.outcome != CX_FAILED || cx_fail_memory(&context->error);
}

bool cx_judge_decisions(const cx_puzzle *puzzle, cx_position position, cx_verdict *verdict,
                        cx_explanation *explanation, cx_context *context)
{
    if (!cx_find_verdict(puzzle, position, verdict, context))
        return false;
    bool has_gone_wrong = position.count > 0 && verdict->status == CRUXEL_NONE;
    if (has_gone_wrong && !cx_find_verdict(puzzle, (cx_position){0}, verdict, context))
        return false;
    if (verdict->status == CRUXEL_NONE || verdict->status == CRUXEL_TIMEOUT) {
        explanation->status = verdict->status;
        explanation->reason = verdict->search.reason;
    } else if (has_gone_wrong) {
        explanation->status = CRUXEL_WRONG;
        explanation->reason = "no solution agrees with the attempt";
    }
    return true;
}

void cx_add_mistake(cx_explanation *explanation, cx_mark wrong, const char *sentence,
                    cx_context *context)
{
    cx_add_step(explanation,
                &(cx_step){"mistake", sentence, .places = &wrong.place, .place_count = 1,
                           .removes = &wrong, .remove_count = 1},
                context);
}

bool cx_rate_by(const cx_rater *rater, const cx_puzzle *puzzle, cx_rating *rating,
                cx_context *context)
{
    cx_budget budget = cx_budget_start(&context->limits);
    cx_verdict verdict;
    if (!cx_find_verdict(puzzle, (cx_position){0}, &verdict, context))
        return false;
    *rating = (cx_rating){.status = verdict.status};
    if (!verdict.solution) {
        if (verdict.status != CRUXEL_TIMEOUT)
            rating->reason = rater->reason(&verdict.search, context->arena);
        return true;
    }
    cx_grade grade;
    cx_outcome outcome =
        rater->grade(puzzle, verdict.solution, CX_TOP_RATING, &budget, &grade, context);
    rating->status = outcome == CX_EXHAUSTED ? CRUXEL_OK : CRUXEL_TIMEOUT;
    rating->tenths = grade.tenths;
    rating->level = cx_level_of(rater->method, grade.tenths);
    rating->hardest = grade.tenths > 0 ? rater->method->techniques[grade.hardest].name : NULL;
    return outcome != CX_FAILED || cx_fail_memory(&context->error);
}

bool cx_label_rating(cx_labels *labels, const cx_method *method, int tenths, cx_arena *arena)
{
    labels->level = cx_level_name(cx_level_of(method, tenths));
    labels->rating = cx_arena_printf(arena, "%d.%d", tenths / 10, tenths % 10);
    return labels->rating != NULL;
}

typedef struct step_collector {
    cx_explanation *explanation;
    cx_context *context;
} step_collector;

static bool collect_step(void *listener, const cx_step *step)
{
    const step_collector *collector = listener;
    return cx_add_step(collector->explanation, step, collector->context);
}

cx_reasoner cx_start_explaining(const cx_method *method, cx_explanation *explanation,
                                cx_budget *budget, cx_context *context)
{
    cx_purpose purpose = context->options->next ? CX_FOR_HINT : CX_FOR_EXPLANATION;
    cx_reasoner reasoner = cx_reasoner_start(method, purpose, budget, context->scratch);
    step_collector collector = {explanation, context};
    reasoner.listen = collect_step;
    reasoner.listener = cx_arena_copy(context->scratch, &collector, sizeof collector);
    reasoner.failed = !reasoner.listener;
    reasoner.wants_details = cx_wants(context, CX_DETAILS);
    return reasoner;
}

bool cx_end_explaining(cx_reasoner *reasoner, cx_explanation *explanation, cx_context *context)
{
    cx_reasoner_end(reasoner);
    if (reasoner->budget->stopped && explanation->status == CRUXEL_OK)
        explanation->status = CRUXEL_TIMEOUT;
    return !reasoner->failed || cx_fail_memory(&context->error);
}
