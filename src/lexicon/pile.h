/*
 * The words of one length as they were added: unsorted, and with their repeats. Each is a record
 * of its letters and then its score, in a chain of sheets that never move.
 */
#ifndef CX_LEXICON_PILE_H
#define CX_LEXICON_PILE_H

#include "base/arena.h"
#include "lexicon/chunk.h"
#include "lexicon/words.h"

typedef struct cx_pile_block cx_pile_block;

/* Zero it to begin. */
typedef struct cx_pile {
    uint8_t *next, *end; /* the free records of the last sheet */
    cx_pile_block *first, *last;
    size_t capacity; /* of all sheets, in records */
} cx_pile;

bool cx_pile_grow(cx_pile *pile, size_t length, cx_arena *arena);

/* A record for the caller to fill, after which a chunk may be overwritten. NULL without memory. */
CX_INLINE uint8_t *cx_pile_push(cx_pile *pile, size_t length, cx_arena *arena)
{
    if (CX_UNLIKELY(pile->next == pile->end) && !cx_pile_grow(pile, length, arena))
        return NULL;
    uint8_t *record = pile->next;
    pile->next += length + 1;
    return record;
}

static inline bool cx_pile_is_empty(const cx_pile *pile)
{
    return pile->first == NULL;
}

/*
 * Replaces `words` by the distinct ones among them and the pile's, best first. A repeat keeps its
 * first place and takes its last score, and a score over CX_MAX_SCORE takes the word out.
 */
bool cx_pile_sort_into(const cx_pile *pile, cx_words *words, cx_arena *arena);

#endif
