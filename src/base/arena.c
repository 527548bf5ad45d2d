#include "base/arena.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/platform.h"

enum {
    FIRST_BLOCK_SIZE = 4096,
    LARGEST_USUAL_BLOCK = 1 << 20,
    HUGE_FROM = 512 << 10, /* below this, a huge page saves too little time for its memory */
    CACHE_LINE = 64,
    FIRST_CAPACITY = 4,
};

struct cx_arena_block {
    cx_arena_block *older;
    size_t size;
    alignas(16) char bytes[];
};

static void free_blocks(cx_arena_block *block)
{
    while (block) {
        cx_arena_block *older = block->older;
        free(block);
        block = older;
    }
}

static cx_arena_block *take_spare(cx_arena *arena, size_t size)
{
    for (cx_arena_block **link = &arena->spare; *link; link = &(*link)->older) {
        cx_arena_block *block = *link;
        if (block->size >= size) {
            *link = block->older;
            return block;
        }
    }
    /* All are too small. Keeping them would let requests of rising size pile up memory. */
    free_blocks(arena->spare);
    arena->spare = NULL;
    return NULL;
}

static cx_arena_block *new_block(const cx_arena *arena, size_t size)
{
    size_t usual = arena->used ? 2 * arena->used->size : FIRST_BLOCK_SIZE;
    bool huge = false;
#ifndef CX_ADDRESS_SANITIZER
    size = CX_MAX(size, arena->huge_pages ? usual : CX_MIN(usual, LARGEST_USUAL_BLOCK));
    huge = arena->huge_pages && size >= HUGE_FROM;
#else
    /* With a block for each piece, the sanitizer sees a piece being overrun. */
    (void)usual;
#endif
    size += sizeof(cx_arena_block);
    size += huge ? -size % CX_HUGE_PAGE : 0;
    cx_arena_block *block = huge ? cx_malloc_huge(size) : malloc(size);
    if (block)
        block->size = size - sizeof *block;
    return block;
}

void *cx_arena_grow(cx_arena *arena, size_t size)
{
    size_t rounded = (size + 15) & ~(size_t)15;
    cx_arena_block *block = NULL;
    if (size < SIZE_MAX / 2) {
        block = take_spare(arena, rounded);
        if (!block)
            block = new_block(arena, rounded);
    }
    if (!block) {
        arena->failed = true;
        return NULL;
    }
    block->older = arena->used;
    arena->used = block;
    arena->next = block->bytes + rounded;
    arena->left = block->size - rounded;
    return block->bytes;
}

void *cx_arena_alloc_aligned(cx_arena *arena, size_t size)
{
    char *piece = cx_arena_alloc(arena, CX_MIN(size, SIZE_MAX / 2) + CACHE_LINE);
    return piece ? piece + (-(uintptr_t)piece & (CACHE_LINE - 1)) : NULL;
}

void *cx_arena_array(cx_arena *arena, size_t count, size_t item_size)
{
    size_t size;
    if (__builtin_mul_overflow(count, item_size, &size))
        size = SIZE_MAX;
    void *piece = cx_arena_alloc(arena, size);
    return piece ? memset(piece, 0, size) : NULL;
}

bool cx_arena_make_room(cx_arena *arena, void *items_pointer, size_t count, size_t item_size)
{
    bool is_full = count == 0 || (count >= FIRST_CAPACITY && (count & (count - 1)) == 0);
    if (!is_full)
        return true;
    void **items = items_pointer;
    void *larger = cx_arena_alloc(arena, CX_MAX(2 * count, FIRST_CAPACITY) * item_size);
    if (larger)
        *items = count > 0 ? memcpy(larger, *items, count * item_size) : larger;
    return larger != NULL;
}

void *cx_arena_copy(cx_arena *arena, const void *data, size_t size)
{
    void *piece = cx_arena_alloc(arena, size);
    return piece && size > 0 ? memcpy(piece, data, size) : piece;
}

char *cx_arena_string(cx_arena *arena, cx_span text)
{
    char *copy = cx_arena_alloc(arena, text.size + 1);
    if (!copy)
        return NULL;
    if (text.size > 0)
        memcpy(copy, text.data, text.size);
    copy[text.size] = '\0';
    return copy;
}

char *cx_arena_text(cx_arena *arena, const char *text)
{
    return text ? cx_arena_copy(arena, text, strlen(text) + 1) : NULL;
}

char *cx_arena_vprintf(cx_arena *arena, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    char usual[256];
    int length = vsnprintf(usual, sizeof usual, format, arguments);
    char *text = length < 0 ? NULL : cx_arena_alloc(arena, (size_t)length + 1);
    if (text && (size_t)length < sizeof usual)
        memcpy(text, usual, (size_t)length + 1);
    else if (text)
        (void)vsnprintf(text, (size_t)length + 1, format, again);
    va_end(again);
    return text;
}

char *cx_arena_printf(cx_arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = cx_arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}

cx_arena_mark cx_arena_here(const cx_arena *arena)
{
    return (cx_arena_mark){arena->next, arena->left, arena->used};
}

void cx_arena_rewind(cx_arena *arena, cx_arena_mark mark)
{
    while (arena->used != mark.used) {
        cx_arena_block *block = arena->used;
        arena->used = block->older;
#ifndef CX_ADDRESS_SANITIZER
        block->older = arena->spare;
        arena->spare = block;
#else
        free(block);
#endif
    }
    arena->next = mark.next;
    arena->left = mark.left;
}

void cx_arena_reset(cx_arena *arena)
{
    cx_arena_rewind(arena, (cx_arena_mark){0});
    arena->failed = false;
}

void cx_arena_free(cx_arena *arena)
{
    free_blocks(arena->used);
    free_blocks(arena->spare);
    *arena = (cx_arena){0};
}
