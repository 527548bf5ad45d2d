#include "serve/pool.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/platform.h"
#include "serve/list.h"
#include "serve/work.h"

enum {
    QUICK_QUEUE,
    LONG_QUEUE,
    QUEUE_COUNT,
    QUICK_QUEUE_SIZE = 256,
    WATCH_MICROSECONDS = 20000,
    STACK_SIZE = 8 << 20, /* as glibc gives; musl and macOS give far less */
};

static const double QUICK_SECONDS = 0.05;

typedef struct task_queue {
    thread_pool *owner;
    double seconds; /* of a try, or 0 */
    list_link waiting;
    unsigned waiting_count, running_count, room;
    pthread_cond_t has_work;
} task_queue;

struct thread_pool {
    double max_seconds;
    pthread_mutex_t lock; /* taken before a task's own */
    pthread_cond_t has_tasks;
    task_queue queues[QUEUE_COUNT];
    list_link tasks;
    bool stopping;
    size_t thread_count;
    pthread_t threads[];
};

static void finish(server_task *task)
{
    list_remove(&task->in_pool);
    task_finish(task);
    task_release(task);
}

static void enqueue(thread_pool *pool, task_queue *queue, server_task *task)
{
    if (pool->stopping || queue->waiting_count + queue->running_count >= queue->room) {
        reply_refuse(&task->reply, HTTP_BUSY, "busy",
                     pool->stopping ? "the server is stopping"
                                    : "the server is busy; try again shortly");
        finish(task);
        return;
    }
    list_append(&queue->waiting, &task->in_queue, task);
    queue->waiting_count++;
    pthread_cond_signal(&queue->has_work);
}

void pool_submit(thread_pool *pool, server_task *task)
{
    task_hold(task);
    pthread_mutex_lock(&pool->lock);
    if (!list_next(&pool->tasks))
        pthread_cond_signal(&pool->has_tasks);
    list_append(&pool->tasks, &task->in_pool, task);
    enqueue(pool, &pool->queues[QUICK_QUEUE], task);
    pthread_mutex_unlock(&pool->lock);
}

static void set_deadline(server_task *task, double deadline)
{
    pthread_mutex_lock(&task->lock);
    task->deadline = deadline;
    pthread_mutex_unlock(&task->lock);
}

