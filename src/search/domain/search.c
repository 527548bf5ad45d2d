/*
 * Conflict-driven clause learning (CDCL): decide, propagate, and on a conflict learn a clause and
 * backjump. Without learning it is a depth-first search.
 *
 * To count each solution once, the search flips a decision when everything under it has been seen.
 * No clause records such a flip, so the deepest level that holds one is a floor: no jump or
 * restart goes below it, and a conflict on it takes back the next decision in turn. The first few
 * solutions are ruled out by a clause instead, which leaves a proof of uniqueness free to restart.
 */
#include "search/domain/sampler.h"

enum {
    SOLUTIONS_RULED_OUT_BY_CLAUSE = 4,
    CONFLICTS_BEFORE_SAMPLING = 2000,
};

typedef struct domain_search {
    cx_domain_solver *solver;
    const cx_domain_goal *goal;
    cx_budget *budget;
    uint32_t floor;
    uint64_t solutions;
    double visited; /* the share of the search that is done */
    uint64_t conflicts, restarts, next_restart;
    uint64_t reductions, next_reduction;
    cx_sampler *sampler;
    uint64_t sampled_until; /* the budget's work at the end of the sampler's last turn */
    bool sampled;           /* it has found its solution */
} domain_search;

/* ---- Deciding ---- */

int cx_domain_narrowest(const cx_domain_solver *solver)
{
    int best = -1, fewest = 65;
    for (uint32_t variable = 0; variable < solver->variable_count && fewest > 2; variable++) {
        uint64_t domain = solver->domains[variable];
        if (cx_bits_several(domain) && cx_bits_count(domain) < fewest) {
            best = (int)variable;
            fewest = cx_bits_count(domain);
        }
    }
    return best;
}

/* Some atom must be undecided. */
static cx_literal pick_decision(cx_domain_solver *solver, const cx_domain_goal *goal)
{
    if (solver->learning) {
        uint32_t atom = cx_vsids_next(solver);
        return solver->vsids.phase[atom] ? cx_positive(atom) : cx_negation(cx_positive(atom));
    }
    int variable = goal->choose ? goal->choose(goal->user, solver->domains) : -1;
    if (variable < 0) {
        variable = cx_domain_narrowest(solver);
        solver->work += solver->variable_count / 2;
    }
    return cx_value_literal(solver, (uint32_t)variable, cx_bits_first(solver->domains[variable]));
}

static void decide(cx_domain_solver *solver, cx_literal literal)
{
    assert(solver->propagated == solver->trail_count);
    int choices = cx_tally_count(solver->tallies[cx_variable_of(solver, cx_atom_of(literal))]);
    int taken = cx_is_negative(literal) ? choices - 1 : 1;
    if (solver->level < CX_SNAPSHOTS)
        memcpy(solver->snapshots + solver->level * solver->snapshot_size, solver->tallies,
               solver->snapshot_size);
    cx_decision_level *level = &solver->levels[++solver->level];
    level->start = solver->trail_count;
    level->share = level->unvisited = level[-1].unvisited * taken / choices;
    solver->nodes++;
    cx_domain_assign(solver, literal, (cx_reason){CX_BY_DECISION, 0});
}

/* ---- Going back. These return false when nothing is left to search. ---- */

static bool flip_last_decision(domain_search *run)
{
    cx_domain_solver *solver = run->solver;
    if (solver->level == 0)
        return false;
    cx_decision_level *level = &solver->levels[solver->level];
    run->budget->share = run->visited += level->unvisited;
    level[-1].unvisited -= level->share;

    cx_literal negative = cx_negation(solver->trail[level->start]);
    run->floor = solver->level - 1;
    cx_domain_backtrack(solver, run->floor);
    cx_domain_assign(solver, negative, (cx_reason){CX_BY_DECISION, 0});
    return true;
}

static uint32_t level_of(const cx_domain_solver *solver, cx_literal literal)
{
    return solver->assignments[cx_atom_of(literal)].level;
}

/* Jumps back to where the learned clause has one literal left, and makes that true. */
static void apply_learned(domain_search *run, uint32_t glue)
{
    cx_domain_solver *solver = run->solver;
    uint32_t level = solver->learned.count > 1 ? level_of(solver, solver->learned.items[1]) : 0;
    cx_domain_backtrack(solver, CX_MAX(level, run->floor));
    cx_clauses_add_learned(solver, glue);
}

static bool leave_conflict(domain_search *run)
{
    cx_domain_solver *solver = run->solver;
    if (!solver->learning || solver->level == run->floor)
        return flip_last_decision(run);

    /* A propagator may come late to a conflict that earlier levels are enough for. */
    cx_literals conflict = cx_domain_conflict(solver);
    uint32_t level = run->floor;
    for (uint32_t i = 0; i < conflict.count; i++)
        level = CX_MAX(level, level_of(solver, conflict.items[i]));
    cx_domain_backtrack(solver, level);
    if (level == run->floor)
        return flip_last_decision(run);

    run->conflicts++;
    apply_learned(run, cx_analyze_conflict(solver, conflict));
    return true;
}

