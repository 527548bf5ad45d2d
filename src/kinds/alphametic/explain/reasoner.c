#include "kinds/alphametic/explain/reasoner.h"

#include "kinds/alphametic/solve/solve.h"

/* Past these nobody would read on, so cases that are known to fail are put down to a search. */
#define DEEPEST_CASE 8
#define MOST_STEPS 600

#define CASES_RATING 40

typedef enum progress {
    MOVING,
    SOLVED,
    REFUTED,
    ABANDONED, /* memory or the budget ran out, or the ceiling was reached */
} progress;

static void note_technique(cx_reasoner *r, cx_alpha_technique technique, int rating)
{
    if (rating > r->hardest_rating) {
        r->hardest = technique;
        r->hardest_rating = rating;
    }
}

/* Each doubling of the cases adds a point. */
int cx_alpha_rating_so_far(const cx_reasoner *r)
{
    if (r->hardest == CX_TECHNIQUE_SEARCH)
        return 120;
    if (r->case_count == 0)
        return CX_MAX(r->hardest_rating, 10);
    int doublings = cx_bits_last(r->case_count);
    int tenths = (int)((10 * r->case_count) >> doublings) - 10;
    return CX_MIN(r->hardest_rating + 10 * doublings + tenths, 119);
}

static void restrict_to(cx_reasoner *r, cx_knowledge *known, int variable, uint64_t values)
{
    known->domains[variable] &= values;
    if (!cx_bits_single(values) || known->stated[variable])
        return;
    known->stated[variable] = true;
    if (known->depth == 0 && variable < r->puzzle->shown_count)
        r->last_found = variable;
    for (int other = 0; variable < r->puzzle->letter_count && other < r->puzzle->letter_count;
         other++)
        if (other != variable)
            known->domains[other] &= ~values;
}

/* Two letters that one step settles could be left with the same digit. */
static void apply(cx_reasoner *r, cx_knowledge *known, const cx_alpha_deduction *deduction)
{
    for (int i = 0; i < deduction->count; i++) {
        int variable = deduction->variables[i];
        if (known->domains[variable] & deduction->domains[i])
            restrict_to(r, known, variable, deduction->domains[i]);
        else
            known->domains[variable] = 0;
    }
}

static bool copy_knowledge(const cx_reasoner *r, const cx_knowledge *from, cx_knowledge *to)
{
    size_t count = (size_t)r->network.variable_count;
    to->domains = cx_arena_copy(r->context->scratch, from->domains, count * sizeof *to->domains);
    to->stated = cx_arena_copy(r->context->scratch, from->stated, count * sizeof *to->stated);
    to->depth = from->depth;
    return to->domains && to->stated;
}

/* ---- Cases ---- */

/* How much would follow from knowing each variable: more, the fewer others are open beside it. */
static int choose_case_variable(const cx_reasoner *r, const cx_knowledge *known)
{
    const cx_network *network = &r->network;
    int count = r->one_sum && (r->solution || !r->solvable) ? network->variable_count
                                                            : r->puzzle->variable_count;
    uint32_t *reach = CX_NEW(r->context->scratch, uint32_t, (size_t)network->variable_count);
    for (uint32_t c = 0; reach && c < network->constraint_count; c++) {
        const cx_alpha_constraint *constraint = &network->constraints[c];
        uint32_t open = 0;
        for (int i = 0; i < constraint->variable_count; i++)
            open += cx_bits_several(known->domains[constraint->variables[i]]);
        for (int i = 0, rank = 0; i < constraint->variable_count; i++) {
            int variable = constraint->variables[i];
            if (!cx_bits_several(known->domains[variable]))
                continue;
            /* A formula lists last digits first. */
            uint32_t company = constraint->formula ? (uint32_t)++rank + 3 : open * open;
            reach[variable] += 1000 / CX_MAX(company, 1);
        }
    }
    int best = -1;
    uint64_t best_merit = 0;
    for (int variable = 0; reach && variable < count; variable++) {
        uint64_t size = (uint64_t)cx_bits_count(known->domains[variable]);
        uint64_t merit = (reach[variable] + 1) * (uint64_t)1000 / (size + 2);
        if (size > 1 && merit > best_merit) {
            best = variable;
            best_merit = merit;
        }
    }
    return best;
}

/* The value of a carry in the one solution. */
static uint64_t true_carry(const cx_reasoner *r, int carry)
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

/* The variable's values that some solution has. Cases are only ever opened for the others. */
static uint64_t values_that_work(cx_reasoner *r, cx_knowledge *known, int variable)
{
    if (known->depth > 0 || !r->solvable)
        return 0;
    if (r->solution)
        return variable < r->puzzle->variable_count ? cx_bit(r->solution[variable])
                                                    : true_carry(r, variable);
    uint64_t all = known->domains[variable];
    uint64_t working = 0;
    for (uint64_t rest = all; rest; rest &= rest - 1) {
        cx_search search = {.puzzle = &r->puzzle->header};
        known->domains[variable] = rest & -rest;
        cx_alpha_search(&(cx_goal){.limit = 1}, &search, known->domains, r->budget, r->context);
        r->context->scratch->failed |= search.outcome == CX_FAILED;
        working |= search.count > 0 ? rest & -rest : 0;
    }
    known->domains[variable] = all;
    return working;
}

