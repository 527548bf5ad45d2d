#include "serve/redis_cache.h"

#include <errno.h>
#include <hiredis/hiredis.h>
#include <microhttpd.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/console.h"
#include "common/platform.h"

#define SCHEME "redis://"
#define KEY_FORMAT "cruxel:1:%s"

enum {
    USUAL_PORT = 6379,
    MOST_IDLE_CONNECTIONS = 32,
    SEAL_SIZE = sizeof(digest) - 1,
    LARGEST_VALUE = 4 << 20,
    FAULT_SIZE = 200,
};

static const struct timeval PATIENCE = {.tv_usec = 100000};
static const double REST_SECONDS = 1;

struct redis_cache {
    char *url; /* cut into the parts below */
    const char *host, *user, *password, *database;
    int port;
    unsigned expiry_seconds;

    pthread_mutex_t lock;
    redisContext *idle[MOST_IDLE_CONNECTIONS];
    size_t idle_count;
    double resting_until;   /* after a failure, so that a slow Redis does not slow every request */
    char fault[FAULT_SIZE]; /* why it cannot be used, or empty */
    char refusal[FAULT_SIZE]; /* the last error that it gave to a command */
};

/* Ends the text at `mark`, and gives what followed it; NULL if there is no mark. */
static char *cut_at(char *mark)
{
    if (!mark)
        return NULL;
    *mark = '\0';
    return mark + 1;
}

static bool is_number(const char *text)
{
    return text[0] != '\0' && strlen(text) <= 5 && strspn(text, "0123456789") == strlen(text);
}

static bool parse_address(redis_cache *cache, char *address)
{
    char *host = cut_at(strrchr(address, '@'));
    if (host) {
        char *password = cut_at(strchr(address, ':'));
        cache->user = password && address[0] != '\0' ? address : NULL;
        password = password ? password : address;
        if (cache->user)
            MHD_http_unescape(address);
        MHD_http_unescape(password);
        cache->password = password;
    } else {
        host = address;
    }
    const char *database = cut_at(strchr(host, '/'));
    cache->database = database && database[0] != '\0' ? database : NULL;

    char *after_host = host[0] == '[' ? cut_at(strchr(++host, ']')) : host;
    const char *port = after_host ? cut_at(strchr(after_host, ':')) : NULL;
    cache->host = host;
    cache->port = port ? (int)strtol(port, NULL, 10) : USUAL_PORT;
    return after_host && host[0] != '\0' && (!port || is_number(port)) &&
           cache->port <= UINT16_MAX && (!cache->database || is_number(cache->database));
}

redis_cache *redis_cache_new(const char *url, unsigned expiry_seconds)
{
    redis_cache *cache = calloc(1, sizeof *cache);
    if (!cache) {
        complain("out of memory");
        return NULL;
    }
    *cache = (redis_cache){.url = strdup(url), .expiry_seconds = expiry_seconds};
    pthread_mutex_init(&cache->lock, NULL);
    if (strncmp(url, "rediss:", strlen("rediss:")) == 0)
        complain("--redis cannot use TLS (rediss://); give a redis:// address, through a tunnel if "
                 "need be");
    else if (!cache->url || strncmp(url, SCHEME, strlen(SCHEME)) != 0 ||
             !parse_address(cache, cache->url + strlen(SCHEME)))
        complain("--redis takes redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE]");
    else
        return cache;
    redis_cache_free(cache);
    return NULL;
}

static void close_idle(redis_cache *cache)
{
    while (cache->idle_count > 0)
        redisFree(cache->idle[--cache->idle_count]);
}

void redis_cache_free(redis_cache *cache)
{
    if (!cache)
        return;
    close_idle(cache);
    pthread_mutex_destroy(&cache->lock);
    free(cache->url);
    free(cache);
}

/* Takes the reply to a step of connecting, and copies Redis's own words if it is an error. */
static bool succeeded(redisReply *reply, char *fault)
{
    bool good = reply && reply->type != REDIS_REPLY_ERROR;
    if (reply && !good)
        (void)snprintf(fault, FAULT_SIZE, "%s", reply->str);
    freeReplyObject(reply);
    return good;
}

static bool set_up(const redis_cache *cache, redisContext *connection, char *fault)
{
    if (!connection || connection->err || redisSetTimeout(connection, PATIENCE) != REDIS_OK)
        return false;
    if (cache->password &&
        !succeeded(cache->user
                       ? redisCommand(connection, "AUTH %s %s", cache->user, cache->password)
                       : redisCommand(connection, "AUTH %s", cache->password),
                   fault))
        return false;
    return !cache->database ||
           succeeded(redisCommand(connection, "SELECT %s", cache->database), fault);
}

