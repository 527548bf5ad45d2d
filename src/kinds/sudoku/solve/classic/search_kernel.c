/* Guessing and backtracking, lane by lane, between the rounds of deduction that all lanes share. */
#include "kinds/sudoku/solve/classic/lanes.h"

enum {
    WORK_PER_ROUND = 64,
    ROUNDS_PER_REVIEW = 64,
};

static void start_puzzles(cx_lane_search *state)
{
    const cx_classic_batch *batch = state->batch;
    const uint8_t *givens[CX_SHORT_LANES];
    size_t first = state->started;
    cx_lanes fresh = 0;
    for (cx_lanes idle = ~state->busy & CX_ALL_SHORT_LANES;
         idle && state->started < batch->count;) {
        int lane = cx_take_lane(&idle);
        cx_search *search = &batch->searches[state->started++];
        search->path = "lanes";
        givens[lane] = cx_sudoku_of(search->puzzle)->digits.givens;
        state->tasks[lane] = (cx_task){.search = search, .lanes = cx_only_lane(lane)};
        state->lanes[lane] = (cx_lane){.task = &state->tasks[lane], .range = {0, CX_WHOLE_WIDTH}};
        fresh |= cx_only_lane(lane);
    }
    if (!fresh)
        return;
    state->busy |= fresh;
    CX_KERNEL(cx_grids_load)(&state->grids, fresh, givens);
    for (size_t i = first; fresh; i++) {
        int lane = cx_take_lane(&fresh);
        cx_grids_narrow(&state->grids, lane, cx_sudoku_of(batch->searches[i].puzzle),
                        batch->goal->position);
        if (batch->conditions)
            cx_grids_restrict(&state->grids, lane, batch->conditions[i]);
    }
}

static void resume(cx_lane_search *state, int lane, const cx_pending *branch)
{
    state->resuming |= cx_only_lane(lane);
    state->resumed[lane] = branch->cells;
    state->lanes[lane].range = branch->range;
}

/* The lane with the widest branch to spare, or -1. A branch with no width has no place in order. */
static int richest_lane(const cx_lane_search *state)
{
    int richest = -1;
    uint64_t widest = 0;
    for (cx_lanes left = state->busy; left;) {
        int lane = cx_take_lane(&left);
        const cx_lane *owner = &state->lanes[lane];
        if (owner->bottom < owner->top &&
            state->pending[owner->bottom][lane].range.width > widest) {
            widest = state->pending[owner->bottom][lane].range.width;
            richest = lane;
        }
    }
    return richest;
}

static void share_branches(cx_lane_search *state)
{
    for (cx_lanes idle = ~state->busy & CX_ALL_SHORT_LANES; idle;) {
        int giver = richest_lane(state);
        if (giver < 0)
            return;
        int taker = cx_take_lane(&idle);
        cx_lane *owner = &state->lanes[giver];
        state->lanes[taker] = (cx_lane){.task = owner->task};
        resume(state, taker, &state->pending[owner->bottom++][giver]);
        owner->task->lanes |= cx_only_lane(taker);
        state->busy |= cx_only_lane(taker);
    }
}

/* Tries the lowest candidate of each lane's best cell, and puts the others aside. */
static void guess(cx_lane_search *state, cx_lanes stalled)
{
    cx_shorts guesses;
    CX_KERNEL(cx_grids_choose)(&state->grids, &guesses);
    int16_t *saved[CX_SHORT_LANES];
    for (cx_lanes left = stalled; left;) {
        int lane = cx_take_lane(&left);
        saved[lane] = state->pending[state->lanes[lane].top][lane].cells;
    }
    CX_KERNEL(cx_grids_save)(&state->grids, stalled, saved);
    while (stalled) {
        int lane = cx_take_lane(&stalled);
        int cell = cx_guess_cell(&guesses, lane);
        if (cell < 0)
            continue;
        cx_lane *own = &state->lanes[lane];
        cx_pending *other = &state->pending[own->top++][lane];
        other->cells[cell] &= other->cells[cell] - 1;
        state->grids.digits[cell][lane] ^= other->cells[cell];
        own->range.width /= 2;
        other->range = (cx_range){own->range.start + own->range.width, own->range.width};
        own->task->search->nodes++;
    }
}

static void backtrack(cx_lane_search *state, int lane)
{
    cx_lane *own = &state->lanes[lane];
    if (own->top > own->bottom)
        resume(state, lane, &state->pending[--own->top][lane]);
    else
        cx_release_lanes(state, own->task, cx_only_lane(lane));
}

