/* Takes a request from its first line to its entry in the log. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/help.h"
#include "common/system.h"
#include "serve/exchange.h"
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

static bool admit(exchange *talk, const char *path, const char *method)
{
    const settings *chosen = &talk->host->shared.chosen;
    const char *host = header_of(talk, "Host");
    const char *origin = header_of(talk, "Origin");
    if (!host_is_allowed(chosen, host))
        return reply_refuse(&talk->early, HTTP_FORBIDDEN, "forbidden",
                            "the Host '%.80s' is not allowed; see --allow-host", host);
    if (!origin_is_allowed(chosen, origin, host))
        return reply_refuse(&talk->early, HTTP_FORBIDDEN, "forbidden",
                            "the Origin '%.80s' is not allowed; see --allow-origin", origin);
    bool guarded =
        strncmp(path, API_PREFIX, strlen(API_PREFIX)) == 0 && !is(path, API_PREFIX "health");
    if (guarded && !is(method, "OPTIONS") &&
        !token_is_right(chosen, header_of(talk, "Authorization")))
        return reply_refuse(&talk->early, HTTP_UNAUTHORIZED, "unauthorized",
                            "send the server's token as 'Authorization: Bearer TOKEN'");
    return true;
}

static void report_health(exchange *talk)
{
    unsigned running, waiting;
    pool_load(talk->host->threads, &running, &waiting);
    char text[128];
    (void)snprintf(text, sizeof text,
                   "{\"status\":\"ok\",\"version\":\"%s\",\"running\":%u,\"waiting\":%u}\n",
                   cruxel_version(), running, waiting);
    talk->early = (reply){.code = HTTP_OK, .type = JSON_TYPE};
    bytes_text(&talk->early.body, text);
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
static void route(exchange *talk, const char *path, const char *method)
{
    bool gets = is(method, "GET") || is(method, "HEAD");
    bool health = is(path, API_PREFIX "health");
    talk->verb = health ? NULL : verb_at(path);
    if (!health && !talk->verb && !site_find(talk->host->site, path)) {
        reply_refuse(&talk->early, HTTP_NOT_FOUND, "not-found",
                     "there is nothing at %.80s; /docs lists the routes", path);
    } else if (is(method, "OPTIONS")) {
        talk->early.code = HTTP_NO_CONTENT;
    } else if (gets && health) {
        report_health(talk);
    } else if (gets && talk->verb && is(talk->verb, UPLOAD_VERB)) {
        talk->early = (reply){.code = HTTP_OK, .type = JSON_TYPE};
        bytes_json(&talk->early.body, shelf_catalogue(talk->host->shared.lists));
    } else if (talk->verb ? !is(method, "POST") : !gets) {
        reply_refuse(&talk->early, HTTP_WRONG_METHOD, "method-not-allowed", "%.80s takes %s", path,
                     talk->verb ? "POST" : "GET");
    }
}

static void refuse_as_too_large(exchange *talk)
{
    reply_refuse(&talk->early, HTTP_TOO_LARGE, "over-limit",
                 "the body is larger than the limit of %zu MiB",
                 talk->host->shared.chosen.max_body / MIB);
}

static enum MHD_Result begin(exchange *talk, const char *path, const char *method)
{
    talk->started = seconds_now();
    if (!talk->host->shared.chosen.quiet)
        (void)snprintf(talk->summary, sizeof talk->summary, "%.10s %.80s", method, path);
    for (char *c = talk->summary; *c != '\0'; c++)
        *c = *c >= ' ' && *c <= '~' ? *c : '?';
    if (admit(talk, path, method))
        route(talk, path, method);

    const char *length = header_of(talk, "Content-Length");
    if (!length || strtoull(length, NULL, 10) <= talk->host->shared.chosen.max_body)
        return MHD_YES;
    /* A client that has not asked first is busy sending, and would never see the refusal. */
    refuse_as_too_large(talk);
    return header_of(talk, "Expect") ? send_reply(talk, &talk->early) : MHD_YES;
}