static progress reason(cx_reasoner *r, cx_knowledge *known);

static bool refute(cx_reasoner *r, const cx_knowledge *known, int variable, uint64_t value)
{
    cx_arena_mark mark = cx_arena_here(r->context->scratch);
    cx_knowledge supposed;
    bool refuted = copy_knowledge(r, known, &supposed);
    if (refuted) {
        r->case_count++;
        supposed.depth++;
        cx_alpha_say(r, "case", "Suppose %s.", variable, value, &supposed);
        restrict_to(r, &supposed, variable, value);
        refuted = reason(r, &supposed) == REFUTED;
    }
    cx_arena_rewind(r->context->scratch, mark);
    return refuted;
}

static progress split_into_cases(cx_reasoner *r, cx_knowledge *known, int variable)
{
    uint64_t all = known->domains[variable];
    uint64_t working = values_that_work(r, known, variable);
    uint64_t failing = all & ~working;
    bool has_room = known->depth < DEEPEST_CASE && r->step_count < MOST_STEPS;
    if (failing && has_room) {
        note_technique(r, CX_TECHNIQUE_CASES, CASES_RATING);
        cx_alpha_say(r, "cases", "Nothing more follows directly. As %s, try each in turn.",
                     variable, all, known);
    }
    for (; failing && has_room && r->step_count < MOST_STEPS; failing &= failing - 1)
        if (!refute(r, known, variable, failing & -failing))
            return ABANDONED;
    if (failing)
        note_technique(r, CX_TECHNIQUE_SEARCH, CASES_RATING + 1);
    if (!working) {
        cx_alpha_remark(r, failing ? "search" : "contradiction",
                        failing ? "A search through the digits that are left finds no solution."
                                : "Every one of those cases fails.",
                        known->depth);
        return REFUTED;
    }
    if (working != all)
        cx_alpha_say(r, failing ? "search" : "conclusion",
                     failing ? "A search through the other values finds no solution, so %s."
                             : "The other cases fail, so %s.",
                     variable, working, known);
    if (cx_bits_several(working)) {
        restrict_to(r, known, variable, working);
        working &= -working;
        cx_alpha_say(r, "choice", "There is a solution for each of several digits; take %s.",
                     variable, working, known);
    }
    restrict_to(r, known, variable, working);
    return MOVING;
}

/* ---- The main loop ---- */

static progress take_step(cx_reasoner *r, cx_knowledge *known)
{
    if (r->ceiling > 0 && cx_alpha_rating_so_far(r) >= r->ceiling)
        return ABANDONED;
    if (cx_alpha_deduce(r, known)) {
        int rating = cx_alpha_deduction_rating(&r->best, known);
        note_technique(r, r->best.technique, rating);
        cx_alpha_say_deduction(r, known, rating);
        if (r->best.impossible)
            return REFUTED;
        apply(r, known, &r->best);
        return MOVING;
    }
    int variable = choose_case_variable(r, known);
    if (r->budget->stopped || r->context->scratch->failed)
        return ABANDONED;
    return variable < 0 ? SOLVED : split_into_cases(r, known, variable);
}

static bool is_finished(const cx_reasoner *r, const cx_knowledge *known)
{
    if (known->depth > 0 || !r->solvable)
        return false;
    for (int variable = 0; variable < r->puzzle->shown_count; variable++)
        if (!known->stated[variable])
            return r->hint_only && r->last_found >= 0;
    return true;
}

static progress reason(cx_reasoner *r, cx_knowledge *known)
{
    progress state = MOVING;
    while (state == MOVING && !is_finished(r, known)) {
        cx_arena_mark mark = cx_arena_here(r->context->scratch);
        state = take_step(r, known);
        cx_arena_rewind(r->context->scratch, mark);
    }
    return state;
}

static bool allocate_deduction(cx_alpha_deduction *deduction, size_t room, cx_arena *arena)
{
    deduction->variables = CX_NEW(arena, int, room);
    deduction->domains = CX_NEW(arena, uint64_t, room);
    return deduction->variables && deduction->domains;
}

bool cx_alpha_reason(cx_reasoner *r, const uint64_t *domains)
{
    cx_arena *scratch = r->context->scratch;
    if (!cx_network_build(&r->network, r->puzzle, domains, scratch))
        return false;
    size_t count = (size_t)r->network.variable_count;
    cx_knowledge known = {r->network.domains, CX_NEW(scratch, bool, count), 0};
    if (!known.stated || !allocate_deduction(&r->best, count, scratch) ||
        !allocate_deduction(&r->candidate, count, scratch))
        return false;
    r->one_sum = cx_alpha_only_equation(r->puzzle) && r->network.constraint_count > 0 &&
                 r->network.constraints[0].column;
    for (int variable = 0; variable < (int)count; variable++) {
        uint64_t start =
            variable < r->puzzle->variable_count ? domains[variable] : known.domains[variable];
        if (known.domains[variable] & start)
            restrict_to(r, &known, variable, start);
    }
    r->last_found = -1;
    if (!r->hint_only)
        cx_alpha_say_rules(r);
    return reason(r, &known) != ABANDONED && !r->budget->stopped && !r->steps.failed &&
           !scratch->failed && !r->context->arena->failed;
}
