/*
 * The words of one length as they were added: unsorted, and with their repeats. Each is a record
 * of its letters and then its score, in a chain of blocks that never move.
 */
#ifndef CX_LEXICON_BUCKET_H
#define CX_LEXICON_BUCKET_H

#include "lexicon/bytes16.h"
#include "lexicon/words.h"

typedef struct cx_bucket_block cx_bucket_block;

/* Zero it to begin. */
typedef struct cx_bucket {
    uint8_t *next, *end; /* the free records of the last block */
    cx_bucket_block *first, *last;
    size_t capacity; /* of all blocks, in records */
} cx_bucket;

bool cx_bucket_grow(cx_bucket *bucket, size_t length, cx_arena *arena);

/* A record for the caller to fill, after which 16 bytes may be overwritten. NULL on failure. */
CX_INLINE uint8_t *cx_bucket_push(cx_bucket *bucket, size_t length, cx_arena *arena)
{
    if (CX_UNLIKELY(bucket->next == bucket->end) && !cx_bucket_grow(bucket, length, arena))
        return NULL;
    uint8_t *record = bucket->next;
    bucket->next += length + 1;
    return record;
}

static inline bool cx_bucket_is_empty(const cx_bucket *bucket)
{
    return bucket->first == NULL;
}

/*
 * Replaces `words` by the distinct ones among them and the bucket's, best first. A repeat keeps its
 * first place and takes its last score, and a score over CX_MAX_SCORE takes the word out.
 */
bool cx_bucket_sort_into(const cx_bucket *bucket, cx_words *words, cx_arena *arena);

/*
 * Moves up to `most` plain lines from `rest` to the buckets of their lengths, with A to Z as 0 to
 * 25, and returns how many. It stops before any other line, near the end of the text, and when
 * memory runs out: all of those are for the general reader.
 */
size_t cx_take_plain_lines(cx_span *rest, char separator, size_t most, cx_bucket *buckets,
                           cx_arena *arena);

#endif
