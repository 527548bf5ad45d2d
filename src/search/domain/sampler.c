#include "search/domain/sampler.h"

enum {
    PLACES_PER_WORK = 32
};

static cx_walks *even_walks(cx_domain_solver *solver, size_t count)
{
    cx_walks *walks = cx_arena_alloc_aligned(solver->arena, CX_MAX(count, 1) * sizeof *walks);
    for (size_t i = 0; walks && i < count; i++)
        for (int walk = 0; walk < CX_WALKS; walk++)
            walks[i].of[walk] = 1;
    return walks;
}

/* The variables come first, so every atom is numbered before another group names it. */
static void copy_open_groups(cx_sampler *sampler, const cx_domain_solver *solver, uint32_t *numbers)
{
    uint32_t places = 0;
    for (uint32_t group = 0; group < solver->first_tallies.count; group++) {
        cx_literals members = cx_group_members(solver, group);
        for (uint32_t i = 0; i < members.count; i++) {
            uint32_t atom = cx_atom_of(members.items[i]);
            if (solver->truth[members.items[i]] != 0)
                continue;
            if (group < solver->variable_count) {
                numbers[atom] = sampler->atom_count;
                sampler->atoms[sampler->atom_count++] = atom;
            }
            sampler->groups.items[places++] = numbers[atom];
        }
        uint32_t open = places - sampler->groups.starts[sampler->group_count];
        if (open == 0)
            continue;
        sampler->exact[sampler->group_count++] = cx_tally_count(solver->tallies[group]) == open;
        sampler->groups.starts[sampler->group_count] = places;
    }
}

cx_sampler *cx_sampler_new(cx_domain_solver *solver, uint64_t seed)
{
    cx_sampler *sampler = CX_NEW(solver->arena, cx_sampler, 1);
    uint32_t *numbers = CX_NEW(solver->arena, uint32_t, solver->atom_count);
    if (solver->arena->failed)
        return NULL;
    sampler->atoms = CX_NEW(solver->arena, uint32_t, solver->atom_count);
    sampler->exact = CX_NEW(solver->arena, bool, solver->first_tallies.count);
    sampler->groups.starts = CX_NEW(solver->arena, uint32_t, solver->first_tallies.count + 1);
    sampler->groups.items = CX_NEW(solver->arena, uint32_t, solver->members.count);
    if (solver->arena->failed)
        return NULL;
    copy_open_groups(sampler, solver, numbers);

    sampler->against = even_walks(solver, sampler->groups.starts[sampler->group_count]);
    sampler->luck = even_walks(solver, sampler->atom_count);
    sampler->odds = even_walks(solver, sampler->atom_count);
    cx_random random = cx_random_start(seed, 2);
    for (int walk = 0; walk < CX_WALKS; walk++)
        sampler->noise[walk] = (uint32_t)cx_random_next(&random) | 1;
    return solver->arena->failed ? NULL : sampler;
}

bool cx_sampler_run(cx_sampler *sampler, cx_domain_solver *solver, cx_cpu cpu, cx_budget *budget,
                    uint64_t until)
{
    uint64_t places = sampler->groups.starts[sampler->group_count];
    uint64_t cost = 1 + CX_SWEEPS_PER_SHAKE * places / PLACES_PER_WORK;
    while (budget->work < until && cx_budget_spend(budget, cost)) {
        int walk = CX_PICK_KERNEL(cpu, cx_sampler_shake)(sampler);
        if (walk < 0)
            continue;
        for (uint32_t i = 0; i < sampler->atom_count; i++)
            solver->vsids.phase[sampler->atoms[i]] = sampler->odds[i].of[walk] > 1;
        return true;
    }
    return false;
}
