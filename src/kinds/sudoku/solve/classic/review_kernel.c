/* What only long searches need: time limits, progress, and a way out of a hopeless tree. */
#include "kinds/sudoku/solve/classic/lanes.h"

enum {
    /* Several times what the hardest known puzzles take. */
    HOPELESS_GUESSES = 8192,

    /* Pencil marks make puzzles that take far more, and that learning does not help. */
    HOPELESS_GUESSES_WITH_MARKS = 1 << 23,
};

/* A task that has enough solutions goes on only to put them in order, which can be cut short. */
static void stop_task(cx_lane_search *state, cx_task *task)
{
    if (task->search->outcome != CX_ENOUGH)
        task->search->outcome = CX_STOPPED;
    cx_release_lanes(state, task, task->lanes);
}

void CX_KERNEL(cx_lanes_stop)(cx_lane_search *state)
{
    while (state->busy)
        stop_task(state, state->lanes[cx_bits_first(state->busy)].task);
    for (size_t i = state->started; i < state->batch->count; i++)
        state->batch->searches[i].outcome = CX_STOPPED;
}

/* Puzzles share the processor, so each is charged only for its own lanes. */
static void charge_time(cx_lane_search *state)
{
    double now = cx_seconds();
    double per_lane = (now - state->reviewed_at) / cx_bits_count(state->busy);
    state->reviewed_at = now;
    for (cx_task *task = state->tasks; task < state->tasks + CX_SHORT_LANES; task++) {
        if (!task->lanes)
            continue;
        if (task->timed)
            task->seconds += per_lane * cx_bits_count(task->lanes);
        task->timed = true;
        if (task->seconds >= state->batch->seconds)
            stop_task(state, task);
    }
}

/* What a listener has been shown cannot be taken back, so such a search stays here. */
static bool is_hopeless(const cx_search *search, const cx_goal *goal)
{
    bool marked = cx_sudoku_of(search->puzzle)->digits.marks != NULL;
    return search->nodes > (marked ? HOPELESS_GUESSES_WITH_MARKS : HOPELESS_GUESSES) &&
           (search->count == 0 || (!goal->listen && search->count <= 2));
}

static void hand_over_hopeless(cx_lane_search *state)
{
    const cx_classic_batch *batch = state->batch;
    for (cx_task *task = state->tasks; task < state->tasks + CX_SHORT_LANES; task++) {
        if (!task->lanes || !is_hopeless(task->search, batch->goal))
            continue;
        stop_task(state, task);
        if (task->search->outcome == CX_STOPPED)
            batch->take_over(batch->goal, task->search, batch->seconds - task->seconds,
                             state->context);
        state->reviewed_at = cx_seconds();
    }
}

static uint64_t width_left(const cx_lane_search *state, const cx_task *task)
{
    uint64_t width = 0;
    for (cx_lanes left = task->lanes; left;) {
        int lane = cx_take_lane(&left);
        const cx_lane *own = &state->lanes[lane];
        width += own->range.width;
        for (int depth = own->bottom; depth < own->top; depth++)
            width += state->pending[depth][lane].range.width;
    }
    return width;
}

/* Progress is that of the oldest task, for which the output is waiting. */
static void note_progress(const cx_lane_search *state)
{
    const cx_task *oldest = NULL;
    for (const cx_task *task = state->tasks; task < state->tasks + CX_SHORT_LANES; task++)
        if (task->lanes && (!oldest || task->search < oldest->search))
            oldest = task;
    if (!oldest)
        return;
    cx_budget *budget = state->batch->budget;
    budget->solutions = oldest->search->count;
    budget->share = 1 - (double)width_left(state, oldest) / (double)CX_WHOLE_WIDTH;
}

void CX_KERNEL(cx_lanes_review)(cx_lane_search *state)
{
    if (state->batch->seconds > 0 && state->busy)
        charge_time(state);
    if (state->batch->take_over)
        hand_over_hopeless(state);
    if (state->batch->budget->limits.report)
        note_progress(state);
}
