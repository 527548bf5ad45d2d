/* Lexicons that are made when first asked for, and kept. Threads share it. */
#ifndef CX_LEXICON_CACHE_H
#define CX_LEXICON_CACHE_H

#include "base/thread.h"
#include "lexicon/lexicon.h"

typedef struct cx_lexicon_cache {
    cx_mutex lock;
    struct cx_cached_lexicon *first;
} cx_lexicon_cache;

void cx_lexicon_cache_open(cx_lexicon_cache *cache);
void cx_lexicon_cache_close(cx_lexicon_cache *cache);

/* Returns NULL on an error. It must not use the cache that calls it. */
typedef cx_lexicon *cx_make_lexicon_fn(void *owner);

/* The lexicon with this key. NULL if `make` fails, or with `error` set if memory runs out. */
const cx_lexicon *cx_lexicon_cached(cx_lexicon_cache *cache, unsigned key, cx_make_lexicon_fn *make,
                                    void *owner, cx_error *error);

#endif
