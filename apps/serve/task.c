#include "serve/task.h"

#include <stdlib.h>

task *task_new(const service *shared, const char *verb, bool streams, bytes *body)
{
    task *work = malloc(sizeof *work);
    if (!work)
        return NULL;
    *work = (task){.shared = shared,
                   .verb = verb,
                   .streams = streams,
                   .body = *body,
                   .holders = 1,
                   .socket = -1};
    *body = (bytes){0};
    pthread_mutex_init(&work->lock, NULL);
    return work;
}

void task_hold(task *work)
{
    pthread_mutex_lock(&work->lock);
    work->holders++;
    pthread_mutex_unlock(&work->lock);
}

void task_release(task *work)
{
    pthread_mutex_lock(&work->lock);
    bool last = --work->holders == 0;
    pthread_mutex_unlock(&work->lock);
    if (!last)
        return;
    request_free(&work->asked);
    reply_free(&work->answer);
    bytes_free(&work->body);
    bytes_free(&work->stream);
    pthread_mutex_destroy(&work->lock);
    free(work);
}

void task_halt(task *work, halt why)
{
    pthread_mutex_lock(&work->lock);
    if (work->halted == HALT_NONE)
        work->halted = why;
    if (work->job)
        cruxel_job_cancel(work->job);
    pthread_mutex_unlock(&work->lock);
}

halt task_halted(task *work)
{
    pthread_mutex_lock(&work->lock);
    halt why = work->halted;
    pthread_mutex_unlock(&work->lock);
    return why;
}

void task_set_job(task *work, cruxel_job *job)
{
    pthread_mutex_lock(&work->lock);
    work->job = job;
    if (job && work->halted != HALT_NONE)
        cruxel_job_cancel(job);
    pthread_mutex_unlock(&work->lock);
}

static void wake_and_unlock(task *work)
{
    if (work->sleeper)
        work->wake(work->sleeper);
    work->sleeper = NULL;
    pthread_mutex_unlock(&work->lock);
}

void task_stream(task *work, const char *lines, size_t size)
{
    pthread_mutex_lock(&work->lock);
    bytes_add(&work->stream, lines, size);
    work->streamed = true;
    wake_and_unlock(work);
}

void task_finish(task *work)
{
    pthread_mutex_lock(&work->lock);
    if (work->streamed)
        bytes_add(&work->stream, work->answer.body.data, work->answer.body.size);
    work->done = true;
    wake_and_unlock(work);
}
