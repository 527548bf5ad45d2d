/* Sixteen letters at a time, in vectors that every processor has or that the compiler imitates. */
#ifndef CX_LEXICON_BYTES16_H
#define CX_LEXICON_BYTES16_H

#include "base/vector.h"

#define CX_BYTES16 16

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

/* Copies whole vectors, so it reads and writes up to 15 bytes too many. */
CX_INLINE void cx_bytes16_copy(uint8_t *to, const uint8_t *from, size_t size)
{
    for (size_t done = 0; done < size; done += CX_BYTES16)
        cx_bytes16_store(to + done, cx_bytes16_load(from + done));
}

#endif
