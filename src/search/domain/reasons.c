/* Spells out why a literal holds, or why there is a conflict, but only when learning asks. */
#include "search/domain/state.h"

static bool held_before(const cx_domain_solver *solver, cx_literal literal, uint32_t position)
{
    return solver->truth[literal] > 0 &&
           solver->assignments[cx_atom_of(literal)].position < position;
}

static uint64_t domain_before(const cx_domain_solver *solver, uint32_t variable, uint32_t position)
{
    uint64_t domain = solver->first_domains[variable];
    for (uint64_t values = domain; values; values &= values - 1) {
        int value = cx_bits_first(values);
        if (held_before(solver, cx_negation(cx_value_literal(solver, variable, value)), position))
            domain &= ~cx_bit(value);
    }
    return domain;
}

/* Adds the false literals that kept a variable within `domain`. */
static void blame_variable(cx_domain_solver *solver, uint32_t variable, uint64_t domain,
                           uint32_t position)
{
    cx_index_list *blamed = &solver->explanation;
    uint64_t excluded = solver->first_domains[variable] & ~domain;
    domain &= solver->first_domains[variable];
    if (excluded && cx_bits_single(domain)) {
        cx_literal settled = cx_value_literal(solver, variable, cx_bits_first(domain));
        if (held_before(solver, settled, position)) {
            blamed->items[blamed->count++] = cx_negation(settled);
            return;
        }
    }
    for (; excluded; excluded &= excluded - 1)
        blamed->items[blamed->count++] =
            cx_value_literal(solver, variable, cx_bits_first(excluded));
}

/* Why a propagator ruled out an atom or, for CX_NO_ATOM, why it failed. */
static cx_literals ask_propagator(cx_domain_solver *solver, uint32_t number, uint32_t atom)
{
    const cx_propagator *propagator = &solver->propagators[number];
    uint32_t position = solver->trail_count, own = UINT32_MAX;
    if (atom != CX_NO_ATOM) {
        position = solver->assignments[atom].position;
        own = cx_variable_of(solver, atom);
    }
    for (int i = 0; i < propagator->variable_count; i++) {
        uint32_t variable = (uint32_t)propagator->variables[i];
        solver->scope[i] =
            variable == own ? cx_value_of(solver, atom) : domain_before(solver, variable, position);
    }
    if (propagator->explain)
        propagator->explain(propagator->state, solver->scope);

    solver->explanation.count = 0;
    for (int i = 0; i < propagator->variable_count; i++) {
        uint32_t variable = (uint32_t)propagator->variables[i];
        if (variable != own)
            blame_variable(solver, variable, solver->scope[i], position);
    }
    for (uint32_t i = 0; i < solver->explanation.count; i++)
        assert(held_before(solver, cx_negation(solver->explanation.items[i]), position));
    solver->work += 8 * (uint64_t)propagator->cost;
    return (cx_literals){solver->explanation.items, solver->explanation.count};
}

static cx_literals spell_out(cx_domain_solver *solver, const cx_reason *reason, uint32_t atom)
{
    switch (reason->cause) {
    case CX_BY_RIVAL:
        return (cx_literals){&reason->detail, 1};
    case CX_BY_GROUP:
        return cx_group_members(solver, reason->detail);
    case CX_BY_CLAUSE: {
        const cx_clause *clause = cx_clause_at(solver, reason->detail);
        return (cx_literals){clause->literals, clause->size};
    }
    case CX_BY_PROPAGATOR:
        return ask_propagator(solver, reason->detail, atom);
    case CX_BY_DECISION:
        break;
    }
    return (cx_literals){NULL, 0};
}

cx_literals cx_domain_reason(cx_domain_solver *solver, uint32_t atom)
{
    return spell_out(solver, &solver->assignments[atom].reason, atom);
}

cx_literals cx_domain_conflict(cx_domain_solver *solver)
{
    if (solver->conflict.cause != CX_BY_RIVAL)
        return spell_out(solver, &solver->conflict, CX_NO_ATOM);
    solver->explanation.items[0] = solver->conflict.detail;
    solver->explanation.items[1] = solver->clashing;
    return (cx_literals){solver->explanation.items, 2};
}
