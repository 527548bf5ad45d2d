#include "search/domain/probe.h"

#include "search/domain/state.h"

cx_outcome cx_domain_begin_probing(cx_domain_solver *solver, cx_budget *budget)
{
    cx_outcome outcome = cx_domain_settle(solver, budget);
    if (outcome != CX_ENOUGH)
        return outcome;
    const uint64_t *end = solver->domains + solver->variable_count;
    solver->snapshot_size = (size_t)((const char *)end - (const char *)solver->tallies);
    solver->snapshots = cx_arena_alloc(solver->arena, CX_SNAPSHOTS * solver->snapshot_size);
    return solver->snapshots ? CX_ENOUGH : CX_FAILED;
}

bool cx_domain_assume(cx_domain_solver *solver, int variable, int value, cx_budget *budget)
{
    if (solver->level < CX_SNAPSHOTS)
        memcpy(solver->snapshots + solver->level * solver->snapshot_size, solver->tallies,
               solver->snapshot_size);
    solver->levels[++solver->level].start = solver->trail_count;
    solver->nodes++;
    cx_domain_assign(solver, cx_value_literal(solver, (uint32_t)variable, value),
                     (cx_reason){CX_BY_DECISION, 0});
    return cx_domain_propagate(solver, budget);
}

void cx_domain_retract(cx_domain_solver *solver)
{
    cx_domain_backtrack(solver, solver->level - 1);
}
