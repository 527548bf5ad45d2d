#include "kinds/alphametic/solve/methods.h"

#include "kinds/alphametic/solve/general/network.h"
#include "search/domain/domain.h"

/* The most combinations that a column tries before it settles for bounds. */
#define COLUMN_EFFORT 24

/* The most nodes worth sifting. Among other equations, a guess may well teach more for less. */
#define LONE_SIEVE_EFFORT 200000
#define SIEVE_EFFORT 5000

typedef struct general general;

typedef struct watcher {
    general *owner;
    const cx_alpha_constraint *constraint;
} watcher;

struct general {
    cx_network network;
    cx_domain_solver *solver;
    cx_arena *scratch;
    cx_cpu cpu;
    cx_budget *budget;
    cx_sieve *sieve; /* is made when first needed */
    cx_digit_sink *sink;
    uint32_t *failures; /* how often each variable has been open in a constraint that failed */
    uint8_t *digits;
};

static bool sift(general *g, const cx_formula *formula, uint64_t *domains)
{
    if (!g->sieve)
        g->sieve = cx_sieve_new(g->scratch, g->cpu);
    uint32_t effort = g->network.constraint_count == 1 ? LONE_SIEVE_EFFORT : SIEVE_EFFORT;
    return g->sieve && cx_sieve_narrow(g->sieve, formula, domains, effort, g->budget);
}

static bool narrow(general *g, const cx_alpha_constraint *constraint, uint64_t *domains)
{
    cx_formula *formula = constraint->formula;
    if (!formula)
        return cx_column_narrow(constraint->column, domains, COLUMN_EFFORT);
    return cx_formula_narrow_by_size(formula, domains) &&
           cx_formula_narrow_by_residue(formula, domains) && sift(g, formula, domains) &&
           (formula->exact || cx_formula_narrow_exactly(formula, domains, g->scratch));
}

static bool propagate(void *state, uint64_t *domains)
{
    const watcher *w = state;
    if (narrow(w->owner, w->constraint, domains))
        return true;
    for (int i = 0; i < w->constraint->variable_count; i++)
        w->owner->failures[w->constraint->variables[i]]++;
    return false;
}

static int choose(void *user, const uint64_t *domains)
{
    const general *g = user;
    int best = -1;
    uint64_t best_size = 0;
    for (int variable = 0; variable < g->network.puzzle->variable_count; variable++) {
        if (!cx_bits_several(domains[variable]))
            continue;
        uint64_t size = (uint64_t)cx_bits_count(domains[variable]);
        if (best < 0 || size * g->failures[best] < best_size * g->failures[variable]) {
            best = variable;
            best_size = size;
        }
    }
    return best;
}

static bool found(void *user, const uint64_t *domains)
{
    general *g = user;
    for (int variable = 0; variable < g->network.puzzle->variable_count; variable++)
        g->digits[variable] = (uint8_t)cx_bits_first(domains[variable]);
    return !g->scratch->failed && g->sink->take(g->sink, g->digits);
}

static bool set_up(general *g, const cx_alphametic *puzzle, const uint64_t *domains)
{
    cx_network *network = &g->network;
    if (!cx_network_build(network, puzzle, domains, g->scratch))
        return false;
    size_t count = (size_t)network->variable_count;
    g->solver = cx_domain_new(g->scratch, network->domains, network->variable_count);
    g->failures = CX_NEW(g->scratch, uint32_t, count);
    g->digits = CX_NEW(g->scratch, uint8_t, count);
    watcher *watchers = CX_NEW(g->scratch, watcher, network->constraint_count);
    if (!g->solver || !g->failures || !g->digits || !watchers)
        return false;
    int letters[CX_ALPHA_MAX_BASE];
    for (int letter = 0; letter < puzzle->letter_count; letter++)
        letters[letter] = letter;
    cx_domain_all_different(g->solver, letters, puzzle->letter_count);
    for (uint32_t c = 0; c < network->constraint_count; c++) {
        const cx_alpha_constraint *constraint = &network->constraints[c];
        watchers[c] = (watcher){g, constraint};
        for (int i = 0; i < constraint->variable_count; i++)
            g->failures[constraint->variables[i]]++;
        cx_domain_add_propagator(
            g->solver,
            &(cx_propagator){.variables = constraint->variables,
                             .variable_count = constraint->variable_count,
                             .state = &watchers[c],
                             .cost = constraint->formula ? 2 * constraint->formula->count : 3,
                             .narrow = propagate});
    }
    return true;
}

cx_outcome cx_alpha_search_general(const cx_alphametic *puzzle, const uint64_t *domains,
                                   cx_digit_sink *sink, cx_budget *budget, cx_context *context)
{
    general g = {.scratch = context->scratch, .cpu = context->cpu, .budget = budget, .sink = sink};
    if (!set_up(&g, puzzle, domains))
        return CX_FAILED;
    cx_domain_goal goal = {.user = &g, .found = found, .choose = choose};
    cx_outcome outcome = cx_domain_search(g.solver, &goal, budget);
    sink->nodes += cx_domain_nodes(g.solver);
    return g.scratch->failed ? CX_FAILED : outcome;
}

bool cx_alpha_first_choice(const cx_alphametic *puzzle, const uint64_t *domains,
                           cx_decision *choice, cx_context *context)
{
    cx_budget budget = cx_budget_start(NULL);
    general g = {.scratch = context->scratch, .cpu = context->cpu, .budget = &budget};
    cx_outcome outcome =
        set_up(&g, puzzle, domains) ? cx_domain_settle(g.solver, &budget) : CX_FAILED;
    int variable = outcome == CX_ENOUGH ? choose(&g, cx_domain_values(g.solver)) : -1;
    *choice = (cx_decision){0, 0};
    if (variable >= 0)
        *choice = (cx_decision){(uint32_t)variable, cx_domain_values(g.solver)[variable]};
    return outcome != CX_FAILED && !g.scratch->failed;
}
