#include "digits/lanes/team.h"

#include "base/thread.h"

typedef struct lane_team {
    const cx_team_task *task;
    cx_budget *budget, helpers_budget;
    size_t node_size;
    atomic_bool is_over;
    atomic_int hungry; /* walkers that wait, less one if there is an offer */

    cx_mutex lock; /* guards the rest */
    cx_condition changed;
    cx_buffer offered;
    int working;
    uint64_t steps;
} lane_team;

static void end_turn(lane_team *team)
{
    team->is_over = true;
    cx_wake_all(&team->changed);
}

static void move_all(cx_buffer *to, cx_buffer *from)
{
    cx_buffer_add(to, from->data, from->size);
    to->failed |= from->failed;
    from->size = 0;
}

/* Gives away every other branch, so that both stacks have large ones, and enough for the lanes. */
static void offer_branches(lane_team *team, cx_buffer *stack)
{
    size_t size = team->node_size, kept = 0;
    cx_lock(&team->lock);
    if (team->offered.size == 0) {
        for (size_t at = 0; at < stack->size; at += size) {
            if (at == 2 * kept) {
                cx_buffer_add(&team->offered, stack->data + at, size);
            } else {
                memcpy(stack->data + kept, stack->data + at, size);
                kept += size;
            }
        }
        stack->size = kept;
        stack->failed |= team->offered.failed;
        team->hungry--;
        cx_wake_all(&team->changed);
    }
    cx_unlock(&team->lock);
}

/* Under the lock. Returns false when the turn is over. */
static bool wait_for_branches(lane_team *team, cx_walker *walker)
{
    team->hungry++;
    while (!team->is_over && team->offered.size == 0 && team->working > 0)
        cx_wait(&team->changed, &team->lock);
    if (team->is_over || team->offered.size == 0)
        return false;
    move_all(&walker->stack, &team->offered);
    team->working++;
    return true;
}

/* Returns whether it stopped only for lack of work. */
static bool walk(lane_team *team, cx_walker *walker, uint64_t *steps, cx_budget *budget)
{
    const cx_team_task *task = team->task;
    while (cx_walker_has_work(walker)) {
        if (*steps == 0 || atomic_load_explicit(&team->is_over, memory_order_relaxed) ||
            !cx_budget_spend(budget, cx_step_work(walker->program)))
            return false;
        cx_walker_step(walker);
        --*steps;
        if (walker->solutions.size > 0 && !task->take_solutions(task->owner, walker))
            return false;
        if (atomic_load_explicit(&team->hungry, memory_order_relaxed) > 0 &&
            walker->stack.size > team->node_size)
            offer_branches(team, &walker->stack);
    }
    return !cx_walker_has_failed(walker);
}

static void take_part(void *shared, int index)
{
    lane_team *team = shared;
    cx_walker *walker = &team->task->walkers[index];
    cx_budget own = team->helpers_budget;
    uint64_t steps = team->task->steps;
    cx_lock(&team->lock);
    for (bool has_work = index == 0; has_work || wait_for_branches(team, walker);
         has_work = false) {
        cx_unlock(&team->lock);
        bool goes_on = walk(team, walker, &steps, index == 0 ? team->budget : &own);
        cx_lock(&team->lock);
        team->working--;
        if (!goes_on)
            break;
    }
    team->steps += team->task->steps - steps;
    end_turn(team);
    cx_unlock(&team->lock);
}

uint64_t cx_team_run(const cx_team_task *task, cx_budget *budget)
{
    cx_walker *leader = task->walkers;
    lane_team team = {task, budget, cx_budget_fork(budget, NULL), cx_node_size(leader->program),
                      .working = 1};
    if (task->count == 1) {
        uint64_t left = task->steps;
        walk(&team, leader, &left, budget);
        cx_walker_rest(leader);
        return task->steps - left;
    }
    for (cx_walker *helper = leader + 1; helper < leader + task->count; helper++)
        helper->weights = leader->weights;
    cx_mutex_init(&team.lock);
    cx_condition_init(&team.changed);
    cx_run_parallel(task->count, take_part, &team);
    cx_condition_destroy(&team.changed);
    cx_mutex_destroy(&team.lock);

    move_all(&leader->stack, &team.offered);
    cx_buffer_free(&team.offered);
    cx_walker_rest(leader);
    for (cx_walker *helper = leader + 1; helper < leader + task->count; helper++) {
        cx_walker_rest(helper);
        move_all(&leader->stack, &helper->stack);
        move_all(&leader->solutions, &helper->solutions);
        leader->visited += helper->visited;
        leader->nodes += helper->nodes;
        helper->visited = 0;
        helper->nodes = 0;
    }
    return team.steps;
}
