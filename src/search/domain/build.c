/* Takes in variables and constraints, and lays them out for the search. */
#include "search/domain/state.h"

void *cx_domain_array(cx_domain_solver *solver, size_t count, size_t item_size)
{
    void *array = cx_arena_array(solver->arena, CX_MAX(count, 1), item_size);
    solver->failed |= !array;
    return array;
}

/* A copy of the array with room for at least `needed` items, or NULL. */
static void *enlarge(cx_domain_solver *solver, const void *items, uint32_t *capacity,
                     uint64_t needed, size_t item_size)
{
    uint64_t larger = CX_MAX(needed + 8, 2 * (uint64_t)*capacity);
    bool fits = larger <= UINT32_MAX / item_size;
    void *copy = fits ? cx_arena_alloc(solver->arena, (size_t)larger * item_size) : NULL;
    if (!copy) {
        solver->failed = true;
        return NULL;
    }
    if (items)
        memcpy(copy, items, *capacity * item_size);
    *capacity = (uint32_t)larger;
    return copy;
}

bool cx_index_list_grow(cx_domain_solver *solver, cx_index_list *list, uint32_t extra)
{
    uint32_t *items =
        enlarge(solver, list->items, &list->capacity, (uint64_t)list->count + extra, sizeof *items);
    if (items)
        list->items = items;
    return items != NULL;
}

/* ---- Variables and constraints ---- */

static bool add_variable(cx_domain_solver *solver, uint64_t domain)
{
    uint32_t count = (uint32_t)cx_bits_count(domain);
    uint32_t span = domain ? (uint32_t)cx_bits_last(domain) + 1 : 1;
    uint32_t start = solver->members.count;
    cx_literal *by_value = cx_index_list_extend(solver, &solver->members, span + count);
    if (!by_value)
        return false;
    cx_literal *member = by_value + span;
    for (; domain; domain &= domain - 1)
        by_value[cx_bits_first(domain)] = *member++ = cx_positive(solver->atom_count++);
    solver->groups[solver->group_count++] = (cx_group){start, start + span, (uint16_t)count, true};
    solver->impossible |= count == 0;
    return true;
}

cx_domain_solver *cx_domain_new(cx_arena *arena, const uint64_t *domains, int count)
{
    cx_domain_solver *solver = CX_NEW(arena, cx_domain_solver, 1);
    if (!solver)
        return NULL;
    solver->arena = arena;
    solver->variable_count = (uint32_t)count;
    solver->first_domains = cx_domain_array(solver, (size_t)count, sizeof *domains);
    solver->groups =
        enlarge(solver, NULL, &solver->group_capacity, 4 * (uint64_t)count, sizeof(cx_group));
    if (solver->failed || !cx_index_list_grow(solver, &solver->members, 24 * (uint32_t)count))
        return NULL;
    for (int variable = 0; variable < count; variable++) {
        solver->first_domains[variable] = domains[variable];
        if (!add_variable(solver, domains[variable]))
            return NULL;
    }
    return solver;
}

static void add_group(cx_domain_solver *solver, const cx_literal *members, uint32_t count,
                      bool exact)
{
    solver->impossible |= exact && count == 0;
    if (count < (exact ? 1 : 2))
        return;
    if (solver->group_count == solver->group_capacity) {
        cx_group *groups = enlarge(solver, solver->groups, &solver->group_capacity,
                                   solver->group_count + 1, sizeof *groups);
        if (!groups)
            return;
        solver->groups = groups;
    }
    uint32_t start = solver->members.count;
    cx_literal *room = cx_index_list_extend(solver, &solver->members, count);
    if (!room)
        return;
    memcpy(room, members, count * sizeof *members);
    solver->groups[solver->group_count++] = (cx_group){start, start, (uint16_t)count, exact};
}

void cx_domain_all_different(cx_domain_solver *solver, const int *variables, int count)
{
    assert(count <= 64);
    cx_literal takers[64][64];
    uint32_t taker_count[64] = {0};
    uint64_t values = 0;
    for (int i = 0; i < count; i++) {
        uint64_t domain = solver->first_domains[variables[i]];
        for (values |= domain; domain; domain &= domain - 1) {
            int value = cx_bits_first(domain);
            takers[value][taker_count[value]++] =
                cx_value_literal(solver, (uint32_t)variables[i], value);
        }
    }
    int spare = cx_bits_count(values) - count;
    solver->impossible |= spare < 0;
    for (; values; values &= values - 1) {
        int value = cx_bits_first(values);
        add_group(solver, takers[value], taker_count[value], spare == 0);
    }
}

void cx_domain_add_propagator(cx_domain_solver *solver, const cx_propagator *propagator)
{
    if (solver->propagator_count == solver->propagator_capacity) {
        cx_propagator *larger = enlarge(solver, solver->propagators, &solver->propagator_capacity,
                                        solver->propagator_count + 1, sizeof *larger);
        if (!larger)
            return;
        solver->propagators = larger;
    }
    int *variables = cx_domain_array(solver, (size_t)propagator->variable_count, sizeof(int));
    if (!variables)
        return;
    for (int i = 0; i < propagator->variable_count; i++)
        variables[i] = propagator->variables[i];
    solver->propagators[solver->propagator_count] = *propagator;
    solver->propagators[solver->propagator_count++].variables = variables;
}

