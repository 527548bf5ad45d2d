#include "api/spread.h"

#include "base/bits.h"

enum {
    PARTS_A_THREAD = 48
};

/* A search that ends this soon is not worth cutting up. */
static const double TRIAL_SECONDS = 0.01;

/* Solutions that come faster than this would spend their time queueing for the listener. */
static const double MOST_SOLUTIONS_A_SECOND = 200000;

static cx_part *largest_open_part(const cx_buffer *parts)
{
    cx_part *largest = NULL;
    for (size_t i = 0; i < CX_BUFFER_COUNT(parts, cx_part); i++) {
        cx_part *part = &CX_BUFFER_ITEMS(parts, cx_part)[i];
        if (!part->is_leaf && (!largest || part->share > largest->share))
            largest = part;
    }
    return largest;
}

/* The first child takes its parent's place. */
static bool replace_by_children(cx_buffer *parts, cx_part *place, cx_decision branch,
                                cx_arena *arena)
{
    cx_part parent = *place;
    size_t depth = parent.position.count;
    for (uint64_t values = branch.values; values != 0; values &= values - 1) {
        cx_decision *decisions = CX_NEW(arena, cx_decision, depth + 1);
        cx_part *child = values == branch.values ? place : CX_BUFFER_PUSH(parts, cx_part);
        if (!decisions || !child)
            return false;
        for (size_t i = 0; i < depth; i++)
            decisions[i] = parent.position.decisions[i];
        decisions[depth] = (cx_decision){branch.variable, cx_bit(cx_bits_first(values))};
        *child =
            (cx_part){{decisions, depth + 1}, parent.share / cx_bits_count(branch.values), false};
    }
    return true;
}

bool cx_cut_search(const cx_puzzle *puzzle, cx_position root, size_t wanted, cx_buffer *parts,
                   cx_budget *budget, cx_context *context)
{
    cx_buffer_add(parts, &(cx_part){root, 1, false}, sizeof(cx_part));
    /* A branch with one value makes no new part, so the number of tries is bounded too. */
    for (size_t tries = 0; tries < 4 * wanted && CX_BUFFER_COUNT(parts, cx_part) < wanted;
         tries++) {
        cx_part *part = largest_open_part(parts);
        if (!part)
            break;
        cx_decision branch = {0};
        if (!cx_budget_poll(budget))
            return cx_fail_timeout(&context->error);
        if (!puzzle->kind->branch(puzzle, part->position, &branch, context))
            return false;
        part->is_leaf = branch.values == 0;
        if (!part->is_leaf && !replace_by_children(parts, part, branch, context->arena))
            return cx_fail_memory(&context->error);
    }
    return !parts->failed || cx_fail_memory(&context->error);
}

typedef struct spread {
    const cx_goal *goal;
    cx_context *caller;
    const cx_part *parts;
    size_t part_count;

    cx_mutex lock; /* guards the rest, the listener and the caller's progress report */
    size_t next_part;
    cx_search total;
    cx_budget budget; /* holds the finished parts' solutions and share */
    cx_error error;
    bool overflowed;
    struct {
        uint64_t solutions;
        double share;
    } unfinished[CX_MAX_THREADS];
} spread;

typedef struct spread_thread {
    spread *shared;
    int index;
    const cx_part *part;
} spread_thread;

static bool listen_in_turn(void *listener, const void *solution)
{
    spread *shared = listener;
    cx_lock(&shared->lock);
    if (shared->total.outcome == CX_EXHAUSTED &&
        !shared->goal->listen(shared->goal->listener, solution))
        shared->total.outcome = CX_ENOUGH;
    bool wants_more = shared->total.outcome == CX_EXHAUSTED;
    cx_unlock(&shared->lock);
    return wants_more;
}

static void report_total(void *observer, const cx_budget *budget)
{
    const spread_thread *thread = observer;
    spread *shared = thread->shared;
    const cx_limits *limits = &shared->caller->limits;
    cx_lock(&shared->lock);
    shared->unfinished[thread->index].solutions = budget->solutions;
    shared->unfinished[thread->index].share = CX_MAX(budget->share, 0) * thread->part->share;
    cx_budget total = shared->budget;
    for (int i = 0; i < shared->caller->threads; i++) {
        total.solutions += shared->unfinished[i].solutions;
        total.share += shared->unfinished[i].share;
    }
    if (limits->report)
        limits->report(limits->observer, &total);
    cx_unlock(&shared->lock);
}

