/* Draws the consequences of the facts on the trail, and takes them back. */
#include "search/domain/state.h"

enum {
    WORK_PER_FACT = 6
};

/* ---- A true atom makes the others of its groups false ---- */

/* Made when an atom is first true, as many never are. Those that are false for good are left out.
 */
static bool list_rivals(cx_domain_solver *solver, uint32_t atom)
{
    cx_list *found = &solver->explanation;
    found->count = 0;
    solver->marks[atom] = 1;
    for (uint32_t i = solver->seats.starts[atom]; i < solver->seats.starts[atom + 1]; i++) {
        cx_literals members = cx_group_members(solver, solver->seats.items[i]);
        for (uint32_t j = 0; j < members.count; j++) {
            uint32_t rival = cx_atom_of(members.items[j]);
            bool gone = (solver->truth[members.items[j]] < 0) & (solver->facts[rival].level == 0);
            found->items[found->count] = cx_opposite(members.items[j]);
            found->count += !(gone | solver->marks[rival]);
            solver->marks[rival] = !gone;
        }
    }
    solver->marks[atom] = 0;
    for (uint32_t i = 0; i < found->count; i++)
        solver->marks[cx_atom_of(found->items[i])] = 0;
    cx_literal *copy =
        cx_arena_copy(solver->arena, found->items, (found->count + 1) * sizeof *copy);
    solver->rivals[atom] = (cx_literals){copy, found->count};
    solver->failed |= !copy;
    return copy != NULL;
}

static void note_clash(cx_domain_solver *solver, cx_reason reason, const cx_literal *denial)
{
    while (solver->truth[*denial] >= 0)
        denial++;
    solver->conflict = reason;
    solver->clashing = *denial;
}

static bool exclude_rivals(cx_domain_solver *solver, cx_literal literal)
{
    const cx_literals *rivals = &solver->rivals[cx_atom_of(literal)];
    if (CX_UNLIKELY(!rivals->items) && !list_rivals(solver, cx_atom_of(literal)))
        return false;
    cx_fact fact = {{CX_BY_RIVAL, cx_opposite(literal)}, solver->level, solver->trail_count};
    int8_t *truth = solver->truth, known = 0;
    cx_literal *trail = solver->trail;
    uint32_t count = solver->trail_count;

    /* No branch could be predicted here, so each is written, and stays only if it is news. */
    for (const cx_literal *denial = rivals->items, *end = denial + rivals->count; denial < end;
         denial++) {
        int8_t state = truth[*denial];
        trail[count] = *denial;
        count += state == 0;
        known |= state;
    }
    if (CX_UNLIKELY(known < 0)) {
        note_clash(solver, fact.reason, rivals->items);
        return false;
    }
    solver->trail_count = count;
    for (cx_fact *facts = solver->facts; fact.position < count; fact.position++) {
        uint32_t atom = cx_atom_of(trail[fact.position]);
        facts[atom] = fact;
        memcpy(&truth[cx_assert(atom)], (const int8_t[]){-1, 1}, 2);
    }
    return true;
}

/* ---- The last atom of an exact group is true ---- */

CX_INLINE uint32_t change_of_tally(cx_literal literal)
{
    return cx_is_denial(literal) ? -cx_tally_of(cx_atom_of(literal)) : CX_NEEDS_NO_ATOM;
}

/* Returns the new end of the list of lonely groups. */
CX_INLINE uint32_t *count_fact(cx_list_table seats, uint32_t *tallies, cx_literal literal,
                               uint32_t *lonely)
{
    const uint32_t *starts = &seats.starts[cx_atom_of(literal)];
    uint32_t change = change_of_tally(literal);
    for (const uint32_t *seat = seats.items + starts[0], *end = seats.items + starts[1]; seat < end;
         seat++) {
        uint32_t group = *seat;
        uint32_t tally = tallies[group] += change;
        *lonely = group;
        lonely += cx_tally_count(tally) < 2;
    }
    return lonely;
}

/* Every fact on the trail must have been counted. */
static bool settle_lonely_groups(cx_domain_solver *solver, const uint32_t *end)
{
    for (const uint32_t *group = solver->lonely; group < end; group++) {
        uint32_t tally = solver->tallies[*group];
        cx_literal last = cx_assert(cx_tally_atom(tally));
        if (CX_UNLIKELY(cx_tally_count(tally) == 0)) {
            solver->conflict = (cx_reason){CX_BY_GROUP, *group};
            return false;
        }
        if (cx_tally_count(tally) == 1 && solver->truth[last] == 0)
            cx_domain_note(solver, last, (cx_reason){CX_BY_GROUP, *group});
    }
    return true;
}

