/*
 * A solver cannot say where it is in a subtree, so a search that is being saved runs each one for a
 * slice of time. One that outlasts its slice is dropped, with its solutions, and cut into smaller
 * ones. The subtrees that wait or are in hand are then always exactly what remains.
 */
#include "api/spread/spread.h"

#include "api/spread/part.h"
#include "api/spread/subtrees.h"

enum {
    SUBTREES_A_THREAD = 48,
    PIECES_OF_A_SLOW_SUBTREE = 32,
    BYTES_HELD = 64 << 10,
    BYTES_HELD_IN_A_SLICE = 16 << 20,
};

/* A search that ends this soon is not worth cutting up. A trial that does not end is wasted. */
static const double TOO_BRIEF_TO_SPREAD = 0.002;

/* A slice grows with the search, so that what is dropped stays a small share of it. */
static const double SHORTEST_SLICE = 0.1, LONGEST_SLICE = 60, SLICES_SO_FAR = 8;

typedef struct searcher {
    struct spread *shared;
    cx_workspace space;
    cx_subtree subtree;
    bool sliced;
    cx_buffer held; /* solutions not yet handed over, `stride` bytes apart */
    size_t solution_size, stride;

    uint64_t solutions; /* this and the next are its progress in the subtree, under the lock */
    double share;
} searcher;

typedef struct spread {
    const cx_goal *goal;
    const cx_saver *saver;
    cx_context *caller;
    double started;
    double share_at_start;
    searcher *searchers;
    int threads;

    cx_mutex lock; /* guards the rest, the caller's context, and all calls back to the caller */
    cx_condition changed;
    cx_subtrees waiting;
    int busy;
    cx_search *total;
    cx_budget budget; /* its share is that of the finished subtrees */
} spread;

static bool wants_solutions(const cx_goal *goal)
{
    return goal->listen || goal->keep > 0 || goal->limit != CX_NO_LIMIT;
}

static bool goes_on(const spread *shared)
{
    return shared->total->outcome == CX_EXHAUSTED;
}

static void fail(spread *shared, cx_context *context)
{
    cruxel_status status = cx_pass_failure(context, &shared->caller->error);
    shared->total->outcome = status == CRUXEL_TIMEOUT ? CX_STOPPED : CX_FAILED;
}

/* ---- Under the lock ---- */

static void hand_over(searcher *self)
{
    spread *shared = self->shared;
    cx_search *total = shared->total;
    if (self->held.failed)
        total->outcome = CX_FAILED;
    for (size_t at = 0; at < self->held.size; at += self->stride)
        if (total->outcome == CX_EXHAUSTED || total->outcome == CX_STOPPED)
            cx_search_found(total, shared->goal, self->held.data + at, self->solution_size,
                            shared->caller->arena);
    self->held.size = 0;
}

static void report_total(const spread *shared)
{
    const cx_limits *limits = &shared->caller->limits;
    cx_budget total = shared->budget;
    total.solutions = shared->total->count;
    for (int i = 0; i < shared->threads; i++) {
        total.solutions += shared->searchers[i].solutions;
        total.share += shared->searchers[i].share;
    }
    if (limits->report)
        limits->report(limits->observer, &total);
}

static void save(spread *shared)
{
    cx_buffer positions = {0};
    size_t waiting = cx_subtrees_size(&shared->waiting);
    for (size_t i = 0; i < waiting + (size_t)shared->threads; i++) {
        const cx_subtree *subtree = i < waiting ? cx_subtrees_at(&shared->waiting, i)
                                                : &shared->searchers[i - waiting].subtree;
        if (subtree->position.decisions)
            cx_buffer_add(&positions, &subtree->position, sizeof(cx_position));
    }
    cx_remainder left = {
        {CX_BUFFER_ITEMS(&positions, cx_position), CX_BUFFER_COUNT(&positions, cx_position)},
        shared->total->count,
        shared->budget.share,
    };
    if (positions.failed || shared->waiting.subtrees.failed)
        shared->total->outcome = CX_FAILED;
    else
        shared->saver->save(shared->saver->owner, &left);
    cx_buffer_free(&positions);
}

/* Others wait meanwhile, so that a save never meets a subtree half cut. */
static void cut_subtree(searcher *self)
{
    spread *shared = self->shared;
    cx_context *context = &self->space.context;
    cx_limits limits = context->limits; /* its reports would want the lock */
    self->held.size = 0;
    context->limits = (cx_limits){.cancelled = limits.cancelled};
    if (cx_subtrees_push_pieces(&shared->waiting, &self->subtree, shared->total->puzzle,
                                PIECES_OF_A_SLOW_SUBTREE, &shared->budget, context))
        cx_subtree_free(&self->subtree);
    else if (shared->total->outcome != CX_FAILED)
        fail(shared, context);
    context->limits = limits;
}