/* Keeps the lane's solution if it is among the `keep` earliest so far. False if memory runs out. */
static bool keep_if_early(cx_lane_search *state, int lane, int keep)
{
    cx_task *task = state->lanes[lane].task;
    cx_search *search = task->search;
    uint64_t found_at = state->lanes[lane].range.start;
    int rank = search->count < (uint64_t)keep ? (int)search->count : keep;
    while (rank > 0 && found_at < task->kept_at[rank - 1])
        rank--;
    if (rank == keep)
        return true;

    uint8_t *solution = cx_arena_alloc(state->context->arena, CX_CLASSIC_CELLS);
    if (!solution)
        return false;
    state->keepers |= cx_only_lane(lane);
    state->kept_in[lane] = solution;
    if (rank + 1 < keep) {
        search->solutions[1] = search->solutions[0];
        task->kept_at[1] = task->kept_at[0];
    }
    search->solutions[rank] = solution;
    task->kept_at[rank] = found_at;
    return true;
}

/* Of a task that has enough solutions, the lanes that cannot find earlier ones than it keeps. */
static cx_lanes needless_lanes(const cx_lane_search *state, const cx_task *task, int keep)
{
    cx_lanes needless = 0;
    for (cx_lanes left = task->lanes; left;) {
        int lane = cx_take_lane(&left);
        if (keep == 0 || state->lanes[lane].range.start >= task->kept_at[keep - 1])
            needless |= cx_only_lane(lane);
    }
    return needless;
}

static void count_solution(cx_lane_search *state, int lane)
{
    const cx_goal *goal = state->batch->goal;
    cx_task *task = state->lanes[lane].task;
    cx_search *search = task->search;
    int keep = goal->limit < (uint64_t)goal->keep ? (int)goal->limit : goal->keep;
    if (!keep_if_early(state, lane, keep)) {
        search->outcome = CX_FAILED;
        cx_release_lanes(state, task, task->lanes);
    } else if (++search->count >= goal->limit) {
        search->count = goal->limit;
        search->outcome = CX_ENOUGH;
        cx_release_lanes(state, task, needless_lanes(state, task, keep));
    }
}

static void announce_solution(cx_lane_search *state, int lane)
{
    cx_task *task = state->lanes[lane].task;
    uint8_t solution[CX_CLASSIC_CELLS];
    uint8_t *solutions[CX_SHORT_LANES];
    solutions[lane] = solution;
    CX_KERNEL(cx_grids_unload)(&state->grids, cx_only_lane(lane), solutions);
    if (!cx_search_found(task->search, state->batch->goal, solution, sizeof solution,
                         state->context->arena))
        cx_release_lanes(state, task, task->lanes);
}

/* A solution may end the work of other lanes, so each step looks again at which are busy. */
static void play_round(cx_lane_search *state)
{
    CX_KERNEL(cx_grids_restore)(&state->grids, state->resuming, state->resumed);
    state->resuming = 0;
    cx_verdicts verdicts = CX_KERNEL(cx_grids_deduce)(&state->grids);
    for (cx_lanes solved = verdicts.solved; (solved &= state->busy);) {
        if (state->batch->goal->listen)
            announce_solution(state, cx_take_lane(&solved));
        else
            count_solution(state, cx_take_lane(&solved));
    }
    if (state->keepers)
        CX_KERNEL(cx_grids_unload)(&state->grids, state->keepers, state->kept_in);
    state->keepers = 0;
    if (verdicts.stalled & state->busy)
        guess(state, verdicts.stalled & state->busy);
    for (cx_lanes ended = (verdicts.solved | verdicts.failed) & state->busy; ended;)
        backtrack(state, cx_take_lane(&ended));
}

static void search_batch(cx_lane_search *state)
{
    for (uint64_t round = 1;; round++) {
        start_puzzles(state);
        if (!state->busy)
            return;
        if (!cx_budget_spend(state->batch->budget, WORK_PER_ROUND)) {
            CX_KERNEL(cx_lanes_stop)(state);
            return;
        }
        share_branches(state);
        play_round(state);
        if (round % ROUNDS_PER_REVIEW == 0)
            CX_KERNEL(cx_lanes_review)(state);
    }
}

void CX_KERNEL(cx_classic_search)(const cx_classic_batch *batch, cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_lane_search *state = cx_arena_alloc_aligned(context->scratch, sizeof *state);
    if (state) {
        memset(state, 0, offsetof(cx_lane_search, pending));
        state->batch = batch;
        state->context = context;
        search_batch(state);
    } else {
        for (size_t i = 0; i < batch->count; i++)
            batch->searches[i].outcome = CX_FAILED;
    }
    cx_arena_rewind(context->scratch, mark);
}
