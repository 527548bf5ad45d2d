/* A set of 64-bit hashes. Zero it to begin. */
#ifndef CX_BASE_HASH_SET_H
#define CX_BASE_HASH_SET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct cx_hash_set {
    uint64_t *slots;
    size_t capacity, count;
    bool failed; /* memory ran out */
} cx_hash_set;

/* Returns whether the hash is new and has been added. */
bool cx_hash_set_add(cx_hash_set *set, uint64_t hash);

bool cx_hash_set_has(const cx_hash_set *set, uint64_t hash);

/* Makes room for `count` hashes in all. */
bool cx_hash_set_reserve(cx_hash_set *set, size_t count);
void cx_hash_set_free(cx_hash_set *set);

#endif
