/* Runs a verb over each puzzle of a job's inputs, in batches on every thread. */
#ifndef CX_API_EACH_H
#define CX_API_EACH_H

#include "api/workers.h"

/* Puzzles of one kind that stand next to each other in the worker's batch. */
typedef struct cx_run {
    cx_worker *worker;
    size_t first; /* the number of the first one's record */
    size_t count;
} cx_run;

/* One puzzle of the worker's batch. It is passed in two registers, which a batch's speed needs. */
typedef struct cx_item {
    cx_worker *worker;
    size_t record;
} cx_item;

static inline cx_item cx_run_item(const cx_run *run, size_t index)
{
    return (cx_item){run->worker, run->first + index};
}

/* NULL if it could not be read. */
static inline const cx_puzzle *cx_item_puzzle(cx_item item)
{
    return item.worker->puzzles[item.record];
}

static inline const cx_puzzle *cx_run_puzzle(const cx_run *run, size_t index)
{
    return cx_item_puzzle(cx_run_item(run, index));
}

/* The item's number among all the job's puzzles, from 1. */
static inline uint64_t cx_item_number(cx_item item)
{
    return item.worker->batch.first_index + item.record;
}

static inline cx_context *cx_item_context(cx_item item)
{
    return &item.worker->space.context;
}

/* Gives the job's verb the puzzles of all its inputs. Reports unreadable ones. */
bool cx_answer_each(cruxel_job *job, cx_context *context);

#endif
