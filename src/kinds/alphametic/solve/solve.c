#include "kinds/alphametic/solve/solve.h"

#include <assert.h>

#include "kinds/alphametic/model/layout.h"
#include "kinds/alphametic/solve/general/general.h"
#include "kinds/alphametic/solve/sum/sum.h"

/* How long to look for a solution with a leading zero, which only improves a message. */
#define ZERO_SEARCH_WORK 20000000

typedef struct digit_collector {
    cx_digit_sink sink;
    const cx_goal *goal;
    cx_search *search;
    cx_arena *arena;
    cx_budget *budget;
} digit_collector;

#ifndef NDEBUG
static bool letters_differ(const cx_alphametic *puzzle, const uint8_t *digits)
{
    uint64_t taken = 0;
    for (int letter = 0; letter < puzzle->letter_count; letter++)
        taken |= cx_bit(digits[letter]);
    return cx_bits_count(taken & cx_bits_below(puzzle->base)) == puzzle->letter_count;
}
#endif

static bool collect(cx_digit_sink *sink, const uint8_t *digits)
{
    digit_collector *c = (digit_collector *)sink;
    size_t size = (size_t)cx_as_alphametic(c->search->puzzle)->variable_count;
    assert(sink->only_counts || letters_differ(cx_as_alphametic(c->search->puzzle), digits));
    bool wants_more = cx_search_found(c->search, c->goal, digits, size, c->arena);
    c->budget->solutions = c->search->count;
    return wants_more;
}

static cx_outcome search_by_best_method(digit_collector *c, const uint64_t *domains,
                                        cx_context *context)
{
    const cx_alphametic *puzzle = cx_as_alphametic(c->search->puzzle);
    if (puzzle->letter_count > puzzle->base)
        return CX_EXHAUSTED;
    const cx_equation *equation = cx_alpha_only_equation(puzzle);
    cx_sum_columns columns;
    bool is_sum = equation && puzzle->variable_count == puzzle->letter_count &&
                  cx_columns_of(puzzle, equation, context->scratch, &columns);
    if (is_sum) {
        cx_sum_search sum = {puzzle, &columns, domains, &c->sink, c->budget, NULL};
        cx_outcome outcome = cx_alpha_search_sum(&sum, context);
        c->search->path = sum.path;
        return outcome;
    }
    c->search->path = "domain solver";
    return cx_alpha_search_general(puzzle, domains, &c->sink, c->budget, context);
}

void cx_alpha_search(const cx_goal *goal, cx_search *search, const uint64_t *domains,
                     cx_budget *budget, cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    digit_collector c = {
        {collect, 0, goal->keep == 0 && !goal->listen}, goal, search, context->arena, budget};
    cx_outcome outcome = domains ? search_by_best_method(&c, domains, context) : CX_FAILED;
    search->outcome = search->outcome == CX_FAILED ? CX_FAILED : outcome;
    search->nodes += c.sink.nodes;
    cx_arena_rewind(context->scratch, mark);
}

/* ---- Domains ---- */

static uint64_t *domains_of(const cx_alphametic *puzzle, bool any_zeros, cx_position position,
                            cx_arena *arena)
{
    uint64_t *domains = cx_arena_alloc(arena, (size_t)puzzle->variable_count * sizeof *domains);
    if (!domains)
        return NULL;
    for (int variable = 0; variable < puzzle->variable_count; variable++)
        domains[variable] = cx_alpha_digits_of(puzzle, variable) | any_zeros;
    for (uint32_t e = 0; e < puzzle->equation_count; e++) {
        if (puzzle->equations[e].is_given) {
            int letter;
            int digit;
            cx_alpha_given(puzzle, &puzzle->equations[e], &letter, &digit);
            domains[letter] &= cx_bit(digit);
        }
    }
    for (size_t i = 0; i < position.count; i++)
        if (position.decisions[i].variable < (uint32_t)puzzle->variable_count)
            domains[position.decisions[i].variable] &= position.decisions[i].values;
    return domains;
}

uint64_t *cx_alpha_domains(const cx_alphametic *puzzle, cx_arena *arena)
{
    return domains_of(puzzle, false, (cx_position){NULL, 0}, arena);
}

/* ---- Why there is no solution ---- */

