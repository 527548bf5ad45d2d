
#include "kinds/alphametic/solve/sum/sum.h"

#include "kinds/alphametic/solve/general/general.h"
#include "kinds/alphametic/solve/sum/frontier.h"
#include <assert.h>

/* With no more assignments than this, the frontier ends before a lattice could be built. */
#define FEW_ASSIGNMENTS 5e7

/* A lattice that needs less work than this is searched without trying anything else first. */
#define QUICK_LATTICE 20000

#define MOST_REMEMBERED 64

/* Keeps inexact and repeated solutions from the real sink. */
typedef struct solution_filter {
    cx_digit_sink sink;
    const cx_sum_search *search;
    bool inexact;     /* what it is given has yet to be checked */
    cx_budget *trial; /* while the lattice is held in reserve */
    int remembered;   /* solutions from the trial, which the lattice would find again */
    uint8_t solutions[MOST_REMEMBERED][CX_ALPHA_MAX_BASE];
} solution_filter;

static bool take_solution(cx_digit_sink *sink, const uint8_t *digits)
{
    solution_filter *filter = (solution_filter *)sink;
    size_t size = (size_t)filter->search->columns->variable_count;
    if (filter->inexact && !cx_columns_hold(filter->search->columns, digits))
        return true;
    assert(sink->only_counts || cx_columns_hold(filter->search->columns, digits));
    for (int i = 0; !filter->trial && i < filter->remembered; i++)
        if (memcmp(filter->solutions[i], digits, size) == 0)
            return true;
    /* Where solutions are so plentiful, a lattice is of no help: let the trial run to the end. */
    if (filter->trial && filter->remembered == MOST_REMEMBERED)
        filter->trial->max_work = CX_NO_LIMIT;
    else if (filter->trial)
        memcpy(filter->solutions[filter->remembered++], digits, size);
    return filter->search->sink->take(filter->search->sink, digits);
}

static cx_outcome search_directly(cx_sum_search *search, solution_filter *filter, bool by_frontier,
                                  cx_budget *budget, cx_context *context)
{
    const cx_sum_columns *columns = search->columns;
    if (!by_frontier && columns->weight <= CX_SHIFTS_MAX_WEIGHT &&
        columns->count <= CX_SHIFTS_MAX_COLUMNS) {
        search->path = "shifts";
        return cx_shifts_search(columns, search->domains, &filter->sink, budget, context->scratch);
    }
    search->path = by_frontier ? "frontier" : "domain solver";
    if (!by_frontier)
        return cx_alpha_search_general(search->puzzle, search->domains, &filter->sink, budget,
                                       context);
    cx_frontier *frontier = cx_frontier_new(context->scratch, context->cpu);
    if (!frontier)
        return CX_FAILED;
    cx_weighted_sum sum;
    cx_weighted_sum_of(search->columns, &sum);
    for (int letter = 0; letter < sum.letter_count; letter++)
        sum.allowed[letter] = (uint32_t)search->domains[letter];
    filter->inexact = sum.error > 0;
    filter->sink.only_counts = search->sink->only_counts && !filter->trial;
    return cx_frontier_search(frontier, &sum, &filter->sink, budget);
}

/* Only the lattice can tell its cost ahead, so the other method first gets a part of that time to
 * win in. The frontier's units of work take about a third as long. */
static cx_outcome search_with_lattice(cx_sum_search *search, solution_filter *filter,
                                      cx_lattice *lattice, bool by_frontier, cx_context *context)
{
    uint64_t work = cx_lattice_work(lattice);
    if (work > QUICK_LATTICE) {
        cx_budget trial = cx_budget_within(search->budget, by_frontier ? work : work / 8);
        filter->trial = &trial;
        cx_outcome outcome = search_directly(search, filter, by_frontier, &trial, context);
        filter->trial = NULL;
        if (outcome != CX_STOPPED || search->budget->stopped || trial.max_work == CX_NO_LIMIT)
            return outcome;
    }
    search->path = "lattice";
    return cx_lattice_search(lattice, &filter->sink, search->budget);
}

static double assignments(const cx_sum_search *search)
{
    double count = 1;
    int digits = search->columns->base;
    for (int letter = 0; letter < search->columns->variable_count; letter++)
        if (cx_bits_several(search->domains[letter]))
            count *= digits--;
    return count;
}

cx_outcome cx_alpha_search_sum(cx_sum_search *search, cx_context *context)
{
    solution_filter filter;
    memset(&filter, 0, offsetof(solution_filter, solutions));
    filter.sink.take = take_solution;
    filter.search = search;
    bool is_small = assignments(search) <= FEW_ASSIGNMENTS;
    bool is_light = search->columns->weight <= CX_SHIFTS_MAX_WEIGHT;
    bool by_frontier = search->columns->base <= CX_FRONTIER_MAX_BASE && (is_small || !is_light);
    cx_lattice *lattice = is_small || is_light
                              ? NULL
                              : cx_lattice_new(search->columns, search->domains, context->scratch);
    cx_outcome outcome =
        lattice ? search_with_lattice(search, &filter, lattice, by_frontier, context)
                : search_directly(search, &filter, by_frontier, search->budget, context);
    search->sink->nodes += filter.sink.nodes;
    return outcome;
}
