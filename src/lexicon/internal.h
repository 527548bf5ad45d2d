/* The inside of a lexicon, for the files that fill one. */
#ifndef CX_LEXICON_INTERNAL_H
#define CX_LEXICON_INTERNAL_H

#include "base/thread.h"
#include "lexicon/bucket.h"
#include "lexicon/lexicon.h"

typedef enum cx_readiness {
    CX_UNSORTED,
    CX_SORTED,
    CX_INDEXED,
} cx_readiness;

struct cx_lexicon {
    cx_folding folding;
    cx_alphabet alphabet;
    const cx_lexicon *base; /* whose words come before the buckets', or NULL */
    bool builtin;           /* the built-in words do... */
    unsigned views;         /* ...as these show them */

    /* By length. Once a length is as ready as a reader needs, it is read without the lock. */
    cx_bucket buckets[CX_MAX_WORD_LENGTH + 1];
    cx_words words[CX_MAX_WORD_LENGTH + 2]; /* the last stands for all that are too long */
    _Atomic cx_readiness readiness[CX_MAX_WORD_LENGTH + 1];
    cx_mutex lock;
    cx_arena arena;
};

/* The image that builtin.h describes. */
const uint8_t *cx_builtin_bytes(void);

#endif
