/*
 * The memory of one lexicon, given back all at once. Touching fresh pages costs more than all the
 * work of loading a large list, so past a small start it asks the system for huge ones.
 */
#ifndef CX_LEXICON_STORE_H
#define CX_LEXICON_STORE_H

#include <stddef.h>

typedef struct cx_store_block cx_store_block;

/* Zero it to begin. */
typedef struct cx_store {
    char *next;
    size_t left;
    size_t total; /* handed out so far, which decides the size of the next block */
    cx_store_block *blocks;
} cx_store;

/* Not cleared, and aligned to a cache line. NULL if memory runs out. */
void *cx_store_alloc(cx_store *store, size_t size);

/* The same, but only until the next call, which hands the same memory out again. */
void *cx_store_borrow(cx_store *store, size_t size);

void cx_store_free(cx_store *store);

#endif
