/* What every request shares. */
#ifndef APPS_SERVE_SERVICE_H
#define APPS_SERVE_SERVICE_H

#include "serve/memory_cache.h"
#include "serve/redis_cache.h"
#include "serve/settings.h"
#include "serve/word_lists.h"

typedef struct service {
    server_settings settings;
    word_lists *lists;
    memory_cache *memory; /* one of these two */
    redis_cache *redis;
} service;

/* Complains of a failure. Close the service either way. The command must outlive it. */
bool service_open(service *shared, const command *line);
void service_close(service *shared);

bool cache_get(const service *shared, const digest *key, bytes *value);
void cache_put(const service *shared, const digest *key, const bytes *value);

#endif
