/* Unit propagation over groups, clauses and propagators; and backtracking. */
#include "search/domain/state.h"

enum {
    WORK_PER_LITERAL = 6
};

/* ---- A true atom makes the others of its groups false ---- */

/* Made when an atom is first true, as many never are. It leaves out those false for good. */
static bool list_rivals(cx_domain_solver *solver, uint32_t atom)
{
    const cx_index_table occurrences = solver->occurrences;
    const cx_assignment *assignments = solver->assignments;
    const int8_t *truth = solver->truth;
    cx_literal *found = solver->explanation.items;
    uint8_t *marks = solver->marks;
    uint32_t count = 0;
    marks[atom] = 1;
    for (uint32_t i = occurrences.starts[atom]; i < occurrences.starts[atom + 1]; i++) {
        cx_literals members = cx_group_members(solver, occurrences.items[i]);
        for (uint32_t j = 0; j < members.count; j++) {
            uint32_t rival = cx_atom_of(members.items[j]);
            bool stays = (truth[members.items[j]] >= 0) | (assignments[rival].level > 0);
            found[count] = cx_negation(members.items[j]);
            count += stays & !marks[rival];
            marks[rival] = stays;
        }
    }
    marks[atom] = 0;
    for (uint32_t i = 0; i < count; i++)
        marks[cx_atom_of(found[i])] = 0;
    cx_literal *copy = cx_arena_copy(solver->arena, found, count * sizeof *copy);
    solver->rivals[atom] = (cx_literals){copy, count};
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

/* These return the new number of unit groups. */
CX_INLINE size_t count_in_group(uint32_t *tallies, uint32_t group, uint32_t change,
                                uint32_t *unit_groups, size_t units)
{
    unit_groups[units] = group;
    return units + (cx_tally_count(tallies[group] += change) < 2);
}

/* Most atoms are in four groups: a cell, a row, a column and a box. */
CX_INLINE size_t count_atom(cx_index_table occurrences, uint32_t *tallies, uint32_t atom,
                            uint32_t change, uint32_t *unit_groups, size_t units)
{
    size_t next = occurrences.starts[atom], end = occurrences.starts[atom + (size_t)1];
    if (next + 4 <= end) {
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++)
            units = count_in_group(tallies, occurrences.items[next++], change, unit_groups, units);
    }
    while (next < end)
        units = count_in_group(tallies, occurrences.items[next++], change, unit_groups, units);
    return units;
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
    size_t variable = cx_variable_of(solver, atom),
           words = cx_bitset_words(solver->propagator_count);
    solver->domains[variable] &= ~cx_value_of(solver, atom);
    for (size_t word = 0; word < words; word++)
        solver->due[word] |= solver->subscribers[variable * words + word];
}

/*
 * Adds the trail from `start` to `propagated` to the tallies, or with a `sign` of -1 takes it out.
 * Returns the end of the unit groups.
 */
CX_INLINE uint32_t *count_literals(const cx_domain_solver *solver, uint32_t start, int sign)
{
    const cx_index_table occurrences = solver->occurrences;
    uint32_t *tallies = solver->tallies, *unit_groups = solver->unit_groups;
    size_t units = 0;
    for (const cx_literal *next = solver->trail + start, *end = solver->trail + solver->propagated;
         next < end; next++) {
        uint32_t atom = cx_atom_of(*next);
        uint32_t change =
            CX_NEEDS_NO_ATOM - cx_is_negative(*next) * (CX_NEEDS_NO_ATOM + cx_tally_of(atom));
        units = count_atom(occurrences, tallies, atom, change * (uint32_t)sign, unit_groups, units);
    }
    return unit_groups + units;
}

/* Follows the rivals and the clauses of each new literal, to the end of the trail. */
static bool follow_literals(cx_domain_solver *solver)
{
    const cx_index_list *watches = solver->watches;
    const cx_literal *trail = solver->trail;
    const bool narrows_domains = !solver->domains_wait;
    for (uint32_t next = solver->propagated; next < solver->trail_count; next++) {
        cx_literal literal = trail[next];
        uint32_t atom = cx_atom_of(literal);
        if (!cx_is_negative(literal)) {
            if (!narrows_domains)
                solver->domains[cx_variable_of(solver, atom)] = cx_value_of(solver, atom);
            if (!exclude_rivals(solver, literal))
                return false;
        } else if (narrows_domains) {
            narrow_domain(solver, atom);
        }
        if (watches && watches[cx_negation(literal)].count > 0 &&
            !cx_clauses_propagate(solver, cx_negation(literal)))
            return false;
    }
    return true;
}

static bool propagate_trail(cx_domain_solver *solver)
{
    for (uint32_t start; (start = solver->propagated) < solver->trail_count;) {
        bool consistent = follow_literals(solver);
        solver->work += WORK_PER_LITERAL * (uint64_t)(solver->trail_count - start);
        if (!consistent)
            return false;
        solver->propagated = solver->trail_count;
        if (!propagate_unit_groups(solver, count_literals(solver, start, 1)))
            return false;
    }
    return true;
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

static void undo_literals(const cx_domain_solver *solver, uint32_t start)
{
    count_literals(solver, start, -1);
    for (uint32_t i = start; !solver->domains_wait && i < solver->trail_count; i++) {
        uint32_t atom = cx_atom_of(solver->trail[i]);
        solver->domains[cx_variable_of(solver, atom)] |= cx_value_of(solver, atom);
    }
}

static void unassign(cx_domain_solver *solver, uint32_t start)
{
    int8_t *truth = solver->truth;
    const uint32_t *heap_index = solver->vsids.heap_index;
    for (const cx_literal *next = solver->trail + start, *end = solver->trail + solver->trail_count;
         next < end; next++) {
        uint32_t atom = cx_atom_of(*next);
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
    if (level < CX_SNAPSHOTS)
        memcpy(solver->tallies, solver->snapshots + level * solver->snapshot_size,
               solver->snapshot_size);
    else
        undo_literals(solver, start);
    unassign(solver, start);
    solver->trail_count = solver->propagated = start;
    solver->level = level;
    /* No propagator was due when the decision was made. */
    for (size_t word = 0; word < cx_bitset_words(solver->propagator_count); word++)
        solver->due[word] = 0;
}
