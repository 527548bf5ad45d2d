/* All that the library needs of threads. */
#ifndef CX_BASE_THREAD_H
#define CX_BASE_THREAD_H

#include <pthread.h>
#include <stdbool.h>

#define CX_MAX_THREADS 256

typedef pthread_mutex_t cx_mutex;
typedef pthread_cond_t cx_condition;

/* With default attributes and sound use, none of these can fail. */
#define cx_mutex_init(mutex) ((void)pthread_mutex_init(mutex, NULL))
#define cx_mutex_destroy(mutex) ((void)pthread_mutex_destroy(mutex))
#define cx_lock(mutex) ((void)pthread_mutex_lock(mutex))
#define cx_unlock(mutex) ((void)pthread_mutex_unlock(mutex))
#define cx_condition_init(condition) ((void)pthread_cond_init(condition, NULL))
#define cx_condition_destroy(condition) ((void)pthread_cond_destroy(condition))
#define cx_wait(condition, mutex) ((void)pthread_cond_wait(condition, mutex))
#define cx_wake_all(condition) ((void)pthread_cond_broadcast(condition))

/*
 * Calls work(shared, index) on up to `threads` threads at once and waits for them. Index 0 runs on
 * the caller. The system may refuse the others, so the work must not count on them.
 */
void cx_run_parallel(int threads, void (*work)(void *shared, int index), void *shared);

/* The cores that this process may run on. */
int cx_core_count(void);

#endif
