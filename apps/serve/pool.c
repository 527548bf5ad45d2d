#include "serve/pool.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/system.h"
#include "serve/work.h"

enum {
    QUICK_LANE,
    LONG_LANE,
    LANE_COUNT,
    QUICK_QUEUE = 256,
    WATCH_MICROSECONDS = 20000,
};

static const double QUICK_SECONDS = 0.05;

typedef TAILQ_HEAD(, task) task_list;

typedef struct lane {
    pool *owner;
    double seconds; /* of a try, or 0 */
    task_list waiting;
    unsigned waiting_count, running_count, room;
    pthread_cond_t has_work;
} lane;

struct pool {
    double max_seconds;
    pthread_mutex_t lock; /* taken before a task's own */
    pthread_cond_t has_tasks;
    lane lanes[LANE_COUNT];
    task_list tasks;
    bool stopping;
    size_t thread_count;
    pthread_t threads[];
};

static void finish(pool *threads, task *work)
{
    TAILQ_REMOVE(&threads->tasks, work, in_pool);
    task_finish(work);
    task_release(work);
}

static void join_lane(pool *threads, lane *way, task *work)
{
    if (threads->stopping || way->waiting_count + way->running_count >= way->room) {
        reply_refuse(&work->answer, HTTP_BUSY, "busy",
                     threads->stopping ? "the server is stopping"
                                       : "the server is busy; try again shortly");
        finish(threads, work);
        return;
    }
    TAILQ_INSERT_TAIL(&way->waiting, work, in_lane);
    way->waiting_count++;
    pthread_cond_signal(&way->has_work);
}

void pool_submit(pool *threads, task *work)
{
    task_hold(work);
    pthread_mutex_lock(&threads->lock);
    if (TAILQ_EMPTY(&threads->tasks))
        pthread_cond_signal(&threads->has_tasks);
    TAILQ_INSERT_TAIL(&threads->tasks, work, in_pool);
    join_lane(threads, &threads->lanes[QUICK_LANE], work);
    pthread_mutex_unlock(&threads->lock);
}

static void set_deadline(task *work, double deadline)
{
    pthread_mutex_lock(&work->lock);
    work->deadline = deadline;
    pthread_mutex_unlock(&work->lock);
}

/* Ends only when the lane is empty, so that every task is answered. */
static void *serve_lane(void *argument)
{
    lane *way = argument;
    pool *threads = way->owner;
    pthread_mutex_lock(&threads->lock);
    while (!threads->stopping || way->waiting_count > 0) {
        task *work = TAILQ_FIRST(&way->waiting);
        if (!work) {
            pthread_cond_wait(&way->has_work, &threads->lock);
            continue;
        }
        TAILQ_REMOVE(&way->waiting, work, in_lane);
        way->waiting_count--;
        way->running_count++;
        pthread_mutex_unlock(&threads->lock);

        set_deadline(work, seconds_now() + threads->max_seconds);
        bool answered = work_on(work, way->seconds);
        set_deadline(work, 0);

        pthread_mutex_lock(&threads->lock);
        way->running_count--;
        if (answered)
            finish(threads, work);
        else
            join_lane(threads, &threads->lanes[LONG_LANE], work);
    }
    pthread_mutex_unlock(&threads->lock);
    return NULL;
}

/* libmicrohttpd does not look at a suspended connection, so its socket is watched here. */
static halt reason_to_halt(task *work)
{
    pthread_mutex_lock(&work->lock);
    struct pollfd socket = {.fd = work->socket, .events = POLLRDHUP};
    halt why = HALT_NONE;
    if (work->socket >= 0 && poll(&socket, 1, 0) > 0)
        why = HALT_CLIENT_LEFT;
    else if (work->deadline > 0 && seconds_now() > work->deadline)
        why = HALT_OUT_OF_TIME;
    pthread_mutex_unlock(&work->lock);
    return why;
}

