#include "base/thread.h"

#include <sched.h>
#include <unistd.h>

#include "base/compiler.h"

typedef struct thread_slot {
    pthread_t thread;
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
        if (pthread_create(&slots[started].thread, NULL, run_slot, &slots[started]) != 0)
            break;
    }
    work(shared, 0);
    for (int i = 1; i < started; i++)
        pthread_join(slots[i].thread, NULL);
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
