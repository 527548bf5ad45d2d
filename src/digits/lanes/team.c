#include "digits/lanes/team.h"

#include "base/thread.h"

typedef struct lane_team {
    const cx_team_task *task;
    cx_budget *budget, helpers_budget;
    size_t node_size;
    atomic_bool is_over;
    atomic_int hungry; /* walkers that wait, less the branches on offer */

    cx_mutex lock; /* guards the rest */
    cx_condition changed;
    cx_buffer offered;
    int working;
} lane_team;

static void end_turn(lane_team *team)
{
    team->is_over = true;
    cx_wake_all(&team->changed);
}

/* The bottom of a stack is nearest to the root, and so likely to last longest. */
static void offer_branch(lane_team *team, cx_walker *walker)
{
    cx_lock(&team->lock);
    cx_buffer_add(&team->offered, walker->stack.data, team->node_size);
    walker->stack.failed |= team->offered.failed;
    team->hungry--;
    cx_wake_all(&team->changed);
    cx_unlock(&team->lock);
    cx_buffer_drop_front(&walker->stack, team->node_size);
}

/* Under the lock. Returns false when the turn is over. */
static bool wait_for_branch(lane_team *team, cx_walker *walker)
{
    team->hungry++;
    while (!team->is_over && team->offered.size == 0 && team->working > 0)
        cx_wait(&team->changed, &team->lock);
    if (team->is_over || team->offered.size == 0)
        return false;
    team->offered.size -= team->node_size;
    cx_buffer_add(&walker->stack, team->offered.data + team->offered.size, team->node_size);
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
            offer_branch(team, walker);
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
    for (bool has_work = index == 0; has_work || wait_for_branch(team, walker); has_work = false) {
        cx_unlock(&team->lock);
        bool goes_on = walk(team, walker, &steps, index == 0 ? team->budget : &own);
        cx_lock(&team->lock);
        team->working--;
        if (!goes_on)
            break;
    }
    end_turn(team);
    cx_unlock(&team->lock);
}

static void move_all(cx_buffer *to, cx_buffer *from)
{
    cx_buffer_add(to, from->data, from->size);
    to->failed |= from->failed;
    from->size = 0;
}

void cx_team_run(const cx_team_task *task, cx_budget *budget)
{
    cx_walker *leader = task->walkers;
    lane_team team = {task, budget, cx_budget_fork(budget, NULL), cx_node_size(leader->program),
                      .working = 1};
    if (task->count == 1) {
        walk(&team, leader, &(uint64_t){task->steps}, budget);
        cx_walker_rest(leader);
        return;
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
}