static bool leave_solution(domain_search *run)
{
    cx_domain_solver *solver = run->solver;
    if (!solver->learning || solver->level == 0 || run->solutions > SOLUTIONS_RULED_OUT_BY_CLAUSE)
        return flip_last_decision(run);
    solver->learned.count = 0;
    for (uint32_t level = solver->level; level > 0; level--)
        solver->learned.items[solver->learned.count++] =
            cx_negation(solver->trail[solver->levels[level].start]);
    apply_learned(run, 0);
    return true;
}

/* ---- Restarts ---- */

/* The sequence 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 ... of Luby, Sinclair and Zuckerman, from term 1. */
static uint64_t luby(uint64_t term)
{
    while (cx_bits_several(term + 1))
        term -= cx_bit(cx_bits_last(term)) - 1;
    return (term + 1) / 2;
}

/* A long hunt for a first solution gives half its time to the sampler, which knows only groups. */
static void give_sampler_a_turn(domain_search *run)
{
    cx_domain_solver *solver = run->solver;
    cx_budget *budget = run->budget;
    if (run->conflicts < CONFLICTS_BEFORE_SAMPLING || run->solutions > 0 || run->sampled ||
        solver->level > 0 || solver->propagator_count > 0)
        return;
    if (!run->sampler)
        run->sampler = cx_sampler_new(solver, run->goal->seed);
    uint64_t searched = budget->work - run->sampled_until;
    run->sampled = run->sampler && cx_sampler_run(run->sampler, solver, run->goal->cpu, budget,
                                                  budget->work + searched);
    run->sampled_until = budget->work;
}

static void restart(domain_search *run)
{
    cx_domain_backtrack(run->solver, run->floor);
    run->next_restart = run->conflicts + 100 * luby(++run->restarts);
    if (run->conflicts >= run->next_reduction) {
        if (run->conflicts > 0)
            cx_clauses_reduce(run->solver);
        run->next_reduction = run->conflicts + 1000 + 50 * run->reductions++;
    }
    give_sampler_a_turn(run);
}

/* ---- The search ---- */

static cx_outcome explore(domain_search *run)
{
    cx_domain_solver *solver = run->solver;
    while (!solver->arena->failed) {
        if (!cx_domain_propagate(solver, run->budget)) {
            if (run->budget->stopped)
                return CX_STOPPED;
            if (!solver->arena->failed && !leave_conflict(run))
                return CX_EXHAUSTED;
        } else if (solver->arena->failed) {
            break;
        } else if (solver->trail_count == solver->atom_count) {
            for (uint32_t variable = 0; variable < solver->variable_count; variable++)
                assert(cx_bits_single(solver->domains[variable]));
            run->budget->solutions = ++run->solutions;
            if (!run->goal->found(run->goal->user, solver->domains))
                return CX_ENOUGH;
            if (!leave_solution(run))
                return CX_EXHAUSTED;
        } else if (solver->learning &&
                   run->conflicts >= CX_MIN(run->next_restart, run->next_reduction)) {
            restart(run);
        } else {
            decide(solver, pick_decision(solver, run->goal));
        }
    }
    return CX_FAILED;
}

cx_outcome cx_domain_settle(cx_domain_solver *solver, cx_budget *budget)
{
    if (solver->impossible)
        return CX_EXHAUSTED;
    if (!cx_domain_prepare(solver))
        return CX_FAILED;
    if (cx_domain_propagate(solver, budget))
        return CX_ENOUGH;
    return solver->arena->failed ? CX_FAILED : budget->stopped ? CX_STOPPED : CX_EXHAUSTED;
}

cx_outcome cx_domain_search(cx_domain_solver *solver, const cx_domain_goal *goal, cx_budget *budget)
{
    cx_outcome outcome = cx_domain_settle(solver, budget);
    if (outcome != CX_ENOUGH)
        return outcome;
    bool undecided = solver->trail_count < solver->atom_count;
    if (goal->learn && undecided && !cx_analyze_prepare(solver, goal))
        return CX_FAILED;
    solver->domains_wait = solver->learning && solver->propagator_count == 0;
    const uint64_t *end = solver->domains + (solver->domains_wait ? 0 : solver->variable_count);
    solver->snapshot_size = (size_t)((const char *)end - (const char *)solver->tallies);
    solver->snapshots = cx_arena_alloc(solver->arena, CX_SNAPSHOTS * solver->snapshot_size);
    domain_search run = {
        .solver = solver, .goal = goal, .budget = budget, .sampled_until = budget->work};
    return explore(&run);
}