/* Ends only when the queue is empty, so that every task is answered. */
static void *run_worker(void *argument)
{
    task_queue *queue = argument;
    thread_pool *pool = queue->owner;
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopping || queue->waiting_count > 0) {
        server_task *task = list_next(&queue->waiting);
        if (!task) {
            pthread_cond_wait(&queue->has_work, &pool->lock);
            continue;
        }
        list_remove(&task->in_queue);
        queue->waiting_count--;
        queue->running_count++;
        pthread_mutex_unlock(&pool->lock);

        set_deadline(task, seconds_now() + pool->max_seconds);
        bool answered = work_on(task, queue->seconds);
        set_deadline(task, 0);

        pthread_mutex_lock(&pool->lock);
        queue->running_count--;
        if (answered)
            finish(task);
        else
            enqueue(pool, &pool->queues[LONG_QUEUE], task);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

/*
 * libmicrohttpd does not look at a suspended connection, so its socket is watched here. A client
 * that has only finished sending looks just like one that has gone, until it is sent something: one
 * that has gone then resets the connection. A byte of TCP's urgent data does that without becoming
 * part of the reply, as long as it is the only one.
 */
static bool client_has_left(server_task *task)
{
    if (task->socket < 0 || !peer_has_stopped_sending(task->socket))
        return false;
    if (!task->is_probed && !task->streamed)
        (void)send(task->socket, "\n", 1, MSG_OOB | MSG_DONTWAIT);
    task->is_probed = true;
    struct pollfd socket = {.fd = task->socket, .events = POLLIN};
    return poll(&socket, 1, 0) > 0 && (socket.revents & (POLLERR | POLLHUP));
}

static halt_reason reason_to_halt(server_task *task)
{
    pthread_mutex_lock(&task->lock);
    halt_reason why = HALT_NONE;
    if (client_has_left(task))
        why = HALT_CLIENT_LEFT;
    else if (task->deadline > 0 && seconds_now() > task->deadline)
        why = HALT_OUT_OF_TIME;
    pthread_mutex_unlock(&task->lock);
    return why;
}

/* A task that nobody waits for gives up its place in the queue at once. */
static void drop_halted(task_queue *queue)
{
    for (server_task *task = list_next(&queue->waiting), *next; task; task = next) {
        next = list_next(&task->in_queue);
        if (refuse_if_halted(task)) {
            list_remove(&task->in_queue);
            queue->waiting_count--;
            finish(task);
        }
    }
}

static void *run_watchdog(void *argument)
{
    thread_pool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopping) {
        if (!list_next(&pool->tasks))
            pthread_cond_wait(&pool->has_tasks, &pool->lock);
        pthread_mutex_unlock(&pool->lock);
        usleep(WATCH_MICROSECONDS);
        pthread_mutex_lock(&pool->lock);

        for (server_task *task = list_next(&pool->tasks); task; task = list_next(&task->in_pool)) {
            halt_reason why = reason_to_halt(task);
            if (why != HALT_NONE)
                task_halt(task, why);
        }
        for (int i = 0; i < QUEUE_COUNT; i++)
            drop_halted(&pool->queues[i]);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static bool add_thread(thread_pool *pool, void *(*run)(void *), void *argument)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    bool started =
        pthread_create(&pool->threads[pool->thread_count], &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    pool->thread_count += started;
    return started;
}

thread_pool *pool_start(const server_settings *settings)
{
    thread_pool *pool =
        calloc(1, sizeof *pool + (QUEUE_COUNT * settings->threads + 1) * sizeof(pthread_t));
    if (!pool)
        return NULL;
    pool->max_seconds = settings->max_seconds;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->has_tasks, NULL);
    list_init(&pool->tasks);
    for (int i = 0; i < QUEUE_COUNT; i++) {
        task_queue *queue = &pool->queues[i];
        *queue = (task_queue){.owner = pool, .seconds = i == QUICK_QUEUE ? QUICK_SECONDS : 0};
        queue->room =
            settings->threads + (i == QUICK_QUEUE ? QUICK_QUEUE_SIZE : settings->max_queue);
        list_init(&queue->waiting);
        pthread_cond_init(&queue->has_work, NULL);
    }

    bool started = add_thread(pool, run_watchdog, pool);
    for (unsigned i = 0; started && i < QUEUE_COUNT * settings->threads; i++)
        started = add_thread(pool, run_worker, &pool->queues[i % QUEUE_COUNT]);
    if (started)
        return pool;
    pool_stop(pool);
    pool_free(pool);
    return NULL;
}

void pool_stop(thread_pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    for (server_task *task = list_next(&pool->tasks); task; task = list_next(&task->in_pool))
        task_halt(task, HALT_SERVER_STOPPING);
    pthread_cond_broadcast(&pool->has_tasks);
    for (int i = 0; i < QUEUE_COUNT; i++)
        pthread_cond_broadcast(&pool->queues[i].has_work);
    pthread_mutex_unlock(&pool->lock);
    while (pool->thread_count > 0)
        pthread_join(pool->threads[--pool->thread_count], NULL);
}

void pool_free(thread_pool *pool)
{
    for (int i = 0; i < QUEUE_COUNT; i++)
        pthread_cond_destroy(&pool->queues[i].has_work);
    pthread_cond_destroy(&pool->has_tasks);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

void pool_load(thread_pool *pool, unsigned *running, unsigned *waiting)
{
    pthread_mutex_lock(&pool->lock);
    *running = pool->queues[QUICK_QUEUE].running_count + pool->queues[LONG_QUEUE].running_count;
    *waiting = pool->queues[QUICK_QUEUE].waiting_count + pool->queues[LONG_QUEUE].waiting_count;
    pthread_mutex_unlock(&pool->lock);
}
