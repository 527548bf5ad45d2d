#include "lexicon/store.h"

#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "base/compiler.h"

#define CACHE_LINE ((size_t)64)
#define SMALL_BLOCK ((size_t)32 << 10)
#define HUGE_PAGE ((size_t)2 << 20)

/* Clearing a huge page takes about as long as touching this much in small ones. */
#define HUGE_FROM ((size_t)256 << 10)

struct cx_store_block {
    cx_store_block *older;
};

static size_t round_up(size_t size, size_t unit)
{
    return (size + unit - 1) / unit * unit;
}

static bool add_block(cx_store *store, size_t wanted)
{
    bool huge = store->total + wanted >= HUGE_FROM;
    size_t size =
        round_up(CACHE_LINE + CX_MAX(wanted, store->total), huge ? HUGE_PAGE : SMALL_BLOCK);
    cx_store_block *block = aligned_alloc(huge ? HUGE_PAGE : CACHE_LINE, size);
    if (!block)
        return false;
#ifdef MADV_HUGEPAGE
    if (huge)
        madvise(block, size, MADV_HUGEPAGE);
#endif
    block->older = store->blocks;
    store->blocks = block;
    store->next = (char *)block + CACHE_LINE;
    store->left = size - CACHE_LINE;
    return true;
}

void *cx_store_borrow(cx_store *store, size_t size)
{
    return size < store->left || add_block(store, size) ? store->next : NULL;
}

void *cx_store_alloc(cx_store *store, size_t size)
{
    size = round_up(CX_MAX(size, 1), CACHE_LINE);
    char *piece = cx_store_borrow(store, size);
    if (!piece)
        return NULL;
    store->total += size;
    store->next += size;
    store->left -= size;
    return piece;
}

void cx_store_free(cx_store *store)
{
    while (store->blocks) {
        cx_store_block *older = store->blocks->older;
        free(store->blocks);
        store->blocks = older;
    }
    *store = (cx_store){0};
}