static bool timed_out(const redisContext *connection)
{
    return connection->err == REDIS_ERR_IO && errno == EAGAIN;
}

/* Logs each change of state once, and not each request. */
static void note_fault(redis_cache *cache, redisContext *connection, const char *words)
{
    const char *cause = words[0]                ? words
                        : !connection           ? "out of memory"
                        : timed_out(connection) ? "it is not answering"
                                                : connection->errstr;
    pthread_mutex_lock(&cache->lock);
    if (strcmp(cache->fault, cause) != 0)
        complain("Redis cannot be used (%s); going on without a cache%s", cause,
                 words[0] ? "; check the user, the password and the database in --redis" : "");
    (void)snprintf(cache->fault, sizeof cache->fault, "%s", cause);
    cache->resting_until = seconds_now() + REST_SECONDS;
    close_idle(cache);
    pthread_mutex_unlock(&cache->lock);
    redisFree(connection);
}

/* An error's first word is its code. One with the same code as the last is not logged again. */
static void note_reply(redis_cache *cache, redisContext *connection, const redisReply *reply)
{
    pthread_mutex_lock(&cache->lock);
    if (cache->fault[0])
        complain("Redis is back");
    cache->fault[0] = '\0';
    if (reply->type == REDIS_REPLY_ERROR &&
        strncmp(cache->refusal, reply->str, strcspn(reply->str, " ")) != 0) {
        (void)snprintf(cache->refusal, sizeof cache->refusal, "%s", reply->str);
        complain("Redis refused a command (%s), so replies may not be cached", cache->refusal);
    }
    if (cache->idle_count < MOST_IDLE_CONNECTIONS)
        cache->idle[cache->idle_count++] = connection;
    else
        redisFree(connection);
    pthread_mutex_unlock(&cache->lock);
}

/* NULL if Redis cannot be used. */
static redisReply *ask(redis_cache *cache, const char *format, ...)
{
    pthread_mutex_lock(&cache->lock);
    bool resting = seconds_now() < cache->resting_until;
    redisContext *connection =
        cache->idle_count > 0 && !resting ? cache->idle[--cache->idle_count] : NULL;
    pthread_mutex_unlock(&cache->lock);
    if (resting)
        return NULL;

    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    char fault[FAULT_SIZE] = "";
    redisReply *reply = connection ? redisvCommand(connection, format, arguments) : NULL;
    /* Redis and proxies close idle connections, which says nothing about a new one. */
    if (!reply && !(connection && timed_out(connection))) {
        redisFree(connection);
        connection = redisConnectWithTimeout(cache->host, cache->port, PATIENCE);
        reply = set_up(cache, connection, fault) ? redisvCommand(connection, format, again) : NULL;
    }
    va_end(again);
    va_end(arguments);
    if (reply)
        note_reply(cache, connection, reply);
    else
        note_fault(cache, connection, fault);
    return reply;
}

/* Stored before the value, so that rubbish, or another key's value, is never served. */
static digest seal_of(const digest *key, const char *value, size_t size)
{
    digest_state state;
    sha256_init(&state);
    digest_field(&state, key, sizeof *key);
    digest_field(&state, value, size);
    return digest_end(&state);
}

bool redis_cache_get(redis_cache *cache, const digest *key, bytes *value)
{
    redisReply *reply = ask(cache, "GET " KEY_FORMAT, key->hex);
    bool found = reply && reply->type == REDIS_REPLY_STRING && reply->len > SEAL_SIZE;
    if (found) {
        digest seal = seal_of(key, reply->str + SEAL_SIZE, reply->len - SEAL_SIZE);
        found = memcmp(seal.hex, reply->str, SEAL_SIZE) == 0;
    }
    if (found)
        bytes_add(value, reply->str + SEAL_SIZE, reply->len - SEAL_SIZE);
    freeReplyObject(reply);
    return found;
}

void redis_cache_put(redis_cache *cache, const digest *key, const bytes *value)
{
    if (value->size > LARGEST_VALUE)
        return;
    digest seal = seal_of(key, value->data, value->size);
    freeReplyObject(ask(cache, "SET " KEY_FORMAT " %s%b EX %u", key->hex, seal.hex, value->data,
                        value->size, cache->expiry_seconds));
}
