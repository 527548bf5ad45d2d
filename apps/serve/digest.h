/* SHA-256, which names word lists and cache entries: a client must not be able to forge either. */
#ifndef APPS_SERVE_DIGEST_H
#define APPS_SERVE_DIGEST_H

#include <nettle/sha2.h>
#include <stddef.h>

typedef struct digest {
    char hex[2 * SHA256_DIGEST_SIZE + 1];
} digest;

typedef struct sha256_ctx digest_state;

/* Adds a field with its size, so that no two lists of fields read alike. */
void digest_field(digest_state *state, const void *data, size_t size);
digest digest_end(digest_state *state);

/* The plain hash of some bytes, as sha256sum gives it. */
digest digest_of(const void *data, size_t size);

#endif
