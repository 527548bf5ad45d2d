/* Replies in Redis. Whatever goes wrong there is a miss, and soon it is tried again. */
#ifndef APPS_SERVE_REDIS_CACHE_H
#define APPS_SERVE_REDIS_CACHE_H

#include "common/bytes.h"
#include "serve/digest.h"

typedef struct redis_cache redis_cache;

/* Takes redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], and complains of anything else. */
redis_cache *redis_cache_new(const char *url, unsigned expiry_seconds);
void redis_cache_free(redis_cache *cache);

bool redis_cache_get(redis_cache *cache, const digest *key, bytes *value);
void redis_cache_put(redis_cache *cache, const digest *key, const bytes *value);

#endif
