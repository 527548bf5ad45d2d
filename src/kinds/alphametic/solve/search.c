/* Picks the method that suits a puzzle, and runs it. */
#include <assert.h>

#include "kinds/alphametic/solve/solve.h"
#include "kinds/alphametic/solve/sum/frontier.h"

/* With no more assignments than this, the frontier ends before a lattice could be built. */
#define FEW_ASSIGNMENTS 5e7

/* A lattice that needs less work than this is searched without trying anything else first. */
#define QUICK_LATTICE 20000

#define MOST_REMEMBERED 64

typedef struct digit_search {
    cx_digit_sink sink;
    const cx_alphametic *puzzle;
    const cx_goal *goal;
    cx_search *search;
    const uint64_t *domains;
    cx_budget *budget;
    cx_context *context;

    /* For a single sum of letters. */
    cx_sum_columns columns;
    bool inexact;     /* what the sink is given has yet to be checked */
    cx_budget *trial; /* while the lattice is held in reserve */
    int remembered;   /* solutions from the trial, which the lattice would find again */
    uint8_t (*solutions)[CX_ALPHA_MAX_BASE];
} digit_search;

#ifndef NDEBUG
static bool letters_differ(const cx_alphametic *puzzle, const uint8_t *digits)
{
    uint64_t taken = 0;
    for (int letter = 0; letter < puzzle->letter_count; letter++)
        taken |= cx_bit(digits[letter]);
    return cx_bits_count(taken & cx_bits_below(puzzle->base)) == puzzle->letter_count;
}
#endif

static bool take_solution(cx_digit_sink *sink, const uint8_t *digits)
{
    digit_search *s = (digit_search *)sink;
    size_t size = (size_t)s->puzzle->variable_count;
    if (s->inexact && !cx_columns_hold(&s->columns, digits))
        return true;
    assert(sink->only_counts || letters_differ(s->puzzle, digits));
    assert(sink->only_counts || !s->columns.counts || cx_columns_hold(&s->columns, digits));
    for (int i = 0; !s->trial && i < s->remembered; i++)
        if (memcmp(s->solutions[i], digits, size) == 0)
            return true;
    /* Where solutions are so plentiful, a lattice is of no help: let the trial run to the end. */
    if (s->trial && s->remembered == MOST_REMEMBERED)
        s->trial->max_work = CX_NO_LIMIT;
    else if (s->trial)
        memcpy(s->solutions[s->remembered++], digits, size);
    bool wants_more = cx_search_found(s->search, s->goal, digits, size, s->context->arena);
    s->budget->solutions = s->search->count;
    return wants_more;
}

typedef cx_outcome search_method(digit_search *s, cx_budget *budget);

static cx_outcome by_domains(digit_search *s, cx_budget *budget)
{
    s->search->path = "domain solver";
    return cx_alpha_search_general(s->puzzle, s->domains, &s->sink, budget, s->context);
}

static cx_outcome by_shifts(digit_search *s, cx_budget *budget)
{
    s->search->path = "shifts";
    return cx_shifts_search(&s->columns, s->domains, &s->sink, budget, s->context->scratch);
}

static cx_outcome by_frontier(digit_search *s, cx_budget *budget)
{
    s->search->path = "frontier";
    cx_frontier *frontier = cx_frontier_new(s->context->scratch, s->context->cpu);
    cx_weighted_sum sum;
    cx_weighted_sum_of(&s->columns, s->domains, &sum);
    s->inexact = sum.error > 0;
    s->sink.only_counts = s->goal->keep == 0 && !s->goal->listen && !s->trial;
    return frontier ? cx_frontier_search(frontier, &sum, &s->sink, budget) : CX_FAILED;
}

/* Only the lattice can tell its cost ahead, so the other method first gets a part of that time to
 * win in. The frontier's units of work take about a third as long. */
static cx_outcome by_lattice_or(search_method *other, digit_search *s)
{
    cx_lattice *lattice = cx_lattice_new(&s->columns, s->domains, s->context->scratch);
    s->solutions = cx_arena_alloc(s->context->scratch, MOST_REMEMBERED * sizeof *s->solutions);
    if (!lattice || !s->solutions)
        return other(s, s->budget);
    uint64_t work = cx_lattice_work(lattice);
    if (work > QUICK_LATTICE) {
        cx_budget trial = cx_budget_within(s->budget, other == by_frontier ? work : work / 8);
        s->trial = &trial;
        cx_outcome outcome = other(s, &trial);
        s->trial = NULL;
        if (outcome != CX_STOPPED || s->budget->stopped || trial.max_work == CX_NO_LIMIT)
            return outcome;
    }
    s->search->path = "lattice";
    return cx_lattice_search(lattice, &s->sink, s->budget);
}

static cx_outcome by_best_method(digit_search *s)
{
    const cx_alphametic *puzzle = s->puzzle;
    if (puzzle->letter_count > puzzle->base)
        return CX_EXHAUSTED;
    if (!puzzle->only_equation || puzzle->variable_count > puzzle->letter_count ||
        !cx_columns_of(puzzle, puzzle->only_equation, s->context->scratch, &s->columns))
        return by_domains(s, s->budget);
    double assignments = 1;
    for (int letter = 0, digits = puzzle->base; letter < puzzle->letter_count; letter++)
        if (cx_bits_several(s->domains[letter]))
            assignments *= digits--;
    bool is_small = assignments <= FEW_ASSIGNMENTS;
    bool is_light = s->columns.weight <= CX_SHIFTS_MAX_WEIGHT;
    search_method *method = by_domains;
    if (puzzle->base <= CX_FRONTIER_MAX_BASE && (is_small || !is_light))
        method = by_frontier;
    else if (is_light && s->columns.count <= CX_SHIFTS_MAX_COLUMNS)
        method = by_shifts;
    return is_small || is_light ? method(s, s->budget) : by_lattice_or(method, s);
}

void cx_alpha_search(const cx_goal *goal, cx_search *search, const uint64_t *domains,
                     cx_budget *budget, cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    const cx_alphametic *puzzle = cx_as_alphametic(search->puzzle);
    digit_search s = {{.take = take_solution}, puzzle, goal, search, domains, budget,
                      .context = context};
    cx_outcome outcome = domains ? by_best_method(&s) : CX_FAILED;
    search->outcome = search->outcome == CX_FAILED ? CX_FAILED : outcome;
    search->nodes += s.sink.nodes;
    cx_arena_rewind(context->scratch, mark);
}
