#include "serve/memory_cache.h"

#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "serve/list.h"

enum {
    USUAL_ENTRY_SIZE = 512
};

typedef struct cache_entry {
    struct cache_entry *next_in_bucket;
    list_link by_age;
    digest key;
    size_t size;
    char value[];
} cache_entry;

struct memory_cache {
    pthread_mutex_t lock;
    list_link oldest_first;
    size_t used, capacity;
    size_t bucket_count;
    cache_entry *buckets[];
};

memory_cache *memory_cache_new(size_t capacity)
{
    size_t bucket_count = capacity / USUAL_ENTRY_SIZE + 1;
    memory_cache *cache = calloc(1, sizeof *cache + bucket_count * sizeof(cache_entry *));
    if (!cache)
        return NULL;
    pthread_mutex_init(&cache->lock, NULL);
    list_init(&cache->oldest_first);
    cache->capacity = capacity;
    cache->bucket_count = bucket_count;
    return cache;
}

/* The link that leads to the key's entry, or the empty one where it would go. */
static cache_entry **link_to(memory_cache *cache, const digest *key)
{
    uint64_t start;
    memcpy(&start, key->hex, sizeof start);
    cache_entry **link = &cache->buckets[(start * 0x9E3779B97F4A7C15U >> 24) % cache->bucket_count];
    while (*link && memcmp(&(*link)->key, key, sizeof *key) != 0)
        link = &(*link)->next_in_bucket;
    return link;
}

static void shrink_to(memory_cache *cache, size_t size)
{
    cache_entry *oldest = list_next(&cache->oldest_first);
    while (oldest && cache->used > size) {
        cache_entry *next = list_next(&oldest->by_age);
        *link_to(cache, &oldest->key) = oldest->next_in_bucket;
        list_remove(&oldest->by_age);
        cache->used -= sizeof *oldest + oldest->size;
        free(oldest);
        oldest = next;
    }
}

void memory_cache_free(memory_cache *cache)
{
    if (!cache)
        return;
    shrink_to(cache, 0);
    pthread_mutex_destroy(&cache->lock);
    free(cache);
}

bool memory_cache_get(memory_cache *cache, const digest *key, bytes *value)
{
    pthread_mutex_lock(&cache->lock);
    cache_entry *found = *link_to(cache, key);
    if (found) {
        list_remove(&found->by_age);
        list_append(&cache->oldest_first, &found->by_age, found);
        bytes_add(value, found->value, found->size);
    }
    pthread_mutex_unlock(&cache->lock);
    return found != NULL;
}

void memory_cache_put(memory_cache *cache, const digest *key, const bytes *value)
{
    size_t size = sizeof(cache_entry) + value->size;
    cache_entry *fresh = size <= cache->capacity / 4 ? malloc(size) : NULL;
    if (!fresh)
        return;
    *fresh = (cache_entry){.key = *key, .size = value->size};
    memcpy(fresh->value, value->data, value->size);

    pthread_mutex_lock(&cache->lock);
    cache_entry **link = link_to(cache, key);
    if (!*link) {
        *link = fresh;
        list_append(&cache->oldest_first, &fresh->by_age, fresh);
        cache->used += size;
        shrink_to(cache, cache->capacity);
        fresh = NULL;
    }
    pthread_mutex_unlock(&cache->lock);
    free(fresh);
}
