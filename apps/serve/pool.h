/*
 * The threads that search. A task first gets a short try from the quick queue, and only if that is
 * not enough joins the long queue, so long searches never hold up quick ones. A watchdog halts each
 * task whose time is up or whose client has left.
 */
#ifndef APPS_SERVE_POOL_H
#define APPS_SERVE_POOL_H

#include "serve/task.h"

typedef struct thread_pool thread_pool;

thread_pool *pool_start(const server_settings *settings);

/* Sees to it that the task is finished, if only by refusing it. */
void pool_submit(thread_pool *pool, server_task *task);

/* Halts and finishes every task. Later ones are refused at once. */
void pool_stop(thread_pool *pool);
void pool_free(thread_pool *pool);

/* How many tasks are being worked on, and how many wait. */
void pool_load(thread_pool *pool, unsigned *running, unsigned *waiting);

#endif
