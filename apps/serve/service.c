#include "serve/service.h"

#include "common/console.h"

bool service_open(service *shared, const command *line)
{
    *shared = (service){.settings = settings_from(line), .lists = word_lists_new(line)};
    if (shared->settings.redis) {
        shared->redis = redis_cache_new(shared->settings.redis, shared->settings.cache_expiry);
        if (!shared->redis)
            return false;
    } else {
        shared->memory = memory_cache_new(shared->settings.cache_size);
    }
    return (shared->lists && (shared->redis || shared->memory)) || complain("out of memory");
}

void service_close(service *shared)
{
    word_lists_free(shared->lists);
    memory_cache_free(shared->memory);
    redis_cache_free(shared->redis);
}

bool cache_get(const service *shared, const digest *key, bytes *value)
{
    return shared->redis ? redis_cache_get(shared->redis, key, value)
                         : memory_cache_get(shared->memory, key, value);
}

void cache_put(const service *shared, const digest *key, const bytes *value)
{
    if (shared->redis)
        redis_cache_put(shared->redis, key, value);
    else
        memory_cache_put(shared->memory, key, value);
}