/* A body that is not wanted is read and dropped, up to a point. */
static enum MHD_Result take_body(exchange *talk, const char *data, size_t size)
{
    size_t max_body = talk->host->shared.chosen.max_body;
    talk->bytes_read += size;
    if (talk->bytes_read > BODIES_HELD * max_body)
        return MHD_NO;
    if (talk->early.code != 0 || !talk->verb)
        return MHD_YES;

    talk->bytes_held += size;
    size_t held = atomic_fetch_add(&talk->host->bytes_held, size) + size;
    bytes_add(&talk->body, data, size);
    if (talk->bytes_read > max_body)
        refuse_as_too_large(talk);
    else if (talk->body.failed ||
             (held > BODIES_HELD * max_body && talk->bytes_read > LARGEST_INSTANT_BODY))
        reply_refuse(&talk->early, HTTP_BUSY, "busy",
                     "the server holds too many large requests; try again shortly");
    if (talk->early.code != 0)
        bytes_free(&talk->body);
    return MHD_YES;
}

/* Redis, and a word list that another thread is loading, could both keep this thread waiting. */
static bool may_try_at_once(const task *work)
{
    return !work->shared->redis && work->body.size > 0 && work->body.size <= LARGEST_INSTANT_BODY &&
           !strstr(work->body.data, "\"words\"");
}

static enum MHD_Result start_work(exchange *talk)
{
    const char *accept = header_of(talk, "Accept");
    bool streams = accept && strstr(accept, NDJSON_TYPE) && !gives_file(talk->verb);
    task *work = talk->work = task_new(&talk->host->shared, talk->verb, streams, &talk->body);
    if (!work)
        return MHD_NO;
    if (may_try_at_once(work) && work_on(work, INSTANT_SECONDS))
        return send_reply(talk, &work->answer);
    work->socket =
        MHD_get_connection_info(talk->connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    pool_submit(talk->host->threads, work);
    return send_when_ready(talk);
}

enum MHD_Result handle_request(void *host, struct MHD_Connection *connection, const char *path,
                               const char *method, const char *version, const char *upload,
                               size_t *upload_size, void **state)
{
    (void)version;
    exchange *talk = *state;
    if (!talk) {
        *state = talk = malloc(sizeof *talk);
        if (!talk)
            return MHD_NO;
        *talk = (exchange){.host = host, .connection = connection};
        return begin(talk, path, method);
    }
    if (*upload_size > 0) {
        size_t size = *upload_size;
        *upload_size = 0;
        return take_body(talk, upload, size);
    }
    if (talk->early.code != 0)
        return send_reply(talk, &talk->early);
    if (!talk->verb)
        return send_site_file(talk, site_find(talk->host->site, path));
    return talk->work ? send_when_ready(talk) : start_work(talk);
}

static void log_request(const exchange *talk, bool whole)
{
    char moment[32];
    struct tm parts;
    (void)strftime(moment, sizeof moment, "%FT%TZ", gmtime_r(&(time_t){time(NULL)}, &parts));
    (void)fprintf(stderr, "%s %s %u %.1f ms%s%s\n", moment, talk->summary, talk->code,
                  1e3 * (seconds_now() - talk->started), talk->from_cache ? " cached" : "",
                  whole ? "" : " cut off");
}

void end_request(void *host, struct MHD_Connection *connection, void **state,
                 enum MHD_RequestTerminationCode why)
{
    (void)host;
    (void)connection;
    exchange *talk = *state;
    if (!talk)
        return;
    if (talk->work) {
        pthread_mutex_lock(&talk->work->lock);
        talk->work->socket = -1;
        talk->work->sleeper = NULL;
        pthread_mutex_unlock(&talk->work->lock);
        task_halt(talk->work, HALT_CLIENT_LEFT);
        task_release(talk->work);
    }
    if (!talk->host->shared.chosen.quiet)
        log_request(talk, why == MHD_REQUEST_TERMINATED_COMPLETED_OK);
    atomic_fetch_sub(&talk->host->bytes_held, talk->bytes_held);
    bytes_free(&talk->body);
    reply_free(&talk->early);
    free(talk);
    *state = NULL;
}
