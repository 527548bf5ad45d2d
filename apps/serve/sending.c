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

const char *header_of(const exchange *talk, const char *name)
{
    return MHD_lookup_connection_value(talk->connection, MHD_HEADER_KIND, name);
}

static void allow_origin(const exchange *talk, struct MHD_Response *response, unsigned code)
{
    const settings *chosen = &talk->host->shared.chosen;
    if (!chosen->allowed_origins)
        return;
    MHD_add_response_header(response, "Vary", "Origin");
    const char *origin = header_of(talk, "Origin");
    if (!origin_is_named(chosen, origin))
        return;
    MHD_add_response_header(response, "Access-Control-Allow-Origin", origin);
    MHD_add_response_header(response, "Access-Control-Expose-Headers",
                            "X-Cache, X-Notices, Retry-After");
    if (code == HTTP_NO_CONTENT) {
        MHD_add_response_header(response, "Access-Control-Allow-Methods", "GET, POST");
        MHD_add_response_header(response, "Access-Control-Allow-Headers",
                                "Authorization, Content-Type");
    }
}

static enum MHD_Result send_response(exchange *talk, struct MHD_Response *response, unsigned code,
                                     const char *type)
{
    if (type)
        MHD_add_response_header(response, "Content-Type", type);
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    if (talk->work)
        MHD_add_response_header(response, "X-Cache", talk->from_cache ? "hit" : "miss");
    if (code == HTTP_BUSY)
        MHD_add_response_header(response, "Retry-After", "1");
    if (code == HTTP_UNAUTHORIZED)
        MHD_add_response_header(response, "WWW-Authenticate", "Bearer");
    if (code == HTTP_WRONG_METHOD)
        MHD_add_response_header(response, "Allow", talk->verb ? "POST" : "GET, HEAD");
    allow_origin(talk, response, code);
    talk->code = code;
    enum MHD_Result result = MHD_queue_response(talk->connection, code, response);
    MHD_destroy_response(response);
    return result;
}

enum MHD_Result send_reply(exchange *talk, reply *answer)
{
    struct MHD_Response *response =
        answer->body.failed ? NULL
                            : MHD_create_response_from_buffer(answer->body.size, answer->body.data,
                                                              MHD_RESPMEM_MUST_FREE);
    if (!response)
        return MHD_NO;
    answer->body = (bytes){0};
    if (answer->notices.size > LARGEST_NOTICES_HEADER)
        MHD_add_response_header(response, "X-Notices",
                                "[{\"message\":\"there are too many warnings to list\","
                                "\"code\":\"over-limit\"}]");
    else if (answer->notices.size > 0 && !answer->notices.failed)
        MHD_add_response_header(response, "X-Notices", answer->notices.data);
    talk->from_cache = answer->from_cache;
    return send_response(talk, response, answer->code, answer->type);
}

enum MHD_Result send_site_file(exchange *talk, const site_file *file)
{
    struct MHD_Response *response = MHD_create_response_from_buffer(
        file->contents.size, file->contents.data, MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;
    MHD_add_response_header(response, "Content-Security-Policy", PAGE_POLICY);
    MHD_add_response_header(response, "Cache-Control", "no-cache");
    return send_response(talk, response, HTTP_OK, file->type);
}

static void resume(void *connection)
{
    MHD_resume_connection(connection);
}

/* With the task locked, so that the news cannot slip in between the look and the sleep. */
static void sleep_until_news(exchange *talk)
{
    talk->work->wake = resume;
    talk->work->sleeper = talk->connection;
    MHD_suspend_connection(talk->connection);
}

static ssize_t read_stream(void *state, uint64_t position, char *block, size_t capacity)
{
    (void)position;
    exchange *talk = state;
    task *work = talk->work;
    pthread_mutex_lock(&work->lock);
    size_t ready = work->stream.size - talk->stream_sent;
    ssize_t size = (ssize_t)(ready < capacity ? ready : capacity);
    if (work->stream.failed) {
        size = MHD_CONTENT_READER_END_WITH_ERROR;
    } else if (size > 0) {
        memcpy(block, work->stream.data + talk->stream_sent, (size_t)size);
        talk->stream_sent += (size_t)size;
    } else if (work->done) {
        size = MHD_CONTENT_READER_END_OF_STREAM;
    } else {
        work->stream.size = talk->stream_sent = 0;
        sleep_until_news(talk);
    }
    pthread_mutex_unlock(&work->lock);
    return size;
}

enum MHD_Result send_when_ready(exchange *talk)
{
    task *work = talk->work;
    pthread_mutex_lock(&work->lock);
    bool streamed = work->streamed;
    bool done = work->done;
    if (!streamed && !done)
        sleep_until_news(talk);
    pthread_mutex_unlock(&work->lock);
    if (!streamed)
        return done ? send_reply(talk, &work->answer) : MHD_YES;

    struct MHD_Response *response = MHD_create_response_from_callback(
        MHD_SIZE_UNKNOWN, STREAM_BLOCK_SIZE, read_stream, talk, NULL);
    return response ? send_response(talk, response, HTTP_OK, NDJSON_TYPE) : MHD_NO;
}
