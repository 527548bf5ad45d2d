/* Unit propagation over groups, clauses and propagators; and backtracking. */
#include "search/domain/state.h"

enum {
    WORK_PER_LITERAL = 6
};

/* ---- A true atom makes the others of its groups false ---- */

/* Made when an atom is first true, as many never are. Those that are false for good are left out.
 */
static bool list_rivals(cx_domain_solver *solver, uint32_t atom)
{
    cx_index_list *found = &solver->explanation;
    found->count = 0;
    solver->marks[atom] = 1;
    for (uint32_t i = solver->occurrences.starts[atom]; i < solver->occurrences.starts[atom + 1];
         i++) {
        cx_literals members = cx_group_members(solver, solver->occurrences.items[i]);
        for (uint32_t j = 0; j < members.count; j++) {
            uint32_t rival = cx_atom_of(members.items[j]);
            bool gone =
                (solver->truth[members.items[j]] < 0) & (solver->assignments[rival].level == 0);
            found->items[found->count] = cx_negation(members.items[j]);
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

static void record_conflict(cx_domain_solver *solver, cx_reason reason, const cx_literal *negative)
{
    while (solver->truth[*negative] >= 0)
        negative++;
    solver->conflict = reason;
    solver->clashing = *negative;
}

static bool exclude_rivals(cx_domain_solver *solver, cx_literal literal)
{
    const cx_literals *rivals = &solver->rivals[cx_atom_of(literal)];
    if (CX_UNLIKELY(!rivals->items) && !list_rivals(solver, cx_atom_of(literal)))
        return false;
    cx_assignment assignment = {
        {CX_BY_RIVAL, cx_negation(literal)}, solver->level, solver->trail_count};
    int8_t *truth = solver->truth, known = 0;
    cx_literal *trail = solver->trail;
    uint32_t count = solver->trail_count;

    /* No branch could be predicted here, so each is written, and stays only if it is news. */
    for (const cx_literal *negative = rivals->items, *end = negative + rivals->count;
         negative < end; negative++) {
        int8_t state = truth[*negative];
        trail[count] = *negative;
        count += state == 0;
        known |= state;
    }
    if (CX_UNLIKELY(known < 0)) {
        record_conflict(solver, assignment.reason, rivals->items);
        return false;
    }
    solver->trail_count = count;
    for (cx_assignment *assignments = solver->assignments; assignment.position < count;
         assignment.position++) {
        uint32_t atom = cx_atom_of(trail[assignment.position]);
        assignments[atom] = assignment;
        memcpy(&truth[cx_positive(atom)], (const int8_t[]){-1, 1}, 2);
    }
    return true;
}

/* ---- The last atom of an exact group is true ---- */

CX_INLINE uint32_t change_of_tally(cx_literal literal)
{
    return cx_is_negative(literal) ? -cx_tally_of(cx_atom_of(literal)) : CX_NEEDS_NO_ATOM;
}

/* Returns the new end of the list of unit groups. */
CX_INLINE uint32_t *count_literal(cx_index_table occurrences, uint32_t *tallies, cx_literal literal,
                                  uint32_t *unit_groups)
{
    const uint32_t *starts = &occurrences.starts[cx_atom_of(literal)];
    uint32_t change = change_of_tally(literal);
    for (const uint32_t *occurrence = occurrences.items + starts[0],
                        *end = occurrences.items + starts[1];
         occurrence < end; occurrence++) {
        uint32_t group = *occurrence;
        uint32_t tally = tallies[group] += change;
        *unit_groups = group;
        unit_groups += cx_tally_count(tally) < 2;
    }
    return unit_groups;
}

/* Every literal on the trail must have been counted. */
static bool propagate_unit_groups(cx_domain_solver *solver, const uint32_t *end)
{
    for (const uint32_t *group = solver->unit_groups; group < end; group++) {
        uint32_t tally = solver->tallies[*group];
        cx_literal last = cx_positive(cx_tally_atom(tally));
        if (CX_UNLIKELY(cx_tally_count(tally) == 0)) {
            solver->conflict = (cx_reason){CX_BY_GROUP, *group};
            return false;
        }
        if (cx_tally_count(tally) == 1 && solver->truth[last] == 0)
            cx_domain_assign(solver, last, (cx_reason){CX_BY_GROUP, *group});
    }
    return true;
}

/* ---- Propagation ---- */

static void narrow_domain(cx_domain_solver *solver, uint32_t atom)
{
    const cx_index_table *subscribers = &solver->subscribers;
    uint32_t variable = cx_variable_of(solver, atom);
    solver->domains[variable] &= ~cx_value_of(solver, atom);
    for (uint32_t i = subscribers->starts[variable]; i < subscribers->starts[variable + 1]; i++)
        cx_bitset_add(solver->due, subscribers->items[i]);
}

static bool propagate_trail(cx_domain_solver *solver)
{
    const cx_index_table occurrences = solver->occurrences;
    const cx_index_list *watches = solver->watches;
    const bool narrows_domains = !solver->domains_wait;
    uint32_t *tallies = solver->tallies, *unit_groups = solver->unit_groups;
    uint32_t next = solver->propagated;
    bool consistent = true;
    while (consistent && next < solver->trail_count) {
        cx_literal literal = solver->trail[next++];
        uint32_t atom = cx_atom_of(literal);
        unit_groups = count_literal(occurrences, tallies, literal, unit_groups);
        if (!cx_is_negative(literal)) {
            if (!narrows_domains)
                solver->domains[cx_variable_of(solver, atom)] = cx_value_of(solver, atom);
            consistent = exclude_rivals(solver, literal);
        } else if (narrows_domains) {
            narrow_domain(solver, atom);
        }
        if (watches && watches[cx_negation(literal)].count > 0 && consistent)
            consistent = cx_clauses_propagate(solver, cx_negation(literal));
        if (next == solver->trail_count && consistent) {
            consistent = propagate_unit_groups(solver, unit_groups);
            unit_groups = solver->unit_groups;
        }
    }
    solver->work += WORK_PER_LITERAL * (uint64_t)(next - solver->propagated);
    solver->propagated = next;
    return consistent;
}

static bool take_due_propagator(cx_domain_solver *solver, uint32_t *number)
{
    for (size_t word = 0; word < cx_bitset_words(solver->propagator_count); word++) {
        if (solver->due[word]) {
            *number = (uint32_t)(word * 64) + (uint32_t)cx_bits_first(solver->due[word]);
            cx_bitset_remove(solver->due, *number);
            return true;
        }
    }
    return false;
}

static bool run_propagator(cx_domain_solver *solver, uint32_t number)
{
    const cx_propagator *propagator = &solver->propagators[number];
    const int *variables = propagator->variables, count = propagator->variable_count;
    uint64_t *domains = solver->domains, *scope = solver->scope;
    solver->work += 8 * (uint64_t)propagator->cost + 1;
    for (int i = 0; i < count; i++)
        scope[i] = domains[variables[i]];
    if (!propagator->narrow(propagator->state, scope))
        return false;
    for (int i = 0; i < count; i++) {
        uint64_t removed = domains[variables[i]] & ~scope[i];
        if (removed == domains[variables[i]])
            return false;
        for (domains[variables[i]] ^= removed; removed; removed &= removed - 1) {
            cx_literal literal =
                cx_value_literal(solver, (uint32_t)variables[i], cx_bits_first(removed));
            cx_domain_assign(solver, cx_negation(literal), (cx_reason){CX_BY_PROPAGATOR, number});
        }
    }
    return true;
}

bool cx_domain_propagate(cx_domain_solver *solver, cx_budget *budget)
{
    for (;;) {
        bool consistent = propagate_trail(solver);
        uint64_t work = solver->work / 8;
        solver->work %= 8;
        if (!cx_budget_spend(budget, work) || !consistent)
            return false;
        uint32_t due;
        if (!take_due_propagator(solver, &due))
            return true;
        if (!run_propagator(solver, due)) {
            solver->conflict = (cx_reason){CX_BY_PROPAGATOR, due};
            return false;
        }
    }
}

/* ---- Going back ---- */

static void uncount_literals(const cx_domain_solver *solver, uint32_t start)
{
    const cx_index_table occurrences = solver->occurrences;
    uint32_t *tallies = solver->tallies;
    for (uint32_t i = start, count = solver->propagated; i < count; i++) {
        const uint32_t *starts = &occurrences.starts[cx_atom_of(solver->trail[i])];
        uint32_t change = change_of_tally(solver->trail[i]);
        for (const uint32_t *occurrence = occurrences.items + starts[0],
                            *end = occurrences.items + starts[1];
             occurrence < end; occurrence++)
            tallies[*occurrence] -= change;
    }
}

static void widen_domains(const cx_domain_solver *solver, uint32_t start)
{
    for (uint32_t i = start; i < solver->trail_count; i++) {
        uint32_t atom = cx_atom_of(solver->trail[i]);
        solver->domains[cx_variable_of(solver, atom)] |= cx_value_of(solver, atom);
    }
}

static void unassign(cx_domain_solver *solver, uint32_t start)
{
    int8_t *truth = solver->truth;
    const uint32_t *heap_index = solver->vsids.heap_index;
    for (const cx_literal *assignment = solver->trail + start,
                          *end = solver->trail + solver->trail_count;
         assignment < end; assignment++) {
        uint32_t atom = cx_atom_of(*assignment);
        memset(&truth[cx_positive(atom)], 0, 2);
        if (heap_index && heap_index[atom] == CX_NO_ATOM)
            cx_vsids_insert(&solver->vsids, atom);
    }
}

void cx_domain_backtrack(cx_domain_solver *solver, uint32_t level)
{
    if (level >= solver->level)
        return;
    uint32_t start = solver->levels[level + 1].start;
    uncount_literals(solver, start);
    if (!solver->domains_wait)
        widen_domains(solver, start);
    unassign(solver, start);
    solver->trail_count = solver->propagated = start;
    solver->level = level;
    /* No propagator was due when the decision was made. */
    for (size_t word = 0; word < cx_bitset_words(solver->propagator_count); word++)
        solver->due[word] = 0;
}
