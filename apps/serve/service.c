#include "serve/service.h"

#include "common/console.h"

bool service_open(service *shared, const command *line)
{
    *shared = (service){.chosen = settings_from(line), .lists = shelf_new(line)};
    if (shared->chosen.redis) {
        shared->redis = redis_cache_new(shared->chosen.redis, shared->chosen.cache_expiry);
        if (!shared->redis)
            return false;
    } else {
        shared->memory = memory_cache_new(shared->chosen.cache_size);
    }
    return (shared->lists && (shared->redis || shared->memory)) || complain("out of memory");
}

void service_close(service *shared)
{
    shelf_free(shared->lists);
    memory_cache_free(shared->memory);
    redis_cache_free(shared->redis);
}

bool service_recall(const service *shared, const digest *key, bytes *value)
{
    return shared->redis ? redis_cache_get(shared->redis, key, value)
                         : memory_cache_get(shared->memory, key, value);
}

void service_remember(const service *shared, const digest *key, const bytes *value)
{
    if (shared->redis)
        redis_cache_put(shared->redis, key, value);
    else
        memory_cache_put(shared->memory, key, value);
}
