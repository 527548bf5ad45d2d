/*
 * The threads that search. A task first gets a short try in the quick lane, and only if that is not
 * enough joins the long lane, so long searches never hold up quick ones. A watchman halts each task
 * whose time is up or whose client has left.
 */
#ifndef APPS_SERVE_POOL_H
#define APPS_SERVE_POOL_H

#include "serve/task.h"

typedef struct pool pool;

pool *pool_start(const settings *chosen);

/* Sees to it that the task is finished, if only by refusing it. */
void pool_submit(pool *threads, task *work);

/* Halts and finishes every task. Later ones are refused at once. */
void pool_stop(pool *threads);
void pool_free(pool *threads);

/* How many tasks are being worked on, and how many wait. */
void pool_load(pool *threads, unsigned *running, unsigned *waiting);

#endif
