/* Sixteen letters at a time, in vectors that every processor has or that the compiler imitates. */
#ifndef CX_LEXICON_BYTES16_H
#define CX_LEXICON_BYTES16_H

#include <stdint.h>
#include <string.h>

#include "base/compiler.h"

#define CX_BYTES16 16

typedef uint8_t cx_bytes16 __attribute__((vector_size(CX_BYTES16)));

CX_INLINE cx_bytes16 cx_bytes16_load(const void *bytes)
{
    cx_bytes16 bytes16;
    memcpy(&bytes16, bytes, sizeof bytes16);
    return bytes16;
}

CX_INLINE void cx_bytes16_store(void *bytes, cx_bytes16 bytes16)
{
    memcpy(bytes, &bytes16, sizeof bytes16);
}

/* Bit i is the top bit of byte i, which a comparison sets where it holds. */
CX_INLINE unsigned cx_bytes16_mask(cx_bytes16 bytes16)
{
#ifdef __SSE2__
    typedef char signed_bytes16 __attribute__((vector_size(CX_BYTES16)));
    return (unsigned)__builtin_ia32_pmovmskb128((signed_bytes16)bytes16);
#else
    unsigned mask = 0;
    for (int i = 0; i < CX_BYTES16; i++)
        mask |= (unsigned)(bytes16[i] >> 7) << i;
    return mask;
#endif
}

/* Copies whole vectors, so it reads and writes up to 15 bytes too many. */
CX_INLINE void cx_bytes16_copy(uint8_t *to, const uint8_t *from, size_t size)
{
    for (size_t done = 0; done < size; done += CX_BYTES16)
        cx_bytes16_store(to + done, cx_bytes16_load(from + done));
}

#endif
