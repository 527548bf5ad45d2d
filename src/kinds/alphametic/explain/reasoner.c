#include "kinds/alphametic/explain/reasoner.h"

#include <assert.h>

#include "deduce/cases.h"
#include "kinds/alphametic/solve/solve.h"

static const cx_technique TECHNIQUES[] = {
    [CX_ALPHA_ONLY_DIGIT] = {"only digit", 10, .most = 10},
    [CX_ALPHA_TOP_CARRY] = {"top carry", 12, .most = 12},
    [CX_ALPHA_COLUMN] = {"column", 12, .most = 20},
    [CX_ALPHA_SHARED_DIGITS] = {"shared digits", 25, .most = 25},
    [CX_ALPHA_SIZE] = {"size", 20, .most = 28},
    [CX_ALPHA_LAST_DIGITS] = {"last digits", 20, .most = 28},
    [CX_ALPHA_TWO_COLUMNS] = {"two columns", 30, .most = 38},
    [CX_ALPHA_CASES] = {"cases", 40, .most = CX_TOP_RATING - 1},
    [CX_ALPHA_SEARCH] = {"search", CX_TOP_RATING, .most = CX_TOP_RATING},
};

static const cx_strategy STRATEGIES[] = {
    {CX_ALPHA_ONLY_DIGIT, .find = cx_alpha_find_only_digit},
    {CX_ALPHA_TOP_CARRY, .find = cx_alpha_find_in_constraints},
    {CX_ALPHA_COLUMN, .find = cx_alpha_find_in_constraints},
    {CX_ALPHA_SHARED_DIGITS, .find = cx_alpha_find_shared_digits},
    {CX_ALPHA_SIZE, .find = cx_alpha_find_in_constraints},
    {CX_ALPHA_LAST_DIGITS, .find = cx_alpha_find_in_constraints},
    {CX_ALPHA_TWO_COLUMNS, .find = cx_alpha_find_in_constraints},
};

/* A puzzle with no solution is followed until it meets a contradiction. */
static bool is_solved(const cx_reasoner *reasoner)
{
    const cx_alpha_reasoner *r = (const cx_alpha_reasoner *)reasoner;
    return r->solvable && !memchr(r->stated, false, (size_t)r->puzzle->shown_count);
}

static void restrict_to(cx_reasoner *reasoner, int variable, uint64_t values)
{
    cx_alpha_reasoner *r = cx_as_alpha_reasoner(reasoner);
    assert(reasoner->depth > 0 || !r->solution || variable >= r->puzzle->variable_count ||
           (values & cx_bit(r->solution[variable])));
    r->domains[variable] &= values;
    if (!cx_bits_single(values) || r->stated[variable])
        return;
    r->stated[variable] = true;
    if (reasoner->depth == 0 && variable < r->puzzle->shown_count && !reasoner->has_hint) {
        reasoner->has_hint = true;
        r->hinted = variable;
    }
    for (int other = 0; variable < r->puzzle->letter_count && other < r->puzzle->letter_count;
         other++)
        if (other != variable)
            r->domains[other] &= ~values;
}

/* Two letters that one step settles could be left with the same digit. */
static void apply(cx_reasoner *reasoner, const cx_deduction *deduction)
{
    cx_alpha_reasoner *r = cx_as_alpha_reasoner(reasoner);
    const cx_alpha_step *step = (const cx_alpha_step *)deduction;
    assert(!step->impossible || reasoner->depth > 0 || !r->solvable);
    for (int i = 0; i < step->count && !step->impossible; i++) {
        int variable = step->variables[i];
        if (r->domains[variable] & step->domains[i])
            restrict_to(reasoner, variable, step->domains[i]);
        else
            r->domains[variable] = 0;
    }
}

/* ---- Cases ---- */

/* How much would follow from knowing each variable: more, the fewer others are open beside it. */
static int choose_case_variable(cx_reasoner *reasoner, uint64_t *values)
{
    const cx_alpha_reasoner *r = cx_as_alpha_reasoner(reasoner);
    const cx_network *network = &r->network;
    int count = r->one_sum && (r->solution || !r->solvable) ? network->variable_count
                                                            : r->puzzle->variable_count;
    cx_arena_mark mark = cx_arena_here(reasoner->scratch);
    uint32_t *reach = CX_NEW(reasoner->scratch, uint32_t, (size_t)network->variable_count);
    for (uint32_t c = 0; reach && c < network->constraint_count; c++) {
        const cx_alpha_constraint *constraint = &network->constraints[c];
        uint32_t open = 0;
        for (int i = 0; i < constraint->variable_count; i++)
            open += cx_bits_several(r->domains[constraint->variables[i]]);
        for (int i = 0, rank = 0; i < constraint->variable_count; i++) {
            int variable = constraint->variables[i];
            if (!cx_bits_several(r->domains[variable]))
                continue;
            /* A formula lists last digits first. */
            uint32_t company = constraint->formula ? (uint32_t)++rank + 3 : open * open;
            reach[variable] += 1000 / CX_MAX(company, 1);
        }
    }
    int best = -1;
    uint64_t best_merit = 0;
    for (int variable = 0; reach && variable < count; variable++) {
        uint64_t size = (uint64_t)cx_bits_count(r->domains[variable]);
        uint64_t merit = (reach[variable] + 1) * (uint64_t)1000 / (size + 2);
        if (size > 1 && merit > best_merit) {
            best = variable;
            best_merit = merit;
            *values = r->domains[variable];
        }
    }
    cx_allocated(reasoner, reach);
    cx_arena_rewind(reasoner->scratch, mark);
    return best;
}

