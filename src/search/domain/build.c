/* Takes in variables and constraints, and lays them out for the search. */
#include "search/domain/state.h"

bool cx_index_list_grow(cx_domain_solver *solver, cx_index_list *list, uint32_t extra)
{
    uint64_t larger = CX_MAX((uint64_t)list->count + extra + 8, 2 * (uint64_t)list->capacity);
    bool fits = larger <= UINT32_MAX / sizeof(uint32_t);
    uint32_t *items = fits ? cx_arena_alloc(solver->arena, larger * sizeof *items) : NULL;
    solver->arena->failed |= !items;
    if (!items)
        return false;
    if (list->count > 0)
        memcpy(items, list->items, list->count * sizeof *items);
    *list = (cx_index_list){items, list->count, (uint32_t)larger};
    return true;
}

/* ---- Variables and constraints ---- */

static void add_group(cx_domain_solver *solver, const cx_literal *members, uint32_t count,
                      bool exact)
{
    cx_literal *copy = cx_index_list_extend(solver, &solver->members, count);
    uint32_t *end = cx_index_list_extend(solver, &solver->member_starts, 1);
    uint32_t *tally = cx_index_list_extend(solver, &solver->first_tallies, 1);
    if (!copy || !end || !tally)
        return;
    uint32_t sum = exact ? 0 : CX_NEEDS_NO_ATOM;
    for (uint32_t i = 0; i < count; i++)
        sum += cx_tally_of(cx_atom_of(copy[i] = members[i]));
    *tally = sum;
    *end = solver->members.count;
}

static void add_variable(cx_domain_solver *solver, uint32_t variable)
{
    cx_literal members[64], *by_value = solver->by_value + variable * solver->span;
    uint32_t count = 0;
    for (uint64_t left = solver->first_domains[variable]; left; left &= left - 1) {
        solver->values[solver->atom_count] = (uint8_t)cx_bits_first(left);
        by_value[cx_bits_first(left)] = members[count++] = cx_positive(solver->atom_count++);
    }
    add_group(solver, members, count, true);
    solver->impossible |= count == 0;
}

cx_domain_solver *cx_domain_new(cx_arena *arena, const uint64_t *domains, int count)
{
    cx_domain_solver *solver = CX_NEW(arena, cx_domain_solver, 1);
    if (!solver)
        return NULL;
    uint64_t values = 1;
    for (int variable = 0; variable < count; variable++)
        values |= domains[variable];
    uint32_t variables = solver->variable_count = (uint32_t)count;
    size_t most_atoms = (size_t)variables * (solver->span = (uint32_t)cx_bits_last(values) + 1);
    solver->arena = arena;
    solver->first_domains = cx_arena_copy(arena, domains, variables * sizeof *domains);
    solver->by_value = cx_arena_alloc(arena, most_atoms * sizeof(cx_literal));
    solver->values = cx_arena_alloc(arena, most_atoms);
    cx_index_list_grow(solver, &solver->members, 16 * variables);
    cx_index_list_grow(solver, &solver->member_starts, 4 * variables);
    cx_index_list_grow(solver, &solver->first_tallies, 4 * variables);
    if (arena->failed)
        return NULL;
    solver->member_starts.items[solver->member_starts.count++] = 0;
    for (uint32_t variable = 0; variable < variables; variable++)
        add_variable(solver, variable);
    return solver;
}

void cx_domain_all_different(cx_domain_solver *solver, const int *variables, int count)
{
    assert(count <= 64);
    cx_literal takers[64][64];
    uint8_t taker_count[64] = {0};
    uint64_t values = 0, shared = 0, settled = 0;
    for (int i = 0; i < count; i++) {
        uint64_t domain = solver->first_domains[variables[i]];
        cx_literal literal = cx_positive(solver->member_starts.items[variables[i]]);
        shared |= values & domain;
        settled |= cx_bits_several(domain) ? 0 : domain;
        for (values |= domain; domain; domain &= domain - 1, literal += cx_positive(1))
            takers[cx_bits_first(domain)][taker_count[cx_bits_first(domain)]++] = literal;
    }
    int spare = cx_bits_count(values) - count;
    solver->impossible |= spare < 0;
    /* A value that only one variable can take needs a group only to make it take that. */
    for (values = shared | (spare == 0 ? values & ~settled : 0); values; values &= values - 1)
        add_group(solver, takers[cx_bits_first(values)], taker_count[cx_bits_first(values)],
                  spare == 0);
}