/* Under --timeout there must be time to cut a slow subtree, or no run would ever get further. */
static double slice_of(const spread *shared)
{
    double timeout = shared->caller->limits.seconds;
    double slice = CX_MAX((cx_seconds() - shared->started) / SLICES_SO_FAR, SHORTEST_SLICE);
    return CX_MIN(slice, timeout > 0 ? CX_MIN(timeout / 4, LONGEST_SLICE) : LONGEST_SLICE);
}

static double seconds_for(const searcher *self)
{
    const spread *shared = self->shared;
    double deadline = shared->budget.deadline;
    double left = deadline > 0 ? CX_MAX(deadline - cx_seconds(), 1e-9) : 0;
    if (!self->sliced)
        return left;
    return left > 0 ? CX_MIN(left, slice_of(shared)) : slice_of(shared);
}

/* At the pace so far, it would outlast its slice, which would then be wasted. */
static bool looks_slow(const searcher *self)
{
    const spread *shared = self->shared;
    double done = shared->budget.share - shared->share_at_start;
    double spent = (cx_seconds() - shared->started) * shared->threads;
    return self->sliced && done > 0 && spent > SLICES_SO_FAR * SHORTEST_SLICE &&
           self->subtree.share * spent / done > slice_of(shared);
}

static bool take_next(searcher *self)
{
    spread *shared = self->shared;
    while (goes_on(shared) && cx_subtrees_size(&shared->waiting) == 0 && shared->busy > 0)
        cx_wait(&shared->changed, &shared->lock);
    if (!goes_on(shared) || cx_subtrees_size(&shared->waiting) == 0)
        return false;
    if (!cx_budget_poll(&shared->budget)) {
        shared->total->outcome = CX_STOPPED;
        return false;
    }
    self->subtree = cx_subtrees_pop(&shared->waiting);
    self->sliced = shared->saver && !self->subtree.is_leaf;
    return true;
}

static bool take_subtree(searcher *self, cx_goal *goal)
{
    spread *shared = self->shared;
    if (!take_next(self))
        return false;
    if (looks_slow(self)) {
        cut_subtree(self);
        cx_wake_all(&shared->changed);
        if (!take_next(self))
            return false;
    }
    shared->busy++;
    self->space.context.limits.seconds = seconds_for(self);
    goal->position = self->subtree.position;
    if (shared->goal->limit != CX_NO_LIMIT)
        goal->limit = shared->goal->limit - shared->total->count;
    return true;
}

static void accept_subtree(searcher *self, const cx_search *search)
{
    spread *shared = self->shared;
    hand_over(self);
    if (!wants_solutions(shared->goal))
        shared->total->count += search->count;
    if (search->outcome == CX_STOPPED && goes_on(shared))
        shared->total->outcome = CX_STOPPED;
    shared->budget.share += self->subtree.share;
    cx_subtree_free(&self->subtree);
}

static void finish_subtree(searcher *self, const cx_search *search)
{
    spread *shared = self->shared;
    bool overran = search->outcome == CX_STOPPED || self->held.size > BYTES_HELD_IN_A_SLICE;
    self->solutions = 0;
    self->share = 0;
    shared->total->nodes += search->nodes;
    shared->total->path = search->path;
    if (search->outcome == CX_FAILED)
        fail(shared, &self->space.context);
    else if (shared->saver && overran)
        cut_subtree(self);
    else
        accept_subtree(self, search);
    if (shared->saver && goes_on(shared) && shared->saver->is_due(shared->saver->owner))
        save(shared);
    report_total(shared);
    shared->busy--;
    cx_wake_all(&shared->changed);
}

/* ---- On each thread ---- */

/* Solutions go over many at a time, or the threads would spend their time queueing. */
static bool hold_solution(void *listener, const void *solution, size_t size)
{
    searcher *self = listener;
    self->solution_size = size;
    self->stride = (size / sizeof(uint64_t) + 1) * sizeof(uint64_t);
    char *room = cx_buffer_extend(&self->held, self->stride);
    if (!room)
        return false;
    memcpy(room, solution, size);
    if (self->shared->saver)
        return !self->sliced || self->held.size <= BYTES_HELD_IN_A_SLICE;
    if (self->held.size < BYTES_HELD)
        return true;
    cx_lock(&self->shared->lock);
    hand_over(self);
    bool wants_more = goes_on(self->shared);
    cx_unlock(&self->shared->lock);
    return wants_more;
}

static void report_subtree(void *observer, const cx_budget *budget)
{
    searcher *self = observer;
    spread *shared = self->shared;
    cx_lock(&shared->lock);
    if (!shared->saver)
        hand_over(self);
    self->solutions = wants_solutions(shared->goal) ? 0 : budget->solutions;
    self->share = CX_MAX(budget->share, 0) * self->subtree.share;
    report_total(shared);
    cx_unlock(&shared->lock);
}