/* The value of a carry in the one solution. */
static uint64_t true_carry(const cx_alpha_reasoner *r, int carry)
{
    int32_t value = 0;
    for (const cx_alpha_constraint *constraint = r->network.constraints;; constraint++) {
        const cx_column *column = constraint->column;
        int32_t total = column->constant + value;
        for (int i = 0; i < column->count && column->variables[i] < r->puzzle->variable_count; i++)
            total += column->weights[i] * r->solution[column->variables[i]];
        value = total / r->puzzle->base;
        if (column->carry_out == carry)
            return cx_bit(value);
    }
}

static uint64_t working_values(cx_reasoner *reasoner, int variable)
{
    cx_alpha_reasoner *r = cx_as_alpha_reasoner(reasoner);
    if (r->solution)
        return variable < r->puzzle->variable_count ? cx_bit(r->solution[variable])
                                                    : true_carry(r, variable);
    uint64_t all = r->domains[variable];
    uint64_t working = 0;
    for (uint64_t rest = r->solvable ? all : 0; rest; rest &= rest - 1) {
        cx_search search = {.puzzle = &r->puzzle->header};
        r->domains[variable] = rest & -rest;
        cx_alpha_search(&(cx_goal){.limit = 1}, &search, r->domains, reasoner->budget, r->context);
        reasoner->failed |= search.outcome == CX_FAILED;
        working |= search.count > 0 ? rest & -rest : 0;
    }
    r->domains[variable] = all;
    return working;
}

static const cx_cases CASES = {
    .technique = CX_ALPHA_CASES,
    .search = CX_ALPHA_SEARCH,
    .choose = choose_case_variable,
    .working_values = working_values,
    .restrict_to = restrict_to,
    .describe = cx_alpha_describe_values,
};

const cx_method cx_alpha_method = {
    .techniques = TECHNIQUES,
    .strategies = STRATEGIES,
    .strategy_count = CX_COUNT_OF(STRATEGIES),
    .ceilings = {29, 50, 70, 90, CX_TOP_RATING},
    .cases = &CASES,
    .is_solved = is_solved,
    .apply = apply,
    .describe = cx_alpha_describe,
};

/* ---- Starting ---- */

static bool allocate_state(cx_alpha_reasoner *r, size_t count)
{
    cx_arena *scratch = r->base.scratch;
    r->base.state_size = count * (sizeof *r->domains + sizeof *r->stated);
    r->base.state = r->domains = cx_arena_array(scratch, r->base.state_size, 1);
    r->best.variables = CX_NEW(scratch, int, count);
    r->best.domains = CX_NEW(scratch, uint64_t, count);
    r->candidate.variables = CX_NEW(scratch, int, count);
    r->candidate.domains = CX_NEW(scratch, uint64_t, count);
    if (scratch->failed)
        return false;
    r->stated = (bool *)(r->domains + count);
    memcpy(r->domains, r->network.domains, count * sizeof *r->domains);
    return true;
}

bool cx_alpha_start(cx_alpha_reasoner *r, cx_position entries)
{
    cx_reasoner *reasoner = &r->base;
    const uint64_t *domains = cx_alpha_domains(r->puzzle, entries, reasoner->scratch);
    if (!domains || !cx_network_build(&r->network, r->puzzle, domains, reasoner->scratch) ||
        !allocate_state(r, (size_t)r->network.variable_count))
        return cx_allocated(reasoner, NULL);
    r->one_sum = r->puzzle->only_equation && r->network.constraint_count > 0 &&
                 r->network.constraints[0].column;
    for (int variable = 0; variable < r->network.variable_count; variable++)
        if (r->domains[variable] & r->network.domains[variable])
            restrict_to(reasoner, variable, r->network.domains[variable]);
    reasoner->has_hint = false;
    reasoner->grade.tenths = TECHNIQUES[CX_ALPHA_ONLY_DIGIT].least;
    /* The rules are the first step, which a rating counts too, so that both split alike. */
    reasoner->step_count = reasoner->purpose != CX_FOR_HINT;
    if (reasoner->purpose == CX_FOR_EXPLANATION)
        cx_alpha_write_rules(r);
    return !reasoner->failed;
}

cx_outcome cx_alpha_grade(const cx_puzzle *puzzle, const void *solution, int ceiling,
                          cx_budget *budget, cx_grade *grade, cx_context *context)
{
    cx_alpha_reasoner r = {
        cx_reasoner_start(&cx_alpha_method, CX_FOR_RATING, budget, context->scratch),
        cx_as_alphametic(puzzle), context, solution, .solvable = true};
    cx_alpha_start(&r, (cx_position){0});
    cx_outcome outcome = cx_reasoner_grade(&r.base, ceiling, grade);
    cx_reasoner_end(&r.base);
    return outcome;
}
