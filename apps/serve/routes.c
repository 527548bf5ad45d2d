/* Takes a request from its first line to its entry in the log. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/help.h"
#include "common/platform.h"
#include "serve/exchange.h"
#include "serve/form.h"
#include "serve/guard.h"
#include "serve/work.h"

#define API_PREFIX "/v1/"

enum {
    LARGEST_INSTANT_BODY = 2048,
    BODIES_HELD = 8, /* of the largest size, over all requests */
};

/* Handing a task to the pool costs more than a sudoku, so a small one gets a try on the spot. */
static const double INSTANT_SECONDS = 0.001;

static bool is(const char *text, const char *other)
{
    return strcmp(text, other) == 0;
}

static bool admit(http_exchange *exchange, const char *path, const char *method)
{
    const server_settings *settings = &exchange->server->shared.settings;
    const char *host = header_of(exchange, "Host");
    const char *origin = header_of(exchange, "Origin");
    if (!host_is_allowed(settings, host))
        return reply_refuse(&exchange->early, HTTP_FORBIDDEN, "forbidden",
                            "the Host '%.80s' is not allowed; see --allow-host", host);
    if (!origin_is_allowed(settings, origin, host))
        return reply_refuse(&exchange->early, HTTP_FORBIDDEN, "forbidden",
                            "the Origin '%.80s' is not allowed; see --allow-origin", origin);
    bool guarded =
        strncmp(path, API_PREFIX, strlen(API_PREFIX)) == 0 && !is(path, API_PREFIX "health");
    if (guarded && !is(method, "OPTIONS") &&
        !token_is_right(settings, header_of(exchange, "Authorization")))
        return reply_refuse(&exchange->early, HTTP_UNAUTHORIZED, "unauthorized",
                            "send the server's token as 'Authorization: Bearer TOKEN'");
    return true;
}

static void report_health(http_exchange *exchange)
{
    unsigned running, waiting;
    pool_load(exchange->server->pool, &running, &waiting);
    char text[128];
    (void)snprintf(text, sizeof text,
                   "{\"status\":\"ok\",\"version\":\"%s\",\"running\":%u,\"waiting\":%u}\n",
                   cruxel_version(), running, waiting);
    exchange->early = (http_reply){.status = HTTP_OK, .type = JSON_TYPE};
    bytes_text(&exchange->early.body, text);
}

static const char *verb_at(const char *path)
{
    if (strncmp(path, API_PREFIX, strlen(API_PREFIX)) != 0)
        return NULL;
    const char *name = path + strlen(API_PREFIX);
    return is(name, UPLOAD_VERB)  ? UPLOAD_VERB
           : is_remote_verb(name) ? verb_named(name)->name
                                  : NULL;
}

/* Settles all that the headers can: it leaves an early reply, a verb, or a file of the site. */
static void route(http_exchange *exchange, const char *path, const char *method)
{
    bool gets = is(method, "GET") || is(method, "HEAD");
    bool health = is(path, API_PREFIX "health");
    exchange->verb = health ? NULL : verb_at(path);
    if (!health && !exchange->verb && !site_find(exchange->server->site, path)) {
        reply_refuse(&exchange->early, HTTP_NOT_FOUND, "not-found",
                     "there is nothing at %.80s; /docs lists the routes", path);
    } else if (is(method, "OPTIONS")) {
        exchange->early.status = HTTP_NO_CONTENT;
    } else if (gets && health) {
        report_health(exchange);
    } else if (gets && exchange->verb && is(exchange->verb, UPLOAD_VERB)) {
        exchange->early = (http_reply){.status = HTTP_OK, .type = JSON_TYPE};
        bytes_json(&exchange->early.body, word_lists_describe(exchange->server->shared.lists));
    } else if (exchange->verb ? !is(method, "POST") : !gets) {
        reply_refuse(&exchange->early, HTTP_WRONG_METHOD, "method-not-allowed", "%.80s takes %s",
                     path, exchange->verb ? "POST" : "GET");
    }
}

static void refuse_as_too_large(http_exchange *exchange)
{
    reply_refuse(&exchange->early, HTTP_TOO_LARGE, "over-limit",
                 "the body is larger than the limit of %zu MiB",
                 exchange->server->shared.settings.max_body / MIB);
}

static enum MHD_Result begin(http_exchange *exchange, const char *path, const char *method)
{
    exchange->started = seconds_now();
    if (!exchange->server->shared.settings.quiet)
        (void)snprintf(exchange->summary, sizeof exchange->summary, "%.10s %.80s", method, path);
    for (char *c = exchange->summary; *c != '\0'; c++)
        *c = *c >= ' ' && *c <= '~' ? *c : '?';
    if (admit(exchange, path, method))
        route(exchange, path, method);

    const char *length = header_of(exchange, "Content-Length");
    if (!length || strtoull(length, NULL, 10) <= exchange->server->shared.settings.max_body)
        return MHD_YES;
    /* A client that has not asked first is busy sending, and would never see the refusal. */
    refuse_as_too_large(exchange);
    return header_of(exchange, "Expect") ? send_reply(exchange, &exchange->early) : MHD_YES;
}

/* A body that is not wanted is read and dropped, up to a point. */
static enum MHD_Result take_body(http_exchange *exchange, const char *data, size_t size)
{
    size_t max_body = exchange->server->shared.settings.max_body;
    exchange->bytes_read += size;
    if (exchange->bytes_read > BODIES_HELD * max_body)
        return MHD_NO;
    if (exchange->early.status != 0 || !exchange->verb)
        return MHD_YES;