static const char *clash_of_givens(const cx_alphametic *puzzle, const uint64_t *domains,
                                   cx_arena *arena)
{
    for (int letter = 0; letter < puzzle->letter_count; letter++) {
        if (!domains[letter])
            return cx_arena_printf(arena, "%s is given two different digits",
                                   puzzle->letters[letter]);
        for (int other = 0; other < letter && cx_bits_single(domains[letter]); other++)
            if (domains[other] == domains[letter])
                return cx_arena_printf(arena, "%s and %s are both given as %d",
                                       puzzle->letters[other], puzzle->letters[letter],
                                       cx_bits_first(domains[letter]));
    }
    return NULL;
}

static const char *overlong_addend(const cx_alphametic *puzzle, cx_arena *arena)
{
    uint32_t count = puzzle->paper.form == CX_PAPER_NONE ? cx_alpha_row_count(puzzle) : 0;
    cx_numeral longest = {NULL, 0};
    for (uint32_t index = 0; index + 1 < count; index++) {
        cx_layout_row row = cx_alpha_row(puzzle, index, count);
        if (index > 0 && row.sign != '+')
            return NULL;
        cx_symbol lead = row.numeral.symbols[0];
        bool is_nonzero = cx_symbol_is_digit(lead) ? lead : puzzle->leads[cx_symbol_variable(lead)];
        if (is_nonzero && row.numeral.length > longest.length)
            longest = row.numeral;
    }
    if (count == 0 || longest.length <= cx_alpha_row(puzzle, count - 1, count).numeral.length)
        return NULL;
    return cx_arena_printf(arena, "%s is longer than the total",
                           cx_alpha_numeral_text(puzzle, longest, NULL, arena));
}

const char *cx_alpha_why_none(const cx_alphametic *puzzle, cx_budget *budget, cx_context *context)
{
    cx_arena *arena = context->arena;
    if (puzzle->letter_count > puzzle->base)
        return cx_arena_printf(arena,
                               "there are %d different letters, but base %d has only %d digits",
                               puzzle->letter_count, puzzle->base, puzzle->base);
    const uint64_t *domains = domains_of(puzzle, true, (cx_position){NULL, 0}, context->scratch);
    const char *clash = domains ? clash_of_givens(puzzle, domains, arena) : NULL;
    if (clash || puzzle->zeros == CX_ZEROS_ANY)
        return clash;
    cx_search relaxed = {.puzzle = &puzzle->header};
    cx_budget brief = cx_budget_within(budget, ZERO_SEARCH_WORK);
    cx_alpha_search(&(cx_goal){.limit = 1}, &relaxed, domains, &brief, context);
    if (relaxed.count > 0)
        return "it can be solved only with a leading zero; --leading-zeros allows those";
    return overlong_addend(puzzle, arena);
}

/* ---- The kind's entries ---- */

void cx_alpha_solve(const cx_goal *goal, cx_search *searches, size_t count, cx_context *context)
{
    bool wants_reason = (goal->keep > 0 || goal->listen) && goal->position.count == 0;
    for (cx_search *search = searches; search < searches + count; search++) {
        const cx_alphametic *puzzle = cx_as_alphametic(search->puzzle);
        cx_arena_mark mark = cx_arena_here(context->scratch);
        cx_budget budget = cx_budget_start(&context->limits);
        const uint64_t *domains = domains_of(puzzle, false, goal->position, context->scratch);
        cx_alpha_search(goal, search, domains, &budget, context);
        if (wants_reason && search->outcome == CX_EXHAUSTED && search->count == 0)
            search->reason = cx_alpha_why_none(puzzle, &budget, context);
        cx_arena_rewind(context->scratch, mark);
    }
}

bool cx_alpha_branch(const cx_puzzle *header, cx_position position, cx_decision *branch,
                     cx_context *context)
{
    const cx_alphametic *puzzle = cx_as_alphametic(header);
    *branch = (cx_decision){0, 0};
    if (puzzle->letter_count > puzzle->base)
        return true;
    cx_arena_mark mark = cx_arena_here(context->scratch);
    const uint64_t *domains = domains_of(puzzle, false, position, context->scratch);
    bool sound = domains && cx_alpha_first_choice(puzzle, domains, branch, context);
    cx_arena_rewind(context->scratch, mark);
    return sound || cx_fail_memory(&context->error);
}
