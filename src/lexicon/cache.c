#include "lexicon/cache.h"

#include <stdlib.h>

typedef struct cx_cached_lexicon {
    struct cx_cached_lexicon *next;
    unsigned key;
    cx_lexicon *lexicon; /* NULL if it could not be made */
} cx_cached_lexicon;

void cx_lexicon_cache_open(cx_lexicon_cache *cache)
{
    cx_mutex_init(&cache->lock);
    cache->first = NULL;
}

void cx_lexicon_cache_close(cx_lexicon_cache *cache)
{
    while (cache->first) {
        cx_cached_lexicon *kept = cache->first;
        cache->first = kept->next;
        cx_lexicon_free(kept->lexicon);
        free(kept);
    }
    cx_mutex_destroy(&cache->lock);
}

const cx_lexicon *cx_lexicon_cached(cx_lexicon_cache *cache, unsigned key, cx_make_lexicon_fn *make,
                                    void *owner, cx_error *error)
{
    cx_lock(&cache->lock);
    cx_cached_lexicon *kept = cache->first;
    while (kept && kept->key != key)
        kept = kept->next;
    if (!kept && (kept = malloc(sizeof *kept)) != NULL) {
        *kept = (cx_cached_lexicon){cache->first, key, NULL};
        cache->first = kept;
    }
    if (!kept)
        (void)cx_fail_memory(error);
    else if (!kept->lexicon)
        kept->lexicon = make(owner);
    const cx_lexicon *lexicon = kept ? kept->lexicon : NULL;
    cx_unlock(&cache->lock);
    return lexicon;
}
