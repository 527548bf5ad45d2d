#include "base/random.h"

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

/* Up to eight bytes as a number, whatever the machine's byte order. */
static inline uint64_t little_endian(const char *bytes, size_t size)
{
    uint64_t word = 0;
    memcpy(&word, bytes, size);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

uint64_t cx_hash(cx_span bytes)
{
    uint64_t hash = cx_scramble(bytes.size + 1);
    for (; bytes.size >= 8; bytes = cx_span_after(bytes, 8))
        hash = cx_scramble(hash ^ little_endian(bytes.data, 8));
    return bytes.size > 0 ? cx_scramble(hash ^ little_endian(bytes.data, bytes.size)) : hash;
}
