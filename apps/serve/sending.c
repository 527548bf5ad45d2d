/* Turns replies into HTTP responses. */
#include <stdlib.h>
#include <string.h>

#include "serve/exchange.h"
#include "serve/guard.h"

#define PAGE_POLICY                                                                      \
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; " \
    "object-src 'none'; base-uri 'none'; frame-ancestors 'none'"

enum {
    STREAM_BLOCK_SIZE = 32 * 1024,
    LARGEST_NOTICES_HEADER = 6000,
};

const char *header_of(const http_exchange *exchange, const char *name)
{
    return MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name);
}

static void allow_origin(const http_exchange *exchange, struct MHD_Response *response,
                         unsigned status)
{
    const server_settings *settings = &exchange->server->shared.settings;
    if (!settings->allowed_origins)
        return;
    MHD_add_response_header(response, "Vary", "Origin");
    const char *origin = header_of(exchange, "Origin");
    if (!origin_is_named(settings, origin))
        return;
    MHD_add_response_header(response, "Access-Control-Allow-Origin", origin);
    MHD_add_response_header(response, "Access-Control-Expose-Headers",
                            "X-Cache, X-Notices, Retry-After");
    if (status == HTTP_NO_CONTENT) {
        MHD_add_response_header(response, "Access-Control-Allow-Methods", "GET, POST");
        MHD_add_response_header(response, "Access-Control-Allow-Headers",
                                "Authorization, Content-Type");
    }
}

static enum MHD_Result send_response(http_exchange *exchange, struct MHD_Response *response,
                                     unsigned status, const char *type)
{
    if (type)
        MHD_add_response_header(response, "Content-Type", type);
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    if (exchange->task)
        MHD_add_response_header(response, "X-Cache", exchange->from_cache ? "hit" : "miss");
    if (status == HTTP_BUSY)
        MHD_add_response_header(response, "Retry-After", "1");
    if (status == HTTP_UNAUTHORIZED)
        MHD_add_response_header(response, "WWW-Authenticate", "Bearer");
    if (status == HTTP_WRONG_METHOD)
        MHD_add_response_header(response, "Allow", exchange->verb ? "POST" : "GET, HEAD");
    allow_origin(exchange, response, status);
    exchange->status = status;
    enum MHD_Result result = MHD_queue_response(exchange->connection, status, response);
    MHD_destroy_response(response);
    return result;
}

enum MHD_Result send_reply(http_exchange *exchange, http_reply *reply)
{
    struct MHD_Response *response =
        reply->body.failed ? NULL
                           : MHD_create_response_from_buffer(reply->body.size, reply->body.data,
                                                             MHD_RESPMEM_MUST_FREE);
    if (!response)
        return MHD_NO;
    reply->body = (bytes){0};
    if (reply->notices.size > LARGEST_NOTICES_HEADER)
        MHD_add_response_header(response, "X-Notices",
                                "[{\"message\":\"there are too many warnings to list\","
                                "\"code\":\"over-limit\"}]");
    else if (reply->notices.size > 0 && !reply->notices.failed)
        MHD_add_response_header(response, "X-Notices", reply->notices.data);
    exchange->from_cache = reply->from_cache;
    return send_response(exchange, response, reply->status, reply->type);
}

/* The request's Host is right also behind a proxy or a forwarded port. */
static struct MHD_Response *response_with_host(const site_file *file, const char *host)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-:[]";
    bytes page = {0};
    bytes_add(&page, file->contents.data, (size_t)(file->host_mark - file->contents.data));
    bytes_text(&page, host && host[strspn(host, plain)] == '\0' ? host : "HOST:PORT");
    bytes_text(&page, file->host_mark + strlen(SITE_HOST));
    struct MHD_Response *response =
        page.failed ? NULL
                    : MHD_create_response_from_buffer(page.size, page.data, MHD_RESPMEM_MUST_COPY);
    bytes_free(&page);
    return response;
}

enum MHD_Result send_site_file(http_exchange *exchange, const site_file *file)
{
    struct MHD_Response *response =
        file->host_mark ? response_with_host(file, header_of(exchange, "Host"))
                        : MHD_create_response_from_buffer(file->contents.size, file->contents.data,
                                                          MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;
    MHD_add_response_header(response, "Content-Security-Policy", PAGE_POLICY);
    MHD_add_response_header(response, "Cache-Control", "no-cache");
    return send_response(exchange, response, HTTP_OK, file->type);
}

static void resume(void *connection)
{
    MHD_resume_connection(connection);
}

/* With the task locked, so that it cannot finish between the check and the suspension. */
static void suspend(http_exchange *exchange)
{
    exchange->task->wake = resume;
    exchange->task->suspended = exchange->connection;
    MHD_suspend_connection(exchange->connection);
}

static ssize_t read_stream(void *state, uint64_t position, char *block, size_t capacity)
{
    (void)position;
    http_exchange *exchange = state;
    server_task *task = exchange->task;
    pthread_mutex_lock(&task->lock);
    size_t ready = task->stream.size - exchange->stream_sent;
    ssize_t size = (ssize_t)(ready < capacity ? ready : capacity);
    if (task->stream.failed) {
        size = MHD_CONTENT_READER_END_WITH_ERROR;
    } else if (size > 0) {
        memcpy(block, task->stream.data + exchange->stream_sent, (size_t)size);
        exchange->stream_sent += (size_t)size;
    } else if (task->done) {
        size = MHD_CONTENT_READER_END_OF_STREAM;
    } else {
        task->stream.size = exchange->stream_sent = 0;
        suspend(exchange);
    }
    pthread_mutex_unlock(&task->lock);
    return size;
}

enum MHD_Result send_when_ready(http_exchange *exchange)
{
    server_task *task = exchange->task;
    pthread_mutex_lock(&task->lock);
    bool streamed = task->streamed;
    bool done = task->done;
    if (!streamed && !done)
        suspend(exchange);
    pthread_mutex_unlock(&task->lock);
    if (!streamed)
        return done ? send_reply(exchange, &task->reply) : MHD_YES;

    struct MHD_Response *response = MHD_create_response_from_callback(
        MHD_SIZE_UNKNOWN, STREAM_BLOCK_SIZE, read_stream, exchange, NULL);
    return response ? send_response(exchange, response, HTTP_OK, NDJSON_TYPE) : MHD_NO;
}
