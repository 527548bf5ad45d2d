#include "base/thread.h"

#include <sched.h>
#include <unistd.h>

#include "base/compiler.h"

void cx_mutex_init(cx_mutex *mutex)
{
    pthread_mutex_init(mutex, NULL);
}

void cx_mutex_destroy(cx_mutex *mutex)
{
    pthread_mutex_destroy(mutex);
}

void cx_lock(cx_mutex *mutex)
{
    pthread_mutex_lock(mutex);
}

void cx_unlock(cx_mutex *mutex)
{
    pthread_mutex_unlock(mutex);
}

void cx_condition_init(cx_condition *condition)
{
    pthread_cond_init(condition, NULL);
}

void cx_condition_destroy(cx_condition *condition)
{
    pthread_cond_destroy(condition);
}

void cx_wait(cx_condition *condition, cx_mutex *mutex)
{
    pthread_cond_wait(condition, mutex);
}

void cx_wake_all(cx_condition *condition)
{
    pthread_cond_broadcast(condition);
}

bool cx_thread_start(cx_thread *thread, void *(*run)(void *), void *argument)
{
    return pthread_create(thread, NULL, run, argument) == 0;
}

void cx_thread_join(cx_thread thread)
{
    pthread_join(thread, NULL);
}

typedef struct thread_slot {
    cx_thread thread;
    void (*work)(void *shared, int index);
    void *shared;
    int index;
} thread_slot;

static void *run_slot(void *argument)
{
    const thread_slot *member = argument;
    member->work(member->shared, member->index);
    return NULL;
}

void cx_run_parallel(int threads, void (*work)(void *shared, int index), void *shared)
{
    thread_slot slots[CX_MAX_THREADS];
    int started = 1;
    for (; started < CX_MIN(threads, CX_MAX_THREADS); started++) {
        slots[started] = (thread_slot){.work = work, .shared = shared, .index = started};
        if (!cx_thread_start(&slots[started].thread, run_slot, &slots[started]))
            break;
    }
    work(shared, 0);
    for (int i = 1; i < started; i++)
        cx_thread_join(slots[i].thread);
}

int cx_core_count(void)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CX_MIN(CPU_COUNT(&allowed), CX_MAX_THREADS);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online < 1 ? 1 : (int)CX_MIN(online, CX_MAX_THREADS);
}
