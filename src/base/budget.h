/* What stops a search (time, cancelling, or an amount of work), and how it reports progress. */
#ifndef CX_BASE_BUDGET_H
#define CX_BASE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#define CX_NO_LIMIT UINT64_MAX

/* How a search ended. */
typedef enum cx_outcome {
    CX_EXHAUSTED, /* everything was searched, so the count is exact */
    CX_ENOUGH,    /* it found as many solutions as were wanted */
    CX_STOPPED,   /* the budget ran out */
    CX_FAILED,    /* memory ran out, or the error that the caller passed says what happened */
} cx_outcome;

typedef struct cx_budget cx_budget;

/* The terms on which each puzzle gets a budget. Zero means no limit and no reports. */
typedef struct cx_limits {
    double seconds;
    double deadline; /* for work whose several budgets must share the seconds */
    uint64_t work;   /* must stop a search at the same place on every machine and in any batch */
    const atomic_bool *cancelled;
    void (*report)(void *observer, const cx_budget *budget);
    void *observer;
} cx_limits;

static inline bool cx_limits_cancelled(const cx_limits *limits)
{
    return limits->cancelled && atomic_load_explicit(limits->cancelled, memory_order_relaxed);
}

/* Work is counted in units of very roughly 20 ns, which need only be the same on every machine. */
struct cx_budget {
    uint64_t work;
    uint64_t next_poll;
    uint64_t max_work;
    uint64_t charged; /* the part of `work` that the parent has been charged for */
    double deadline;  /* on cx_seconds()'s clock, or 0 */
    cx_limits limits;
    cx_budget *parent;             /* on the same thread: is charged for this one's work */
    const atomic_bool *called_off; /* set by a thread that has made this one's work needless */
    bool stopped;

    /* The search keeps these up to date, for the progress report. */
    uint64_t solutions;
    double share; /* from 0 to 1, or negative when unknown */
};

/* Starts the clock. `limits` may be NULL. */
cx_budget cx_budget_start(const cx_limits *limits);

/* A budget for one try. If it stops but `parent->stopped` is false, only the try ran out. */
cx_budget cx_budget_within(cx_budget *parent, uint64_t max_work);

/* A budget for another thread, with the same deadline and no reports. `called_off` may be NULL. */
cx_budget cx_budget_fork(const cx_budget *budget, const atomic_bool *called_off);

/* Looks at the clock and the flags now. Returns whether the search may go on. */
bool cx_budget_poll(cx_budget *budget);

/* Returns whether the search may go on. Once false, it stays false. */
static inline bool cx_budget_spend(cx_budget *budget, uint64_t work)
{
    budget->work += work;
    return budget->work < budget->next_poll || cx_budget_poll(budget);
}

/* Seconds on a clock that never goes back. */
double cx_seconds(void);

#endif
