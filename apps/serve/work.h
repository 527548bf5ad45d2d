/* Answering a task. */
#ifndef APPS_SERVE_WORK_H
#define APPS_SERVE_WORK_H

#include "serve/task.h"

/*
 * With `seconds` above 0, this is a try, which returns false if the task needs longer. Otherwise it
 * runs until the answer is there or the task is halted.
 */
bool work_on(server_task *task, double seconds);

/* Its parts. */
bool work_on_job(server_task *task, double seconds);
void work_on_print(server_task *task);
void work_on_upload(server_task *task);

/* Sets the task's key, if its answer may be kept. */
void find_cache_key(server_task *task);

/* Refuses the task if it has been halted, and says whether it was. */
bool refuse_if_halted(server_task *task);

#endif
