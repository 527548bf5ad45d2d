#include "base/random.h"

#include "base/bits.h"

void cx_shuffle(cx_random *random, void *items, size_t count, size_t item_size)
{
    for (; count > 1; count--) {
        char *last = (char *)items + (count - 1) * item_size;
        char *chosen = (char *)items + cx_random_below(random, (uint32_t)count) * item_size;
        for (size_t i = 0; i < item_size; i++) {
            char byte = last[i];
            last[i] = chosen[i];
            chosen[i] = byte;
        }
    }
}

uint64_t cx_hash(cx_span bytes)
{
    uint64_t hash = cx_scramble(bytes.size + 1);
    for (; bytes.size >= 8; bytes = cx_span_after(bytes, 8))
        hash = cx_scramble(hash ^ cx_little_endian(bytes.data, 8));
    return bytes.size > 0 ? cx_scramble(hash ^ cx_little_endian(bytes.data, bytes.size)) : hash;
}
