#include "serve/task.h"

#include <stdlib.h>

#include "common/platform.h"

server_task *task_new(const service *shared, const char *verb, bool streams, bytes *body)
{
    server_task *task = malloc(sizeof *task);
    if (!task)
        return NULL;
    *task = (server_task){.shared = shared,
                          .verb = verb,
                          .streams = streams,
                          .body = *body,
                          .is_large = body->size > MIB,
                          .holders = 1,
                          .socket = -1};
    *body = (bytes){0};
    pthread_mutex_init(&task->lock, NULL);
    return task;
}

void task_hold(server_task *task)
{
    pthread_mutex_lock(&task->lock);
    task->holders++;
    pthread_mutex_unlock(&task->lock);
}

void task_release(server_task *task)
{
    pthread_mutex_lock(&task->lock);
    bool last = --task->holders == 0;
    pthread_mutex_unlock(&task->lock);
    if (!last)
        return;
    request_free(&task->request);
    reply_free(&task->reply);
    bytes_free(&task->body);
    bytes_free(&task->stream);
    pthread_mutex_destroy(&task->lock);
    if (task->is_large) /* or each thread's heap would stay as large as it ever was */
        release_spare_memory();
    free(task);
}

void task_halt(server_task *task, halt_reason why)
{
    pthread_mutex_lock(&task->lock);
    if (task->halted == HALT_NONE)
        task->halted = why;
    if (task->job)
        cruxel_job_cancel(task->job);
    pthread_mutex_unlock(&task->lock);
}

halt_reason task_halted(server_task *task)
{
    pthread_mutex_lock(&task->lock);
    halt_reason why = task->halted;
    pthread_mutex_unlock(&task->lock);
    return why;
}

void task_set_job(server_task *task, cruxel_job *job)
{
    pthread_mutex_lock(&task->lock);
    task->job = job;
    if (job && task->halted != HALT_NONE)
        cruxel_job_cancel(job);
    pthread_mutex_unlock(&task->lock);
}

static void wake_and_unlock(server_task *task)
{
    if (task->suspended)
        task->wake(task->suspended);
    task->suspended = NULL;
    pthread_mutex_unlock(&task->lock);
}

void task_stream(server_task *task, const char *lines, size_t size)
{
    pthread_mutex_lock(&task->lock);
    bytes_add(&task->stream, lines, size);
    task->streamed = true;
    wake_and_unlock(task);
}

void task_finish(server_task *task)
{
    pthread_mutex_lock(&task->lock);
    if (task->streamed)
        bytes_add(&task->stream, task->reply.body.data, task->reply.body.size);
    task->done = true;
    wake_and_unlock(task);
}
