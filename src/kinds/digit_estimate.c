/*
 * Counting and sampling take turns, with more work in each round. The rounds are measured in work,
 * so that a seed gives the same figure everywhere.
 */
#include "kinds/digit_estimate.h"

#include <inttypes.h>

#include "base/phrase.h"
#include "digits/check.h"
#include "digits/estimator.h"
#include "kinds/digit_search.h"

enum {
    FIRST_ROUND = 1250000,
    GROWTH = 4,
    LAST_USUAL_ROUND = FIRST_ROUND * GROWTH * GROWTH,
    WORK_TO_COUNT_ONE = 50, /* solution, at best */
    USUAL_PERCENT = 2,
};

typedef struct estimation {
    const cx_digits *digits;
    cx_context *context;
    cx_budget budget;
    cx_estimator *estimator;
    cx_samples samples;
    uint64_t counted, nodes;
    bool is_exact;
} estimation;

static bool is_precise(const estimation *self)
{
    const cx_options *options = self->context->options;
    int64_t percent = options->given.precision ? options->precision : USUAL_PERCENT;
    double error = cx_samples_error(&self->samples);
    return error >= 0 && 100 * error <= (double)percent;
}

static bool may_be_counted(const estimation *self, uint64_t work)
{
    return self->samples.hits == 0 ||
           cx_wide_ratio(cx_samples_mean(&self->samples), cx_wide_of((double)work)) <
               1.0 / WORK_TO_COUNT_ONE;
}

/* These two return false when memory runs out. */
static bool count_for(estimation *self, uint64_t work)
{
    cx_budget budget = cx_budget_within(&self->budget, work);
    cx_search search = {0};
    cx_digits_search(self->digits, &(cx_goal){.limit = CX_NO_LIMIT}, &search, 0, &budget,
                     self->context);
    self->counted = CX_MAX(self->counted, search.count);
    self->nodes += search.nodes;
    self->is_exact = search.outcome == CX_EXHAUSTED;
    return search.outcome != CX_FAILED;
}

/* The last sample may run over, since cutting it short would lower the mean. */
static bool sample_for(estimation *self, uint64_t work)
{
    cx_arena *scratch = self->context->scratch;
    cx_budget budget = cx_budget_within(&self->budget, 2 * work);
    if (!self->estimator)
        self->estimator = cx_estimator_new(self->digits, (uint64_t)self->context->options->seed,
                                           &budget, scratch);
    while (self->estimator && budget.work < work && !budget.stopped && !scratch->failed &&
           !is_precise(self))
        cx_estimator_sample(self->estimator, &self->samples, &budget);
    return !scratch->failed;
}

static bool run_rounds(estimation *self)
{
    for (uint64_t work = FIRST_ROUND; !self->budget.stopped; work *= GROWTH) {
        if (may_be_counted(self, work) && !count_for(self, work))
            return false;
        if (self->is_exact)
            break;
        if (!sample_for(self, work))
            return false;
        bool is_last = work >= LAST_USUAL_ROUND;
        if (is_precise(self) ? is_last || !may_be_counted(self, LAST_USUAL_ROUND)
                             : is_last && !self->context->options->given.precision)
            break;
    }
    return true;
}

/* ---- The result ---- */

/* No figure is below the number of solutions that have been seen. */
static const char *figure(const estimation *self, double factor, int digits)
{
    cx_wide number = cx_wide_scale(cx_samples_mean(&self->samples), factor);
    cx_wide seen = cx_wide_of((double)CX_MAX(self->counted, 1));
    return cx_phrase_copy(
        self->context->arena,
        cx_wide_text(cx_wide_ratio(number, seen) < 1 ? seen : number, digits).text);
}

static void state_figures(const estimation *self, cruxel_estimate *estimate)
{
    double error = cx_samples_error(&self->samples);
    int digits = error < 0 ? 1 : error < 0.015 ? 4 : error < 0.15 ? 3 : 2;
    estimate->value = figure(self, 1, digits);
    if (error < 0) {
        estimate->reason = "too few samples succeeded to give an error, and the count may be many "
                           "times larger or smaller";
        return;
    }
    estimate->relative_error = error;
    estimate->low = figure(self, 1 / (1 + error), digits);
    estimate->high = figure(self, 1 + error, digits);
}

static const char *why_no_figure(const estimation *self)
{
    cx_context *context = self->context;
    if (self->budget.stopped)
        return cx_search_reason(&(cx_search){.outcome = CX_STOPPED, .count = self->counted},
                                context);
    return cx_phrase(context->arena,
                     "none of %" PRIu64 " samples reached a solution, and a short search found "
                     "%" PRIu64 "; --precision goes on for longer",
                     self->samples.count, self->counted);
}

static void report(const estimation *self, cruxel_estimate *estimate)
{
    cx_context *context = self->context;
    *estimate = (cruxel_estimate){.exact = self->is_exact,
                                  .at_least = self->counted,
                                  .samples = self->samples.count,
                                  .hits = self->samples.hits};
    if (self->is_exact) {
        estimate->value = cx_phrase(context->arena, "%" PRIu64, self->counted);
        if (self->counted == 0)
            estimate->reason =
                cx_digits_plain_fault(self->digits, context->arena, context->scratch);
        return;
    }
    if (self->samples.hits == 0) {
        estimate->status = CRUXEL_TIMEOUT;
        estimate->reason = why_no_figure(self);
        return;
    }
    state_figures(self, estimate);
    /* The time that the options allow is a way to ask for a quick figure. Cancelling is not. */
    if (cx_limits_cancelled(&context->limits) || self->budget.work >= self->budget.max_work) {
        estimate->status = CRUXEL_TIMEOUT;
        estimate->reason = cx_phrase(context->arena, "interrupted, at roughly %s", estimate->value);
    } else if (self->budget.stopped && !estimate->reason) {
        estimate->reason = "the timeout cut the sampling short";
    }
}

bool cx_digits_estimate(const cx_digits *digits, cruxel_estimate *estimate, uint64_t *nodes,
                        cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    estimation self = {digits, context, .budget = cx_budget_start(&context->limits)};
    bool done = run_rounds(&self);
    cx_arena_rewind(context->scratch, mark);
    *nodes += self.nodes + self.samples.nodes;
    report(&self, estimate);
    return done;
}
