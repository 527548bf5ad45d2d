/* All that the library needs of threads. */
#ifndef CX_BASE_THREAD_H
#define CX_BASE_THREAD_H

#include <pthread.h>
#include <stdbool.h>

#define CX_MAX_THREADS 256

typedef pthread_mutex_t cx_mutex;
typedef pthread_cond_t cx_condition;
typedef pthread_t cx_thread;

void cx_mutex_init(cx_mutex *mutex);
void cx_mutex_destroy(cx_mutex *mutex);
void cx_lock(cx_mutex *mutex);
void cx_unlock(cx_mutex *mutex);

void cx_condition_init(cx_condition *condition);
void cx_condition_destroy(cx_condition *condition);
void cx_wait(cx_condition *condition, cx_mutex *mutex);
void cx_wake_all(cx_condition *condition);

bool cx_thread_start(cx_thread *thread, void *(*run)(void *), void *argument);
void cx_thread_join(cx_thread thread);

/*
 * Calls work(shared, index) on up to `threads` threads at once and waits for them. Index 0 runs on
 * the caller. The system may refuse the others, so the work must not count on them.
 */
void cx_run_parallel(int threads, void (*work)(void *shared, int index), void *shared);

/* The cores that this process may run on. */
int cx_core_count(void);

#endif