/* ---- Laying out ---- */

/* Turns a count for each key into the end of its list, so that filling backwards gives starts. */
static bool allot(cx_domain_solver *solver, cx_index_table *table, uint32_t keys)
{
    for (uint32_t key = 1; key <= keys; key++)
        table->starts[key] += table->starts[key - 1];
    table->items = cx_domain_array(solver, table->starts[keys], sizeof *table->items);
    return table->items != NULL;
}

static bool list_occurrences(cx_domain_solver *solver)
{
    cx_index_table *occurrences = &solver->occurrences;
    for (uint32_t group = 0; group < solver->group_count; group++) {
        cx_literals members = cx_group_members(solver, group);
        uint32_t tally = solver->groups[group].exact ? 0 : CX_NEEDS_NO_ATOM;
        for (uint32_t i = 0; i < members.count; i++) {
            occurrences->starts[cx_atom_of(members.items[i])]++;
            tally += cx_tally_of(cx_atom_of(members.items[i]));
        }
        solver->tallies[group] = tally;
    }
    if (!allot(solver, occurrences, solver->atom_count))
        return false;
    for (uint32_t group = solver->group_count; group-- > 0;) {
        cx_literals members = cx_group_members(solver, group);
        for (uint32_t i = 0; i < members.count; i++)
            occurrences->items[--occurrences->starts[cx_atom_of(members.items[i])]] = group;
    }
    solver->unit_groups =
        cx_domain_array(solver, 2 * (size_t)solver->group_count + 1, sizeof(uint32_t));
    return solver->unit_groups != NULL;
}

static void start_domains(cx_domain_solver *solver)
{
    uint8_t *value = solver->values;
    for (uint32_t variable = 0; variable < solver->variable_count; variable++) {
        solver->domains[variable] = solver->first_domains[variable];
        for (uint64_t left = solver->domains[variable]; left; left &= left - 1)
            *value++ = (uint8_t)cx_bits_first(left);
    }
}

static bool list_subscribers(cx_domain_solver *solver)
{
    cx_index_table *subscribers = &solver->subscribers;
    for (uint32_t number = 0; number < solver->propagator_count; number++)
        for (int i = 0; i < solver->propagators[number].variable_count; i++)
            subscribers->starts[solver->propagators[number].variables[i]]++;
    if (!allot(solver, subscribers, solver->variable_count))
        return false;
    for (uint32_t number = 0; number < solver->propagator_count; number++) {
        for (int i = 0; i < solver->propagators[number].variable_count; i++)
            subscribers->items[--subscribers->starts[solver->propagators[number].variables[i]]] =
                number;
        cx_bitset_add(solver->due, number);
    }
    return true;
}

static void assign_lone_atoms(cx_domain_solver *solver)
{
    for (uint32_t number = 0; number < solver->group_count; number++) {
        const cx_group *group = &solver->groups[number];
        if (group->count != 1)
            continue;
        cx_literal lone = solver->members.items[group->members];
        if (solver->truth[lone] == 0)
            cx_domain_assign(solver, lone, (cx_reason){CX_BY_GROUP, number});
    }
}

bool cx_domain_prepare(cx_domain_solver *solver)
{
    size_t atoms = solver->atom_count;
    solver->occurrences.starts = cx_domain_array(solver, atoms + 1, sizeof(uint32_t));
    solver->subscribers.starts =
        cx_domain_array(solver, solver->variable_count + 1, sizeof(uint32_t));
    solver->due =
        cx_domain_array(solver, cx_bitset_words(solver->propagator_count), sizeof(uint64_t));
    solver->domains = cx_domain_array(solver, solver->variable_count, sizeof(uint64_t));
    solver->scope = cx_domain_array(solver, solver->variable_count, sizeof(uint64_t));
    solver->tallies = cx_domain_array(solver, solver->group_count, sizeof(uint32_t));
    solver->values = cx_domain_array(solver, atoms, sizeof(uint8_t));
    solver->rivals = cx_domain_array(solver, atoms, sizeof(cx_literals));
    solver->marks = cx_domain_array(solver, atoms, sizeof(uint8_t));
    solver->failed |= atoms > CX_MAX_ATOMS;
    cx_index_list_grow(solver, &solver->explanation, (uint32_t)atoms + 2);
    solver->truth = cx_domain_array(solver, 2 * atoms, sizeof(int8_t));
    solver->assignments = cx_domain_array(solver, atoms, sizeof(cx_assignment));
    solver->trail = cx_domain_array(solver, atoms + 1, sizeof(cx_literal));
    solver->levels = cx_domain_array(solver, atoms + 1, sizeof(cx_decision_level));
    if (solver->failed || !list_occurrences(solver) || !list_subscribers(solver))
        return false;
    start_domains(solver);
    solver->levels[0].unvisited = 1;
    solver->work += 16 * atoms;
    assign_lone_atoms(solver);
    return true;
}

const uint64_t *cx_domain_values(const cx_domain_solver *solver)
{
    return solver->domains;
}

uint64_t cx_domain_nodes(const cx_domain_solver *solver)
{
    return solver->nodes;
}
