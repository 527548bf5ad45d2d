#include "base/budget.h"

#include <time.h>

#include "base/compiler.h"

enum {
    WORK_BETWEEN_POLLS = 16384,
    /* A try that ends between polls is never charged for the rest, so it polls more often... */
    WORK_BETWEEN_POLLS_OF_A_TRY = 1024,
    /* ...and pays to start, so that a run of tiny tries still reaches the parent's poll. */
    WORK_TO_START_A_TRY = 256,
};

double cx_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool is_set(const atomic_bool *flag)
{
    return flag && atomic_load_explicit(flag, memory_order_relaxed);
}

static cx_budget unlimited(void)
{
    return (cx_budget){.next_poll = WORK_BETWEEN_POLLS, .max_work = CX_NO_LIMIT, .share = -1};
}

cx_budget cx_budget_start(const cx_limits *limits)
{
    cx_budget budget = unlimited();
    if (!limits)
        return budget;
    budget.limits = *limits;
    budget.deadline = limits->deadline;
    if (limits->seconds > 0 && limits->deadline == 0)
        budget.deadline = cx_seconds() + limits->seconds;
    if (limits->work > 0) {
        budget.max_work = limits->work;
        budget.next_poll = CX_MIN(budget.next_poll, limits->work);
    }
    if (cx_limits_cancelled(limits))
        budget.next_poll = 0;
    return budget;
}

cx_budget cx_budget_within(cx_budget *parent, uint64_t max_work)
{
    cx_budget budget = unlimited();
    budget.parent = parent;
    budget.max_work = max_work;
    budget.stopped = !cx_budget_spend(parent, WORK_TO_START_A_TRY);
    budget.next_poll = budget.stopped ? 0 : CX_MIN(max_work, WORK_BETWEEN_POLLS_OF_A_TRY);
    return budget;
}

cx_budget cx_budget_fork(const cx_budget *budget, const atomic_bool *called_off)
{
    while (budget->parent)
        budget = budget->parent;
    cx_budget fork = unlimited();
    fork.deadline = budget->deadline;
    fork.limits.cancelled = budget->limits.cancelled;
    fork.called_off = called_off;
    return fork;
}

static bool charge_parent(cx_budget *budget)
{
    uint64_t owed = budget->work - budget->charged;
    budget->charged = budget->work;
    return !budget->parent || cx_budget_spend(budget->parent, owed);
}

bool cx_budget_poll(cx_budget *budget)
{
    if (budget->stopped)
        return false;
    if (!charge_parent(budget) || budget->work >= budget->max_work ||
        cx_limits_cancelled(&budget->limits) || is_set(budget->called_off) ||
        (budget->deadline > 0 && cx_seconds() >= budget->deadline)) {
        budget->stopped = true;
        budget->next_poll = 0;
        return false;
    }
    if (budget->limits.report)
        budget->limits.report(budget->limits.observer, budget);
    uint64_t interval = budget->parent ? WORK_BETWEEN_POLLS_OF_A_TRY : WORK_BETWEEN_POLLS;
    budget->next_poll = CX_MIN(budget->work + interval, budget->max_work);
    return true;
}
