/* Answering a task. */
#ifndef APPS_SERVE_WORK_H
#define APPS_SERVE_WORK_H

#include "serve/task.h"

/*
 * With `seconds` above 0, this is a try, which returns false if the task needs longer. Otherwise it
 * runs until the answer is there or the task is halted.
 */
bool work_on(task *work, double seconds);

/* Its parts. */
bool work_on_job(task *work, double seconds);
void work_on_print(task *work);
void work_on_upload(task *work);

/* Sets the task's key, if its answer may be kept. */
void find_cache_key(task *work);

/* Refuses the task if it has been halted, and says whether it was. */
bool refuse_if_halted(task *work);

#endif