    exchange->bytes_held += size;
    size_t held = atomic_fetch_add(&exchange->server->bytes_held, size) + size;
    bytes_add(&exchange->body, data, size);
    if (exchange->bytes_read > max_body)
        refuse_as_too_large(exchange);
    else if (exchange->body.failed ||
             (held > BODIES_HELD * max_body && exchange->bytes_read > LARGEST_INSTANT_BODY))
        reply_refuse(&exchange->early, HTTP_BUSY, "busy",
                     "the server holds too many large requests; try again shortly");
    if (exchange->early.status != 0)
        bytes_free(&exchange->body);
    return MHD_YES;
}

/* Redis, and a word list that another thread is loading, could both keep this thread waiting. */
static bool may_try_at_once(const server_task *task)
{
    return !task->shared->redis && task->body.size > 0 && task->body.size <= LARGEST_INSTANT_BODY &&
           !strstr(task->body.data, "\"words\"");
}

static int socket_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static enum MHD_Result start_work(http_exchange *exchange)
{
    if (!unwrap_form(exchange))
        return send_reply(exchange, &exchange->early);
    const char *accept = header_of(exchange, "Accept");
    bool streams = accept && strstr(accept, NDJSON_TYPE) && !gives_file(exchange->verb);
    server_task *task = exchange->task =
        task_new(&exchange->server->shared, exchange->verb, streams, &exchange->body);
    if (!task)
        return MHD_NO;
    if (may_try_at_once(task) && work_on(task, INSTANT_SECONDS))
        return send_reply(exchange, &task->reply);
    task->socket = socket_of(exchange->connection);
    pool_submit(exchange->server->pool, task);
    /*
     * Wait for the next call to suspend it. If it were suspended now, libmicrohttpd would read once
     * more on resuming, and drop a client that has closed its sending half.
     */
    return MHD_YES;
}

enum MHD_Result handle_request(void *server, struct MHD_Connection *connection, const char *path,
                               const char *method, const char *version, const char *upload,
                               size_t *upload_size, void **state)
{
    (void)version;
    http_exchange *exchange = *state;
    if (!exchange) {
        *state = exchange = malloc(sizeof *exchange);
        if (!exchange)
            return MHD_NO;
        *exchange = (http_exchange){.server = server, .connection = connection};
        return begin(exchange, path, method);
    }
    if (*upload_size > 0) {
        size_t size = *upload_size;
        *upload_size = 0;
        return take_body(exchange, upload, size);
    }
    if (exchange->early.status != 0)
        return send_reply(exchange, &exchange->early);
    if (!exchange->verb)
        return send_site_file(exchange, site_find(exchange->server->site, path));
    return exchange->task ? send_when_ready(exchange) : start_work(exchange);
}

static void log_request(const http_exchange *exchange, bool whole)
{
    char moment[32];
    struct tm parts;
    (void)strftime(moment, sizeof moment, "%FT%TZ", gmtime_r(&(time_t){time(NULL)}, &parts));
    (void)fprintf(stderr, "%s %s %u %.1f ms%s%s\n", moment, exchange->summary, exchange->status,
                  1e3 * (seconds_now() - exchange->started), exchange->from_cache ? " cached" : "",
                  whole ? "" : " cut off");
}

void note_connection(void *server, struct MHD_Connection *connection, void **state,
                     enum MHD_ConnectionNotificationCode event)
{
    (void)server;
    (void)connection;
    free(*state);
    *state = event == MHD_CONNECTION_NOTIFY_STARTED ? calloc(1, sizeof(bool)) : NULL;
}

/*
 * libmicrohttpd misses the end of the input if it came with the request. A client that reads until
 * the connection closes would then wait for all of --max-idle. Such a client sends all it has at
 * once, so later requests are spared the system call.
 */
static void close_soon_if_half_closed(struct MHD_Connection *connection)
{
    bool *has_looked =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (!has_looked || *has_looked)
        return;
    *has_looked = true;
    if (peer_has_stopped_sending(socket_of(connection)))
        MHD_set_connection_option(connection, MHD_CONNECTION_OPTION_TIMEOUT, 1U);
}

void end_request(void *server, struct MHD_Connection *connection, void **state,
                 enum MHD_RequestTerminationCode why)
{
    (void)server;
    http_exchange *exchange = *state;
    if (!exchange)
        return;
    if (why == MHD_REQUEST_TERMINATED_COMPLETED_OK)
        close_soon_if_half_closed(connection);
    if (exchange->task) {
        pthread_mutex_lock(&exchange->task->lock);
        exchange->task->socket = -1;
        exchange->task->suspended = NULL;
        pthread_mutex_unlock(&exchange->task->lock);
        task_halt(exchange->task, HALT_CLIENT_LEFT);
        task_release(exchange->task);
    }
    if (!exchange->server->shared.settings.quiet)
        log_request(exchange, why == MHD_REQUEST_TERMINATED_COMPLETED_OK);
    atomic_fetch_sub(&exchange->server->bytes_held, exchange->bytes_held);
    bytes_free(&exchange->body);
    reply_free(&exchange->early);
    free(exchange);
    *state = NULL;
}