/* A task that nobody waits for gives up its place in the queue at once. */
static void drop_halted(pool *threads, lane *way)
{
    for (task *work = TAILQ_FIRST(&way->waiting), *next; work; work = next) {
        next = TAILQ_NEXT(work, in_lane);
        if (refuse_if_halted(work)) {
            TAILQ_REMOVE(&way->waiting, work, in_lane);
            way->waiting_count--;
            finish(threads, work);
        }
    }
}

static void *keep_watch(void *argument)
{
    pool *threads = argument;
    pthread_mutex_lock(&threads->lock);
    while (!threads->stopping) {
        if (TAILQ_EMPTY(&threads->tasks))
            pthread_cond_wait(&threads->has_tasks, &threads->lock);
        pthread_mutex_unlock(&threads->lock);
        usleep(WATCH_MICROSECONDS);
        pthread_mutex_lock(&threads->lock);

        for (task *work = TAILQ_FIRST(&threads->tasks); work; work = TAILQ_NEXT(work, in_pool)) {
            halt why = reason_to_halt(work);
            if (why != HALT_NONE)
                task_halt(work, why);
        }
        for (int i = 0; i < LANE_COUNT; i++)
            drop_halted(threads, &threads->lanes[i]);
    }
    pthread_mutex_unlock(&threads->lock);
    return NULL;
}

static bool add_thread(pool *threads, void *(*run)(void *), void *argument)
{
    bool started =
        pthread_create(&threads->threads[threads->thread_count], NULL, run, argument) == 0;
    threads->thread_count += started;
    return started;
}

pool *pool_start(const settings *chosen)
{
    pool *threads =
        calloc(1, sizeof *threads + (LANE_COUNT * chosen->threads + 1) * sizeof(pthread_t));
    if (!threads)
        return NULL;
    threads->max_seconds = chosen->max_seconds;
    pthread_mutex_init(&threads->lock, NULL);
    pthread_cond_init(&threads->has_tasks, NULL);
    TAILQ_INIT(&threads->tasks);
    for (int i = 0; i < LANE_COUNT; i++) {
        lane *way = &threads->lanes[i];
        *way = (lane){.owner = threads, .seconds = i == QUICK_LANE ? QUICK_SECONDS : 0};
        way->room = chosen->threads + (i == QUICK_LANE ? QUICK_QUEUE : chosen->max_queue);
        TAILQ_INIT(&way->waiting);
        pthread_cond_init(&way->has_work, NULL);
    }

    bool started = add_thread(threads, keep_watch, threads);
    for (unsigned i = 0; started && i < LANE_COUNT * chosen->threads; i++)
        started = add_thread(threads, serve_lane, &threads->lanes[i % LANE_COUNT]);
    if (started)
        return threads;
    pool_stop(threads);
    pool_free(threads);
    return NULL;
}

void pool_stop(pool *threads)
{
    pthread_mutex_lock(&threads->lock);
    threads->stopping = true;
    for (task *work = TAILQ_FIRST(&threads->tasks); work; work = TAILQ_NEXT(work, in_pool))
        task_halt(work, HALT_SERVER_STOPPING);
    pthread_cond_broadcast(&threads->has_tasks);
    for (int i = 0; i < LANE_COUNT; i++)
        pthread_cond_broadcast(&threads->lanes[i].has_work);
    pthread_mutex_unlock(&threads->lock);
    while (threads->thread_count > 0)
        pthread_join(threads->threads[--threads->thread_count], NULL);
}

void pool_free(pool *threads)
{
    for (int i = 0; i < LANE_COUNT; i++)
        pthread_cond_destroy(&threads->lanes[i].has_work);
    pthread_cond_destroy(&threads->has_tasks);
    pthread_mutex_destroy(&threads->lock);
    free(threads);
}

void pool_load(pool *threads, unsigned *running, unsigned *waiting)
{
    pthread_mutex_lock(&threads->lock);
    *running = threads->lanes[QUICK_LANE].running_count + threads->lanes[LONG_LANE].running_count;
    *waiting = threads->lanes[QUICK_LANE].waiting_count + threads->lanes[LONG_LANE].waiting_count;
    pthread_mutex_unlock(&threads->lock);
}
