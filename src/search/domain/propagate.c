/* Draws the consequences of the facts on the trail, and takes them back. */
#include "search/domain/state.h"

enum {
    WORK_PER_FACT = 6
};

/*
 * These three loops are most of a search. What they test cannot be predicted, so they write without
 * asking, and then either move on or let the next write replace it.
 */

/* A true atom makes the others of its groups false. */
static bool exclude_rivals(cx_domain_solver *solver, cx_literal literal)
{
    const uint32_t *seat = solver->seats.items + solver->seats.starts[cx_atom_of(literal)];
    const uint32_t *end = solver->seats.items + solver->seats.starts[cx_atom_of(literal) + 1];
    cx_fact fact = {{CX_BY_RIVAL, cx_opposite(literal)}, solver->level, solver->trail_count};
    int8_t *truth = solver->truth;
    cx_literal *trail = solver->trail;
    uint32_t count = solver->trail_count;
    for (; seat < end; seat++) {
        uint32_t group = cx_seat_group(*seat);
        const cx_literal *by_bit = solver->members.items + solver->groups[group].by_bit;
        for (uint64_t left = solver->live[group] & ~cx_seat_bit(*seat); left; left &= left - 1) {
            cx_literal rival = by_bit[cx_bits_first(left)];
            int8_t known = truth[rival];
            if (CX_UNLIKELY(known > 0)) {
                solver->conflict = fact.reason;
                solver->clashing = cx_opposite(rival);
                end = seat;
                break;
            }
            memcpy(&truth[rival], (const int8_t[]){-1, 1}, 2);
            trail[count] = cx_opposite(rival);
            count += (uint32_t)(1 + known);
        }
    }
    for (; fact.position < count; fact.position++)
        solver->facts[cx_atom_of(trail[fact.position])] = fact;
    solver->trail_count = count;
    return seat == end;
}

/* A false atom leaves its groups, and those that have one atom left, or none, become lonely. */
static void leave_groups(cx_domain_solver *solver, uint32_t atom)
{
    const uint32_t *seat = solver->seats.items + solver->seats.starts[atom];
    const uint32_t *end = solver->seats.items + solver->seats.starts[atom + 1];
    uint64_t *live = solver->live;
    uint32_t *lonely = solver->lonely.items, count = solver->lonely.count;
    for (; seat < end; seat++) {
        uint32_t group = cx_seat_group(*seat);
        uint64_t left = live[group] &= ~cx_seat_bit(*seat);
        lonely[count] = group;
        count += !cx_bits_several(left);
    }
    solver->lonely.count = count;
}

/* The last atom of an exact group is true. Every denial on the trail must have left its groups. */
static bool settle_lonely_groups(cx_domain_solver *solver)
{
    uint32_t *lonely = solver->lonely.items, open = 0;
    for (uint32_t i = 0, count = solver->lonely.count; i < count; i++) {
        uint32_t group = lonely[i];
        uint64_t live = solver->live[group];
        if (!solver->groups[group].exact)
            continue;
        if (CX_UNLIKELY(!live)) {
            solver->conflict = (cx_reason){CX_BY_GROUP, group};
            return false;
        }
        lonely[open] = group;
        open += solver->truth[cx_group_literal(solver, group, cx_bits_first(live))] == 0;
    }
    solver->lonely.count = 0;
    for (uint32_t i = 0; i < open; i++) {
        cx_literal last = cx_group_literal(solver, lonely[i], cx_bits_first(solver->live[lonely[i]]));
        if (solver->truth[last] == 0)
            cx_domain_note(solver, last, (cx_reason){CX_BY_GROUP, lonely[i]});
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
            leave_groups(solver, cx_atom_of(literal));
            if (solver->propagator_count > 0)
                wake_readers(solver, cx_variable_of(solver, cx_atom_of(literal)));
        }
        if (solver->learning && solver->watches[cx_opposite(literal)].count > 0 &&
            !cx_clauses_propagate(solver, cx_opposite(literal)))
            return false;
        if (solver->propagated == solver->trail_count && !settle_lonely_groups(solver))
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

CX_INLINE void rejoin_groups(const cx_domain_solver *solver, uint32_t atom)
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
    const cx_domain_solver fixed = *solver; /* so that no store is thought to move its arrays */
    for (uint32_t i = start; i < fixed.trail_count; i++) {
        uint32_t atom = cx_atom_of(fixed.trail[i]);
        memset(&fixed.truth[cx_assert(atom)], 0, 2);
        if (cx_is_denial(fixed.trail[i]))
            rejoin_groups(&fixed, atom);
        if (fixed.learning && fixed.order.heap_index[atom] == CX_NO_ATOM)
            cx_order_insert(&solver->order, atom);
    }
    solver->lonely.count = 0;
    solver->trail_count = solver->propagated = start;
    solver->level = level;
    /* No propagator was due when the guess was made. */
    for (size_t word = 0; word < cx_bitset_words(solver->propagator_count); word++)
        solver->due[word] = 0;
}