void cx_domain_add_propagator(cx_domain_solver *solver, const cx_propagator *propagator)
{
    cx_propagator copy = *propagator;
    copy.variables =
        cx_arena_copy(solver->arena, copy.variables, (size_t)copy.variable_count * sizeof(int));
    (void)CX_APPEND(solver->arena, solver->propagators, solver->propagator_count, copy);
}

/* ---- Laying out ---- */

/* Each atom's count becomes the end of its list, so that filling it backwards leaves its start. */
static void list_occurrences(cx_domain_solver *solver)
{
    uint32_t *starts = solver->occurrences.starts, *items = solver->occurrences.items;
    const cx_literal *members = solver->members.items, *member = members;
    for (; member < members + solver->members.count; member++)
        starts[cx_atom_of(*member)]++;
    for (uint32_t atom = 0, atoms = solver->atom_count; atom < atoms; atom++)
        starts[atom + 1] += starts[atom];
    for (uint32_t group = solver->first_tallies.count; group-- > 0;)
        for (const cx_literal *first = members + solver->member_starts.items[group];
             member > first;)
            items[--starts[cx_atom_of(*--member)]] = group;
}

static void list_subscribers(cx_domain_solver *solver)
{
    size_t words = cx_bitset_words(solver->propagator_count);
    for (uint32_t number = 0; number < solver->propagator_count; number++) {
        const cx_propagator *propagator = &solver->propagators[number];
        for (int i = 0; i < propagator->variable_count; i++)
            cx_bitset_add(solver->subscribers + (size_t)propagator->variables[i] * words, number);
        cx_bitset_add(solver->due, number);
    }
}

static void assign_lone_atoms(cx_domain_solver *solver)
{
    for (uint32_t group = 0; group < solver->first_tallies.count; group++) {
        cx_literal lone = cx_positive(cx_tally_atom(solver->tallies[group]));
        if (cx_tally_count(solver->tallies[group]) == 1 && solver->truth[lone] == 0)
            cx_domain_assign(solver, lone, (cx_reason){CX_BY_GROUP, group});
    }
}

bool cx_domain_prepare(cx_domain_solver *solver)
{
    cx_arena *arena = solver->arena;
    size_t atoms = solver->atom_count, variables = solver->variable_count;
    size_t groups = solver->first_tallies.count, tally_words = (groups + 1) / 2;
    size_t due_words = cx_bitset_words(solver->propagator_count);
    uint64_t *state = CX_NEW(arena, uint64_t, tally_words + variables);
    solver->occurrences.starts = CX_NEW(arena, uint32_t, atoms + 1);
    solver->occurrences.items = cx_arena_alloc(arena, solver->members.count * sizeof(uint32_t));
    solver->unit_groups = cx_arena_alloc(arena, (2 * groups + 1) * sizeof(uint32_t));
    solver->subscribers = CX_NEW(arena, uint64_t, variables * due_words);
    solver->due = CX_NEW(arena, uint64_t, due_words);
    solver->scope = CX_NEW(arena, uint64_t, variables);
    solver->rivals = CX_NEW(arena, cx_literals, atoms);
    solver->marks = CX_NEW(arena, uint8_t, atoms);
    solver->truth = CX_NEW(arena, int8_t, 2 * atoms);
    solver->assignments = CX_NEW(arena, cx_assignment, atoms);
    solver->trail = CX_NEW(arena, cx_literal, atoms + 1);
    solver->levels = CX_NEW(arena, cx_decision_level, atoms + 1);
    cx_index_list_grow(solver, &solver->explanation, (uint32_t)atoms + 2);
    if (arena->failed || atoms > CX_MAX_ATOMS)
        return false;
    solver->tallies = memcpy(state, solver->first_tallies.items, groups * sizeof(uint32_t));
    solver->domains = memcpy(state + tally_words, solver->first_domains, variables * sizeof *state);
    solver->levels[0].unvisited = 1;
    solver->work += 16 * atoms;
    list_occurrences(solver);
    list_subscribers(solver);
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
