#include "base/thread.h"

#include "base/compiler.h"
#include "base/platform.h"

/* As glibc gives. A thread would have only 128 KB with musl, and 512 KB on macOS. */
#define STACK_SIZE ((size_t)8 << 20)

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

static bool start(thread_slot *slot)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    bool started = pthread_attr_setstacksize(&attributes, STACK_SIZE) == 0 &&
                   pthread_create(&slot->thread, &attributes, run_slot, slot) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void cx_run_parallel(int threads, void (*work)(void *shared, int index), void *shared)
{
    thread_slot slots[CX_MAX_THREADS];
    int started = 1;
    for (; started < CX_MIN(threads, CX_MAX_THREADS); started++) {
        slots[started] = (thread_slot){.work = work, .shared = shared, .index = started};
        if (!start(&slots[started]))
            break;
    }
    work(shared, 0);
    for (int i = 1; i < started; i++)
        pthread_join(slots[i].thread, NULL);
}

int cx_core_count(void)
{
    int cores = cx_allowed_cores();
    return CX_MIN(cores, CX_MAX_THREADS);
}
