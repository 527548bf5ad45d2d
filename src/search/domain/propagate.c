/* Draws the consequences of the facts on the trail, and takes them back. */
#include "search/domain/state.h"

enum {
    WORK_PER_FACT = 6
};

/* A true atom makes the others of its groups false. */
static bool exclude_rivals(cx_domain_solver *solver, cx_literal literal)
{
    const uint32_t *starts = &solver->seats.starts[cx_atom_of(literal)];
    cx_reason reason = {CX_BY_RIVAL, cx_opposite(literal)};
    for (uint32_t i = starts[0], end = starts[1]; i < end; i++) {
        uint32_t seat = solver->seats.items[i];
        uint32_t group = cx_seat_group(seat);
        const cx_literal *by_bit = solver->members.items + solver->groups[group].by_bit;
        for (uint64_t rivals = solver->live[group] & ~cx_seat_bit(seat); rivals;
             rivals &= rivals - 1) {
            cx_literal denial = cx_opposite(by_bit[cx_bits_first(rivals)]);
            if (solver->truth[denial] == 0) {
                cx_domain_note(solver, denial, reason);
            } else if (solver->truth[denial] < 0) {
                solver->conflict = reason;
                solver->clashing = denial;
                return false;
            }
        }
    }
    return true;
}

/* A false atom leaves its groups, and the last one left in an exact group is true. */
static bool leave_groups(cx_domain_solver *solver, uint32_t atom)
{
    const uint32_t *starts = &solver->seats.starts[atom];
    for (uint32_t i = starts[0], end = starts[1]; i < end; i++) {
        uint32_t seat = solver->seats.items[i];
        uint32_t group = cx_seat_group(seat);
        uint64_t live = solver->live[group] &= ~cx_seat_bit(seat);
        if (cx_bits_several(live) || !solver->groups[group].exact)
            continue;
        cx_literal last = live ? cx_group_literal(solver, group, cx_bits_first(live)) : 0;
        if (!live || solver->truth[last] < 0) {
            solver->conflict = (cx_reason){CX_BY_GROUP, group};
            return false;
        }
        if (solver->truth[last] == 0)
            cx_domain_note(solver, last, (cx_reason){CX_BY_GROUP, group});
    }
    return true;
}

static void wake_readers(cx_domain_solver *solver, uint32_t variable)
{
    const cx_list_table *readers = &solver->readers;
    for (uint32_t i = readers->starts[variable]; i < readers->starts[variable + 1]; i++)
        cx_bitset_add(solver->due, readers->items[i]);
}

static bool propagate_facts(cx_domain_solver *solver)
{
    while (solver->propagated < solver->trail_count) {
        cx_literal literal = solver->trail[solver->propagated++];
        solver->work += WORK_PER_FACT;
        if (!cx_is_denial(literal)) {
            if (!exclude_rivals(solver, literal))
                return false;
        } else {
            if (!leave_groups(solver, cx_atom_of(literal)))
                return false;
            if (solver->propagator_count > 0)
                wake_readers(solver, cx_variable_of(solver, cx_atom_of(literal)));
        }
        if (solver->learning && solver->watches[cx_opposite(literal)].count > 0 &&
            !cx_clauses_propagate(solver, cx_opposite(literal)))
            return false;
    }
    return true;
}

static bool take_due_propagator(cx_domain_solver *solver)
{
    for (size_t word = 0; word < cx_bitset_words(solver->propagator_count); word++) {
        if (solver->due[word]) {
            solver->running = (uint32_t)(word * 64) + (uint32_t)cx_bits_first(solver->due[word]);
            cx_bitset_remove(solver->due, solver->running);
            return true;
        }
    }
    return false;
}

bool cx_domain_propagate(cx_domain_solver *solver, cx_budget *budget)
{
    for (;;) {
        bool consistent = propagate_facts(solver);
        uint64_t work = solver->work / 8;
        solver->work %= 8;
        if (!cx_budget_spend(budget, work) || !consistent)
            return false;
        if (!take_due_propagator(solver))
            return true;
        const cx_propagator *propagator = &solver->propagators[solver->running];
        solver->work += 8 * (uint64_t)propagator->cost + 1;
        if (!propagator->propagate(propagator->state, solver)) {
            solver->conflict = (cx_reason){CX_BY_PROPAGATOR, solver->running};
            return false;
        }
    }
}

bool cx_domain_keep(cx_domain_solver *solver, int variable, uint64_t values)
{
    uint64_t domain = solver->live[variable];
    if (!(domain & values))
        return false;
    solver->live[variable] = domain & values;
    for (uint64_t removed = domain & ~values; removed; removed &= removed - 1) {
        cx_literal literal = cx_group_literal(solver, (uint32_t)variable, cx_bits_first(removed));
        cx_domain_note(solver, cx_opposite(literal),
                       (cx_reason){CX_BY_PROPAGATOR, solver->running});
    }
    return true;
}

static void rejoin_groups(cx_domain_solver *solver, uint32_t atom)
{
    const uint32_t *starts = &solver->seats.starts[atom];
    for (uint32_t i = starts[0], end = starts[1]; i < end; i++) {
        uint32_t seat = solver->seats.items[i];
        solver->live[cx_seat_group(seat)] |= cx_seat_bit(seat);
    }
}

void cx_domain_undo(cx_domain_solver *solver, uint32_t level)
{
    if (level >= solver->level)
        return;
    uint32_t start = solver->levels[level + 1].start;
    for (uint32_t i = start; i < solver->trail_count; i++) {
        cx_literal literal = solver->trail[i];
        uint32_t atom = cx_atom_of(literal);
        solver->truth[literal] = solver->truth[cx_opposite(literal)] = 0;
        if (cx_is_denial(literal))
            rejoin_groups(solver, atom);
        if (solver->learning) {
            solver->order.likely[atom] = !cx_is_denial(literal);
            if (solver->order.heap_index[atom] == CX_NO_ATOM)
                cx_order_insert(&solver->order, atom);
        }
    }
    solver->trail_count = solver->propagated = start;
    solver->level = level;
    /* No propagator was due when the guess was made. */
    for (size_t word = 0; word < cx_bitset_words(solver->propagator_count); word++)
        solver->due[word] = 0;
}
