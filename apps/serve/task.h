/* One request to /v1 that takes work, as both the HTTP threads and the pool see it. */
#ifndef APPS_SERVE_TASK_H
#define APPS_SERVE_TASK_H

#include <pthread.h>

#include "serve/list.h"
#include "serve/request.h"
#include "serve/service.h"

#define UPLOAD_VERB "wordlists"

typedef enum halt_reason {
    HALT_NONE,
    HALT_OUT_OF_TIME,
    HALT_CLIENT_LEFT,
    HALT_SERVER_STOPPING,
} halt_reason;

typedef struct server_task {
    const service *shared;
    const char *verb; /* or UPLOAD_VERB */
    bool streams;
    bytes body;
    bool is_large; /* its body was */

    /* These belong to whichever thread is working on the task, until it is done. */
    bool is_parsed;
    api_request request;
    bool cacheable;
    digest key;
    http_reply reply;

    /* These belong to the pool. */
    list_link in_queue, in_pool;

    pthread_mutex_t lock; /* guards the rest */
    unsigned holders;
    int socket;      /* to watch for the client's leaving, or -1 */
    bool is_probed;  /* the client has stopped sending, and has been sent the urgent byte */
    double deadline; /* or 0 */
    halt_reason halted;
    cruxel_job *job; /* while one runs */
    bytes stream;    /* lines that are ready to send */
    bool streamed;   /* some were, so the end of the answer follows them */
    bool done;
    void (*wake)(void *suspended);
    void *suspended; /* a connection that waits for the stream or the end */
} server_task;

/* Takes over the body. The caller is the first holder. */
server_task *task_new(const service *shared, const char *verb, bool streams, bytes *body);
void task_hold(server_task *task);
void task_release(server_task *task);

/* Stops the work for good, unless it has been already. */
void task_halt(server_task *task, halt_reason why);
halt_reason task_halted(server_task *task);

/* Names the job that halting should cancel, or NULL. */
void task_set_job(server_task *task, cruxel_job *job);

void task_stream(server_task *task, const char *lines, size_t size);
void task_finish(server_task *task);

#endif
