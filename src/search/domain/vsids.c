/*
 * VSIDS: the atom to decide next is the one most involved in recent conflicts. Each conflict bumps
 * activities by a little more than the one before, which makes the old ones decay.
 */
#include "search/domain/state.h"

#define FIRST_BUMP ((uint64_t)1 << 20)
#define LARGEST_BUMP ((uint64_t)1 << 52)
#define TIE_BREAK 256

static void place(cx_vsids *order, uint32_t atom, uint32_t index)
{
    order->heap[index] = atom;
    order->heap_index[atom] = index;
}

static void sift_up(cx_vsids *order, uint32_t atom, uint32_t index)
{
    uint64_t activity = order->activity[atom];
    for (; index > 0 && order->activity[order->heap[(index - 1) / 2]] < activity;
         index = (index - 1) / 2)
        place(order, order->heap[(index - 1) / 2], index);
    place(order, atom, index);
}

static void remove_top(cx_vsids *order)
{
    uint32_t top = order->heap[0], last = order->heap[--order->heap_count], index = 0;
    for (uint32_t child; (child = 2 * index + 1) < order->heap_count; index = child) {
        child += order->activity[order->heap[child + 1]] > order->activity[order->heap[child]];
        if (order->activity[order->heap[child]] <= order->activity[last])
            break;
        place(order, order->heap[child], index);
    }
    place(order, last, index);
    order->heap_index[top] = CX_NO_ATOM;
}

void cx_vsids_insert(cx_vsids *order, uint32_t atom)
{
    sift_up(order, atom, order->heap_count++);
}

bool cx_vsids_prepare(cx_domain_solver *solver, const cx_domain_goal *goal)
{
    cx_vsids *order = &solver->vsids;
    order->activity = CX_NEW(solver->arena, uint64_t, solver->atom_count);
    order->heap = CX_NEW(solver->arena, uint32_t, solver->atom_count);
    order->heap_index = CX_NEW(solver->arena, uint32_t, solver->atom_count);
    order->phase = CX_NEW(solver->arena, bool, solver->atom_count);
    if (solver->arena->failed)
        return false;
    order->bump = FIRST_BUMP;
    cx_random random = cx_random_start(goal->seed, 0);
    for (uint32_t atom = 0; atom < solver->atom_count; atom++) {
        uint32_t variable = cx_variable_of(solver, atom);
        order->activity[atom] = (uint32_t)FIRST_BUMP / cx_group_members(solver, variable).count;
        if (goal->seed)
            order->activity[atom] += cx_random_below(&random, TIE_BREAK);
        if (goal->hint)
            order->activity[atom] +=
                (uint64_t)(goal->hint[variable] == solver->values[atom] + 1) * TIE_BREAK;
        order->phase[atom] = true;
        cx_vsids_insert(order, atom);
    }
    return true;
}

void cx_vsids_bump(cx_vsids *order, uint32_t atom)
{
    order->activity[atom] += order->bump;
    if (order->heap_index[atom] != CX_NO_ATOM)
        sift_up(order, atom, order->heap_index[atom]);
}

void cx_vsids_decay(cx_vsids *order, uint32_t atom_count)
{
    order->bump += order->bump / 20;
    if (order->bump < LARGEST_BUMP)
        return;
    order->bump >>= 24;
    for (uint32_t atom = 0; atom < atom_count; atom++)
        order->activity[atom] >>= 24;
}

uint32_t cx_vsids_next(cx_domain_solver *solver)
{
    cx_vsids *order = &solver->vsids;
    for (; solver->truth[cx_positive(order->heap[0])] != 0; solver->work += 8)
        remove_top(order);
    return order->heap[0];
}