/* ---- Propagation ---- */

static void narrow_domain(cx_domain_solver *solver, uint32_t atom)
{
    const cx_list_table *readers = &solver->readers;
    uint32_t variable = cx_variable_of(solver, atom);
    solver->domains[variable] &= ~cx_value_of(solver, atom);
    for (uint32_t i = readers->starts[variable]; i < readers->starts[variable + 1]; i++)
        cx_bitset_add(solver->due, readers->items[i]);
}

static bool propagate_facts(cx_domain_solver *solver)
{
    const cx_list_table seats = solver->seats;
    const cx_list *watches = solver->watches;
    const bool narrows_domains = !solver->domains_wait;
    uint32_t *tallies = solver->tallies, *lonely = solver->lonely;
    uint32_t next = solver->propagated;
    bool consistent = true;
    while (consistent && next < solver->trail_count) {
        cx_literal literal = solver->trail[next++];
        uint32_t atom = cx_atom_of(literal);
        lonely = count_fact(seats, tallies, literal, lonely);
        if (!cx_is_denial(literal)) {
            if (!narrows_domains)
                solver->domains[cx_variable_of(solver, atom)] = cx_value_of(solver, atom);
            consistent = exclude_rivals(solver, literal);
        } else if (narrows_domains) {
            narrow_domain(solver, atom);
        }
        if (watches && watches[cx_opposite(literal)].count > 0 && consistent)
            consistent = cx_clauses_propagate(solver, cx_opposite(literal));
        if (next == solver->trail_count && consistent) {
            consistent = settle_lonely_groups(solver, lonely);
            lonely = solver->lonely;
        }
    }
    solver->work += WORK_PER_FACT * (uint64_t)(next - solver->propagated);
    solver->propagated = next;
    return consistent;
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
    uint64_t domain = solver->domains[variable];
    if (!(domain & values))
        return false;
    solver->domains[variable] = domain & values;
    for (uint64_t removed = domain & ~values; removed; removed &= removed - 1) {
        cx_literal literal = cx_value_literal(solver, (uint32_t)variable, cx_bits_first(removed));
        cx_domain_note(solver, cx_opposite(literal),
                       (cx_reason){CX_BY_PROPAGATOR, solver->running});
    }
    return true;
}

/* ---- Going back ---- */

static void uncount_facts(const cx_domain_solver *solver, uint32_t start)
{
    const cx_list_table seats = solver->seats;
    uint32_t *tallies = solver->tallies;
    for (uint32_t i = start, count = solver->propagated; i < count; i++) {
        const uint32_t *starts = &seats.starts[cx_atom_of(solver->trail[i])];
        uint32_t change = change_of_tally(solver->trail[i]);
        for (const uint32_t *seat = seats.items + starts[0], *end = seats.items + starts[1];
             seat < end; seat++)
            tallies[*seat] -= change;
    }
}

static void widen_domains(const cx_domain_solver *solver, uint32_t start)
{
    for (uint32_t i = start; i < solver->trail_count; i++) {
        uint32_t atom = cx_atom_of(solver->trail[i]);
        solver->domains[cx_variable_of(solver, atom)] |= cx_value_of(solver, atom);
    }
}

static void forget_facts(cx_domain_solver *solver, uint32_t start)
{
    int8_t *truth = solver->truth;
    const uint32_t *heap_index = solver->order.heap_index;
    for (const cx_literal *fact = solver->trail + start, *end = solver->trail + solver->trail_count;
         fact < end; fact++) {
        uint32_t atom = cx_atom_of(*fact);
        memset(&truth[cx_assert(atom)], 0, 2);
        if (heap_index && heap_index[atom] == CX_NO_ATOM)
            cx_order_insert(&solver->order, atom);
    }
}

void cx_domain_undo(cx_domain_solver *solver, uint32_t level)
{
    if (level >= solver->level)
        return;
    uint32_t start = solver->levels[level + 1].start;
    uncount_facts(solver, start);
    if (!solver->domains_wait)
        widen_domains(solver, start);
    forget_facts(solver, start);
    solver->trail_count = solver->propagated = start;
    solver->level = level;
    /* No propagator was due when the guess was made. */
    for (size_t word = 0; word < cx_bitset_words(solver->propagator_count); word++)
        solver->due[word] = 0;
}
