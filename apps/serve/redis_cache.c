#include "serve/redis_cache.h"

#include <hiredis/hiredis.h>
#include <microhttpd.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "common/console.h"
#include "common/system.h"

#define SCHEME "redis://"
#define KEY_FORMAT "cruxel:1:%s"

enum {
    USUAL_PORT = 6379,
    MOST_IDLE_CONNECTIONS = 32,
    SEAL_SIZE = sizeof(digest) - 1,
    LARGEST_VALUE = 4 << 20,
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
    double resting_until; /* after a failure, so that a slow Redis does not slow every request */
    bool down;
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

static bool succeeded(redisReply *http_reply)
{
    bool good = http_reply && http_reply->type != REDIS_REPLY_ERROR;
    if (http_reply)
        freeReplyObject(http_reply);
    return good;
}

static bool log_in(const redis_cache *cache, redisContext *connection)
{
    if (cache->user)
        return succeeded(redisCommand(connection, "AUTH %s %s", cache->user, cache->password));
    return !cache->password || succeeded(redisCommand(connection, "AUTH %s", cache->password));
}

static redisContext *connect_to(const redis_cache *cache)
{
    redisContext *connection = redisConnectWithTimeout(cache->host, cache->port, PATIENCE);
    if (connection && !connection->err && redisSetTimeout(connection, PATIENCE) == REDIS_OK &&
        log_in(cache, connection) &&
        (!cache->database || succeeded(redisCommand(connection, "SELECT %s", cache->database))))
        return connection;
    redisFree(connection);
    return NULL;
}

/* Keeps a connection that has served. Without one, Redis is taken to be down. */
static void note_outcome(redis_cache *cache, redisContext *connection)
{
    pthread_mutex_lock(&cache->lock);
    if (cache->down != !connection)
        complain("%s",
                 connection ? "Redis is back" : "Redis is not answering; going on without a cache");
    cache->down = !connection;
    if (!connection) {
        cache->resting_until = seconds_now() + REST_SECONDS;
        close_idle(cache);
    } else if (cache->idle_count < MOST_IDLE_CONNECTIONS) {
        cache->idle[cache->idle_count++] = connection;
    } else {
        redisFree(connection);
    }
    pthread_mutex_unlock(&cache->lock);
}

static redisReply *ask(redis_cache *cache, const char *format, ...)
{
    pthread_mutex_lock(&cache->lock);
    bool resting = seconds_now() < cache->resting_until;
    redisContext *connection =
        cache->idle_count > 0 && !resting ? cache->idle[--cache->idle_count] : NULL;
    pthread_mutex_unlock(&cache->lock);
    if (resting)
        return NULL;

    connection = connection ? connection : connect_to(cache);
    va_list arguments;
    va_start(arguments, format);
    redisReply *http_reply = connection ? redisvCommand(connection, format, arguments) : NULL;
    va_end(arguments);
    if (!http_reply)
        redisFree(connection);
    note_outcome(cache, http_reply ? connection : NULL);
    return http_reply;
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
    redisReply *http_reply = ask(cache, "GET " KEY_FORMAT, key->hex);
    bool found =
        http_reply && http_reply->type == REDIS_REPLY_STRING && http_reply->len > SEAL_SIZE;
    if (found) {
        digest seal = seal_of(key, http_reply->str + SEAL_SIZE, http_reply->len - SEAL_SIZE);
        found = memcmp(seal.hex, http_reply->str, SEAL_SIZE) == 0;
    }
    if (found)
        bytes_add(value, http_reply->str + SEAL_SIZE, http_reply->len - SEAL_SIZE);
    return succeeded(http_reply) && found;
}

void redis_cache_put(redis_cache *cache, const digest *key, const bytes *value)
{
    if (value->size > LARGEST_VALUE)
        return;
    digest seal = seal_of(key, value->data, value->size);
    succeeded(ask(cache, "SET " KEY_FORMAT " %s%b EX %u", key->hex, seal.hex, value->data,
                  value->size, cache->expiry_seconds));
}
