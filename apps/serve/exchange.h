/* One HTTP request and the sending of its reply. */
#ifndef APPS_SERVE_EXCHANGE_H
#define APPS_SERVE_EXCHANGE_H

#include <microhttpd.h>
#include <stdatomic.h>

#include "serve/pool.h"
#include "serve/site.h"

typedef struct http_server {
    service shared;
    site_file *site;
    thread_pool *pool;
    atomic_size_t bytes_held; /* in the bodies of all open requests */
} http_server;

typedef struct http_exchange {
    http_server *server;
    struct MHD_Connection *connection;
    double started;
    char summary[96]; /* the method and the path, safe to log */
    const char *verb; /* if the request is for work */
    bytes body;
    size_t bytes_read, bytes_held;
    http_reply early; /* has a status if the answer is known without work */
    server_task *task;
    size_t stream_sent;

    unsigned status; /* what was sent, for the log */
    bool from_cache;
} http_exchange;

const char *header_of(const http_exchange *exchange, const char *name);

/* Takes over the reply's body. */
enum MHD_Result send_reply(http_exchange *exchange, http_reply *reply);
enum MHD_Result send_site_file(http_exchange *exchange, const site_file *file);

/* Sends the task's answer, or starts its stream, or else sleeps until there is one or the other. */
enum MHD_Result send_when_ready(http_exchange *exchange);

/* libmicrohttpd's callbacks, whose closure is the server. */
void note_connection(void *server, struct MHD_Connection *connection, void **state,
                     enum MHD_ConnectionNotificationCode event);
enum MHD_Result handle_request(void *server, struct MHD_Connection *connection, const char *path,
                               const char *method, const char *version, const char *upload,
                               size_t *upload_size, void **state);
void end_request(void *server, struct MHD_Connection *connection, void **state,
                 enum MHD_RequestTerminationCode why);

#endif
