/* One request to /v1 that takes work, as both the HTTP threads and the pool see it. */
#ifndef APPS_SERVE_TASK_H
#define APPS_SERVE_TASK_H

#include <pthread.h>
#include <sys/queue.h>

#include "serve/request.h"
#include "serve/service.h"

#define UPLOAD_VERB "wordlists"

typedef enum halt {
    HALT_NONE,
    HALT_OUT_OF_TIME,
    HALT_CLIENT_LEFT,
    HALT_SERVER_STOPPING,
} halt;

typedef struct task {
    const service *shared;
    const char *verb; /* or UPLOAD_VERB */
    bool streams;
    bytes body;

    /* These belong to whichever thread is working on the task, until it is done. */
    bool understood;
    request asked;
    bool cacheable;
    digest key;
    reply answer;

    /* These belong to the pool. */
    TAILQ_ENTRY(task) in_lane, in_pool;

    pthread_mutex_t lock; /* guards the rest */
    unsigned holders;
    int socket;      /* to watch for the client's leaving, or -1 */
    double deadline; /* or 0 */
    halt halted;
    cruxel_job *job; /* while one runs */
    bytes stream;    /* lines that are ready to send */
    bool streamed;   /* some were, so the end of the answer follows them */
    bool done;
    void (*wake)(void *sleeper);
    void *sleeper; /* a connection that waits for the stream or the end */
} task;

/* Takes over the body. The caller is the first holder. */
task *task_new(const service *shared, const char *verb, bool streams, bytes *body);
void task_hold(task *work);
void task_release(task *work);

/* Stops the work for good, unless it has been already. */
void task_halt(task *work, halt why);
halt task_halted(task *work);

/* Names the job that halting should cancel, or NULL. */
void task_set_job(task *work, cruxel_job *job);

void task_stream(task *work, const char *lines, size_t size);
void task_finish(task *work);

#endif