static void add_part(const spread_thread *thread, const cx_search *search,
                     const cx_context *context)
{
    spread *shared = thread->shared;
    cx_search *total = &shared->total;
    shared->overflowed |= __builtin_add_overflow(total->count, search->count, &total->count) ||
                          total->count == UINT64_MAX;
    total->nodes += search->nodes;
    total->path = search->path;
    if (search->outcome == CX_FAILED)
        shared->error = context->error;
    total->outcome = CX_MAX(total->outcome, search->outcome);
    shared->budget.solutions = total->count;
    shared->budget.share += thread->part->share;
    shared->unfinished[thread->index].solutions = 0;
    shared->unfinished[thread->index].share = 0;
}

/* Adds the part just searched, if any, and takes the next with the time that is left. */
static bool next_part(spread_thread *thread, const cx_search *search, cx_context *context)
{
    spread *shared = thread->shared;
    cx_lock(&shared->lock);
    if (thread->part)
        add_part(thread, search, context);
    bool more = shared->next_part < shared->part_count && shared->total.outcome == CX_EXHAUSTED &&
                !shared->overflowed;
    if (more && !cx_budget_poll(&shared->budget)) {
        shared->total.outcome = CX_STOPPED;
        more = false;
    }
    if (more)
        thread->part = &shared->parts[shared->next_part++];
    if (shared->budget.deadline > 0)
        context->limits.seconds = CX_MAX(shared->budget.deadline - cx_seconds(), 1e-9);
    cx_unlock(&shared->lock);
    return more;
}

static void search_parts(void *state, int index)
{
    spread *shared = state;
    spread_thread thread = {shared, index, NULL};
    cx_workspace space;
    cx_workspace_open(&space, shared->caller->owner);
    space.context.limits.report = report_total;
    space.context.limits.observer = &thread;

    const cx_puzzle *puzzle = shared->total.puzzle;
    cx_goal goal = {.limit = CX_NO_LIMIT, .listener = shared};
    goal.listen = shared->goal->listen ? listen_in_turn : NULL;
    cx_search search = {0};
    while (next_part(&thread, &search, &space.context)) {
        cx_arena_reset(&space.arena);
        goal.position = thread.part->position;
        search = (cx_search){.puzzle = puzzle};
        puzzle->kind->solve(&goal, &search, 1, &space.context);
    }
    cx_workspace_close(&space);
}

/* Returns false if the count outgrew 64 bits, which only the kind can add up. */
static bool search_in_parts(const cx_goal *goal, cx_search *search, cx_budget budget,
                            cx_context *context)
{
    spread shared = {.goal = goal, .caller = context, .total = {.puzzle = search->puzzle}};
    shared.budget = budget;
    shared.budget.share = 0;
    cx_buffer parts = {0};
    size_t wanted = (size_t)context->threads * PARTS_A_THREAD;
    if (cx_cut_search(search->puzzle, goal->position, wanted, &parts, &budget, context)) {
        shared.parts = CX_BUFFER_ITEMS(&parts, cx_part);
        shared.part_count = CX_BUFFER_COUNT(&parts, cx_part);
        cx_mutex_init(&shared.lock);
        cx_run_parallel((int)CX_MIN((size_t)context->threads, shared.part_count), search_parts,
                        &shared);
        cx_mutex_destroy(&shared.lock);
        context->error = shared.error;
    } else {
        shared.total.outcome = context->error.status == CRUXEL_TIMEOUT ? CX_STOPPED : CX_FAILED;
    }
    cx_buffer_free(&parts);
    if (!shared.overflowed)
        *search = shared.total;
    return !shared.overflowed;
}

/* Counts on one thread for a moment. */
static cx_search run_trial(const cx_goal *goal, const cx_puzzle *puzzle, cx_context *context)
{
    cx_limits limits = context->limits;
    context->limits = (cx_limits){.seconds = TRIAL_SECONDS, .cancelled = limits.cancelled};
    cx_goal counting = {.limit = CX_NO_LIMIT, .position = goal->position};
    cx_search trial = {.puzzle = puzzle};
    puzzle->kind->solve(&counting, &trial, 1, context);
    context->limits = limits;
    return trial;
}

void cx_solve_spread(const cx_goal *goal, cx_search *search, cx_context *context)
{
    const cx_kind *kind = search->puzzle->kind;
    bool brief = context->limits.seconds > 0 && context->limits.seconds < 2 * TRIAL_SECONDS;
    if (context->threads > 1 && goal->limit == CX_NO_LIMIT && goal->keep == 0 && !brief) {
        cx_budget budget = cx_budget_start(&context->limits);
        cx_search trial = run_trial(goal, search->puzzle, context);
        bool long_search = trial.outcome == CX_STOPPED;
        bool flood = goal->listen && (double)trial.count > MOST_SOLUTIONS_A_SECOND * TRIAL_SECONDS;
        if (!long_search && (!goal->listen || trial.count == 0)) {
            *search = trial;
            return;
        }
        if (long_search && !flood && search_in_parts(goal, search, budget, context))
            return;
    }
    kind->solve(goal, search, 1, context);
}
