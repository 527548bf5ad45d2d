/* Replies in memory, up to a total size. Those used longest ago go first. */
#ifndef APPS_SERVE_MEMORY_CACHE_H
#define APPS_SERVE_MEMORY_CACHE_H

#include "common/bytes.h"
#include "serve/digest.h"

typedef struct memory_cache memory_cache;

memory_cache *memory_cache_new(size_t capacity);
void memory_cache_free(memory_cache *cache);

bool memory_cache_get(memory_cache *cache, const digest *key, bytes *value);
void memory_cache_put(memory_cache *cache, const digest *key, const bytes *value);

#endif
