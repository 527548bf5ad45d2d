#include "serve/digest.h"

#include <nettle/base16.h>
#include <stdint.h>

void digest_field(digest_state *state, const void *data, size_t size)
{
    uint64_t length = size;
    sha256_update(state, sizeof length, (const uint8_t *)&length);
    if (size > 0)
        sha256_update(state, size, data);
}

digest digest_end(digest_state *state)
{
    uint8_t hash[SHA256_DIGEST_SIZE];
    sha256_digest(state, sizeof hash, hash);
    digest result = {{0}};
    base16_encode_update(result.hex, sizeof hash, hash);
    return result;
}

digest digest_of(const void *data, size_t size)
{
    digest_state state;
    sha256_init(&state);
    if (size > 0)
        sha256_update(&state, size, data);
    return digest_end(&state);
}
