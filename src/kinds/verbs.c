#include "kinds/verbs.h"

#include "kinds/digit_estimate.h"
#include "kinds/digit_needless.h"

enum {
    USUAL_SUGGESTIONS = 10
};

/* A result with a hole in it is no result, whatever its kind said. */
static bool is_whole(bool done, cx_context *context)
{
    bool whole = done && !context->arena->failed && !context->scratch->failed;
    if (!whole)
        cx_failure_status(context);
    return whole;
}

static const char *reason_for(cruxel_status status, const char *reason, cx_context *context)
{
    return status == CRUXEL_TIMEOUT && !reason ? cx_timeout_reason(context) : reason;
}

bool cx_check(const cx_puzzle *puzzle, cx_lines attempt, cx_judgement *judgement,
              cx_context *context)
{
    *judgement = (cx_judgement){.status = CRUXEL_CORRECT};
    return is_whole(puzzle->kind->check(puzzle, attempt, judgement, context), context);
}

bool cx_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context)
{
    if (!puzzle->kind->explain)
        return cx_fail_unsupported(&context->error, "explain", puzzle->kind);
    *explanation = (cx_explanation){.facts = cx_facts_new(context->arena)};
    context->limits.deadline = cx_budget_start(&context->limits).deadline;
    bool done = explanation->facts && puzzle->kind->explain(puzzle, explanation, context);
    context->limits.deadline = 0;
    explanation->reason = reason_for(explanation->status, explanation->reason, context);
    return is_whole(done, context);
}

bool cx_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context)
{
    if (!puzzle->kind->rate)
        return cx_fail_unsupported(&context->error, "rate", puzzle->kind);
    *rating = (cx_rating){0};
    bool done = puzzle->kind->rate(puzzle, rating, context);
    rating->reason = reason_for(rating->status, rating->reason, context);
    return is_whole(done, context);
}

uint64_t cx_words_wanted(const cx_options *options, uint64_t usual)
{
    return options->given.limit ? (uint64_t)options->limit : options->all ? CX_NO_LIMIT : usual;
}

bool cx_suggest(const cx_puzzle *puzzle, cx_word_sink *sink, cx_context *context)
{
    if (!puzzle->kind->suggest)
        return cx_fail_unsupported(&context->error, puzzle->kind->candidates ? "a slot" : "suggest",
                                   puzzle->kind);
    cruxel_suggestions *list = &sink->found;
    uint64_t wanted = cx_words_wanted(context->options, USUAL_SUGGESTIONS);
    const char *reason = NULL;
    cx_outcome outcome = puzzle->kind->suggest(puzzle, wanted, sink, &reason, context);
    if (outcome == CX_STOPPED) {
        list->status = CRUXEL_TIMEOUT;
        list->reason = cx_timeout_reason(context);
    } else if (list->count == 0) {
        list->status = CRUXEL_NONE;
        list->reason = reason ? reason : "no word leads to a complete fill";
    }
    return is_whole(outcome != CX_FAILED, context);
}

bool cx_find_candidates(const cx_puzzle *puzzle, cx_true_candidates *candidates,
                        cx_context *context)
{
    if (!puzzle->kind->candidates)
        return cx_fail_unsupported(&context->error, "finding true candidates", puzzle->kind);
    *candidates = (cx_true_candidates){.facts = cx_facts_new(context->arena)};
    bool done = puzzle->kind->candidates(puzzle, candidates, context);
    cruxel_candidates *found = &candidates->found;
    found->reason = reason_for(found->status, found->reason, context);
    if (found->status == CRUXEL_NONE && !found->reason)
        found->reason = "there is no solution";
    return is_whole(done, context);
}

bool cx_estimate(const cx_puzzle *puzzle, cruxel_estimate *estimate, uint64_t *nodes,
                 cx_context *context)
{
    if (!puzzle->kind->digits)
        return cx_fail_unsupported(&context->error, "estimating", puzzle->kind);
    if (puzzle->labels->part)
        return cx_fail_as(&context->error, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE,
                          "a part can only be counted exactly; estimate the whole puzzle");
    return is_whole(cx_digits_estimate(puzzle->kind->digits(puzzle), estimate, nodes, context),
                    context);
}

bool cx_find_needless(const cx_puzzle *puzzle, cruxel_needless *needless, cx_context *context)
{
    if (!puzzle->kind->digits)
        return cx_fail_unsupported(&context->error, "finding needless clues", puzzle->kind);
    return is_whole(cx_digits_needless(puzzle->kind->digits(puzzle), needless, context), context);
}

/* Programs get a number, as `rate` gives it, or nothing. */
static void add_rating(cx_facts *facts, const char *rating)
{
    cx_span rest = cx_span_of(rating);
    cx_span whole, fraction = cx_span_of("0");
    uint64_t units, tenths;
    cx_next_token(&rest, ".", &whole);
    cx_next_token(&rest, ".", &fraction);
    cx_digest("Rating", cx_add_text(facts, "rating", rating));
    if (rest.size == 0 && whole.size < 6 && fraction.size == 1 &&
        cx_span_to_number(whole, &units) && cx_span_to_number(fraction, &tenths))
        cx_add_decimal(facts, "rating", (int64_t)(10 * units + tenths), 1);
}

void cx_add_labels(cx_facts *facts, const cx_labels *labels)
{
    if (labels->author)
        cx_headline("Author", cx_add_text(facts, "author", labels->author));
    if (labels->copyright)
        cx_headline("Copyright", cx_add_text(facts, "copyright", labels->copyright));
    if (labels->note)
        cx_headline("Note", cx_add_text(facts, "note", labels->note));
    if (labels->language)
        cx_headline("Language", cx_add_text(facts, "language", labels->language));
    if (labels->level)
        cx_headline("Level", cx_add_text(facts, "level", labels->level));
    if (labels->rating && cx_is_digit(labels->rating[0]))
        add_rating(facts, labels->rating);
}

const cx_facts *cx_describe(const cx_puzzle *puzzle, const cruxel_needless *needless,
                            cx_context *context)
{
    cx_facts *facts = cx_facts_new(context->arena);
    cx_digest("Kind", cx_add_text(facts, "kind", puzzle->kind->name));
    cx_digest("Title", cx_add_text(facts, "title", puzzle->labels->title));
    if (!puzzle->labels->title) /* the details always have one */
        cx_add_text(facts, "title", "");
    cx_add_labels(facts, puzzle->labels);
    bool done = !puzzle->kind->info || puzzle->kind->info(puzzle, facts, context);
    if (needless)
        cx_add_needless(facts, needless);
    return is_whole(done, context) ? facts : NULL;
}

const cx_facts *cx_show(const cx_puzzle *puzzle, const void *solution, const void *other,
                        cx_context *context)
{
    cx_facts *facts = cx_facts_new(context->arena);
    bool done = puzzle->kind->show(puzzle, solution, other, facts, context);
    return is_whole(done, context) ? facts : NULL;
}
