/* Sixteen letters at a time, in vectors that every processor has or that the compiler imitates. */
#ifndef CX_LEXICON_CHUNK_H
#define CX_LEXICON_CHUNK_H

#include <stdint.h>
#include <string.h>

#include "base/compiler.h"

#define CX_CHUNK 16

typedef uint8_t cx_chunk __attribute__((vector_size(CX_CHUNK)));

CX_INLINE cx_chunk cx_chunk_load(const void *bytes)
{
    cx_chunk chunk;
    memcpy(&chunk, bytes, sizeof chunk);
    return chunk;
}

CX_INLINE void cx_chunk_store(void *bytes, cx_chunk chunk)
{
    memcpy(bytes, &chunk, sizeof chunk);
}

/* Bit i is the top bit of byte i, which a comparison sets where it holds. */
CX_INLINE unsigned cx_chunk_mask(cx_chunk chunk)
{
#ifdef __SSE2__
    typedef char signed_chunk __attribute__((vector_size(CX_CHUNK)));
    return (unsigned)__builtin_ia32_pmovmskb128((signed_chunk)chunk);
#else
    unsigned mask = 0;
    for (int i = 0; i < CX_CHUNK; i++)
        mask |= (unsigned)(chunk[i] >> 7) << i;
    return mask;
#endif
}

/* Copies whole chunks, so it reads and writes up to 15 bytes too many. */
CX_INLINE void cx_chunks_copy(uint8_t *to, const uint8_t *from, size_t size)
{
    for (size_t done = 0; done < size; done += CX_CHUNK)
        cx_chunk_store(to + done, cx_chunk_load(from + done));
}

#endif