static void search_subtrees(void *state, int index)
{
    spread *shared = state;
    searcher *self = &shared->searchers[index];
    const cx_puzzle *puzzle = shared->total->puzzle;
    cx_goal goal = {.limit = CX_NO_LIMIT, .listener = self};
    goal.listen = wants_solutions(shared->goal) ? hold_solution : NULL;
    cx_lock(&shared->lock);
    while (take_subtree(self, &goal)) {
        cx_unlock(&shared->lock);
        cx_arena_reset(&self->space.arena);
        cx_search search = {.puzzle = puzzle};
        puzzle->kind->solve(&goal, &search, 1, &self->space.context);
        cx_lock(&shared->lock);
        finish_subtree(self, &search);
    }
    cx_unlock(&shared->lock);
}

/* ---- The whole search ---- */

static void run_searchers(spread *shared)
{
    for (searcher *self = shared->searchers; self < shared->searchers + shared->threads; self++) {
        self->shared = shared;
        cx_workspace_open(&self->space, shared->caller->owner);
        self->space.context.options = shared->caller->options;
        self->space.context.limits.report = report_subtree;
        self->space.context.limits.observer = self;
    }
    cx_mutex_init(&shared->lock);
    cx_condition_init(&shared->changed);
    cx_run_parallel(shared->threads, search_subtrees, shared);
    cx_condition_destroy(&shared->changed);
    cx_mutex_destroy(&shared->lock);

    if (shared->saver && shared->total->outcome == CX_STOPPED)
        save(shared);
    for (searcher *self = shared->searchers; self < shared->searchers + shared->threads; self++) {
        cx_subtree_free(&self->subtree);
        cx_buffer_free(&self->held);
        cx_workspace_close(&self->space);
    }
}

void cx_search_remainder(const cx_goal *goal, cx_search *search, const cx_remainder *remainder,
                         const cx_saver *saver, cx_context *context)
{
    *search = (cx_search){.puzzle = search->puzzle, .count = remainder->found};
    spread shared = {.goal = goal, .saver = saver, .caller = context, .total = search};
    shared.started = cx_seconds();
    shared.budget = cx_budget_start(&context->limits);
    shared.budget.limits.report = NULL;
    shared.budget.share = shared.share_at_start = remainder->done;
    /* With a limit, the thread that reached it would have to wait for the others. */
    shared.threads = goal->limit == CX_NO_LIMIT ? context->threads : 1;
    shared.searchers = CX_NEW(context->arena, searcher, (size_t)shared.threads);

    cx_subtrees_add(&shared.waiting, remainder->positions, 1 - remainder->done);
    size_t wanted = shared.threads > 1 || saver ? (size_t)shared.threads * SUBTREES_A_THREAD : 1;
    if (shared.searchers &&
        cx_subtrees_cut(&shared.waiting, search->puzzle, wanted, &shared.budget, context))
        run_searchers(&shared);
    else
        fail(&shared, context);
    cx_subtrees_free(&shared.waiting);
    if (search->puzzle->labels->part && search->outcome == CX_EXHAUSTED && search->count == 0)
        search->reason = "there is no solution in this part";
}

cx_remainder cx_whole_search(const cx_puzzle *puzzle)
{
    static const cx_position root = {NULL, 0};
    const cx_part *part = puzzle->labels->part;
    return (cx_remainder){part ? part->positions : (cx_positions){&root, 1}, 0, 0};
}

void cx_search_briefly(double seconds, const cx_goal *goal, cx_search *searches, size_t count,
                       cx_context *context)
{
    cx_limits limits = context->limits;
    if (limits.seconds > 0)
        seconds = CX_MIN(limits.seconds, seconds);
    context->limits = (cx_limits){.seconds = seconds, .cancelled = limits.cancelled};
    searches->puzzle->kind->solve(&(cx_goal){.limit = goal->limit}, searches, count, context);
    context->limits = limits;
}

bool cx_ends_within(double seconds, const cx_goal *goal, cx_search *search, cx_context *context)
{
    cx_search trial = {.puzzle = search->puzzle};
    if (trial.puzzle->labels->part)
        return false;
    cx_search_briefly(seconds, goal, &trial, 1, context);
    if (trial.outcome == CX_STOPPED)
        return false;
    if (goal->listen && trial.outcome != CX_FAILED)
        trial.puzzle->kind->solve(goal, search, 1, context);
    else
        *search = trial;
    return true;
}

void cx_solve_spread(const cx_goal *goal, cx_search *search, cx_context *context)
{
    double seconds = context->limits.seconds;
    const cx_kind *kind = search->puzzle->kind;
    bool may_spread = context->threads > 1 && goal->limit == CX_NO_LIMIT && goal->keep == 0 &&
                      !(kind->shares_search && kind->shares_search(search->puzzle)) &&
                      (seconds == 0 || seconds > TOO_BRIEF_TO_SPREAD);
    cx_remainder whole = cx_whole_search(search->puzzle);
    if (!may_spread && !search->puzzle->labels->part)
        kind->solve(goal, search, 1, context);
    else if (!cx_ends_within(TOO_BRIEF_TO_SPREAD, goal, search, context))
        cx_search_remainder(goal, search, &whole, NULL, context);
}
